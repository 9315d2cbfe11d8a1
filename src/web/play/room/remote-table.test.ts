import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseLayout } from '../../../rules/layout.js';
import { patternOf } from '../../../rules/pattern.js';
import { closenessLine } from '../table/headlines.js';
import { OwnCall } from './own-call.js';
import { RemoteTable } from './remote-table.js';

vi.mock('../local/rounds.js', () => ({ recordRound: () => undefined }));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const CALL = { type: 'call', round: 4, layout: 'M:a1-b1' };
const OWN = { seat: 1, standing: 'racing', wrongCall: null };
const RACING = {
  phase: 'racing',
  round: 4,
  card: {},
  paused: false,
  result: null,
  champion: null,
  own: OWN,
  seats: [{ seat: 1, cards: 1 }],
};
const COUNTDOWN = { ...RACING, phase: 'countdown', card: null };

function sit(first, unanswered, cloth) {
  const sent = [];
  const send = (message) => sent.push(message);
  const ownCall = new OwnCall(send, unanswered);
  const stateOf = (view, room = { players: [], departed: [] }) => ({ room, view, cloths: {} });
  const table = new RemoteTable(
    { ownCall, cloth: signal(cloth), send, ask: send, refusal: signal(null) },
    stateOf(first),
  );
  ownCall.see(first, true);
  const see = (view, fresh = false, room) => {
    table.see(stateOf(view, room), fresh);
    ownCall.see(view, fresh);
  };
  return { table, sent, see };
}

test('J12: t runs from the card to the call, less pauses, and through other states', () => {
  const { table, sent, see } = sit(COUNTDOWN);
  vi.advanceTimersByTime(3_000);
  see(RACING);
  vi.advanceTimersByTime(1_200);
  see({ ...RACING, paused: true, card: null });
  vi.advanceTimersByTime(60_000);
  see(RACING);
  vi.advanceTimersByTime(30);
  see(RACING, true);
  vi.advanceTimersByTime(4);
  table.send(CALL);
  expect(sent).toEqual([{ ...CALL, t: 1_234 }]);
});

test.each([RACING, { ...RACING, paused: true, card: null }])(
  'J12: t is missing after a reload in the round, and is back for the next',
  (first) => {
    const { table, sent, see } = sit(first);
    see(RACING);
    table.send(CALL);
    see({ ...RACING, round: 5 });
    vi.advanceTimersByTime(700);
    table.send({ ...CALL, round: 5 });
    expect(sent).toStrictEqual([CALL, { ...CALL, round: 5, t: 700 }]);
  },
);

test.each([
  ['held', { own: { ...OWN, standing: 'called' } }],
  ['wrong', { own: { ...OWN, wrongCall: CALL } }],
  ['in the result', { round: 5, result: { round: 4, calls: [{ ...CALL, seat: 1 }] } }],
])('a call goes out on each new socket, unchanged, until it is %s', (_, answer) => {
  const { table, sent, see } = sit(COUNTDOWN);
  see(RACING);
  table.send(CALL);
  expect(table.view.value.own.standing).toBe('called');
  vi.advanceTimersByTime(9_000);
  see(RACING);
  see(RACING, true);
  see({ ...RACING, ...answer }, true);
  see(RACING, true);
  expect(sent).toEqual([
    { ...CALL, t: 0 },
    { ...CALL, t: 0 },
  ]);
});

test('a call left unanswered by a reload is sent, with no time', () => {
  const { table, sent } = sit(RACING, CALL);
  expect(sent).toStrictEqual([CALL]);
  expect(table.savedLayout()).toBe(CALL.layout);
});

test('the cloth is sent again on a new socket, but never into another round', () => {
  const { table, sent, see } = sit(RACING);
  table.move('C:a1-a2');
  see(RACING, true);
  see({ ...RACING, round: 5 }, true);
  expect(sent).toEqual(Array(2).fill({ type: 'move', round: 4, layout: 'C:a1-a2' }));
  expect(table.savedLayout()).toBe('');
});

test('a cloth kept through a reload is laid out and sent, in its own round only', () => {
  const cloth = { round: 4, layout: 'C:a1-a2' };
  const { table, sent } = sit(RACING, undefined, cloth);
  expect(table.savedLayout()).toBe(cloth.layout);
  expect(table.view.value.seats[0].placed).toBe(1);
  expect(sent).toEqual([{ type: 'move', ...cloth }]);
  const later = sit({ ...RACING, round: 5 }, undefined, cloth);
  expect([later.table.savedLayout(), later.sent]).toEqual(['', []]);
});

test('rounds are kept once each, in order, and a rematch is another table', () => {
  const { table, see } = sit(RACING);
  for (const round of [3, 2, 3]) table.seeRecord({ round, traces: {} });
  expect(table.rounds()).toMatchObject([{ round: 2 }, { round: 3 }]);
  expect(table.isSameMatch({ ...RACING, round: 5 })).toBe(true);
  expect(table.isSameMatch({ ...RACING, round: 5, seats: [{ seat: 1, cards: 0 }] })).toBe(false);
  see({ ...RACING, champion: 1 });
  expect(table.isSameMatch({ ...RACING, round: 5 })).toBe(false);
});

test('a round keeps its moves through a restart, and a watcher has them only if allowed', () => {
  const { table, see } = sit(RACING);
  const moves = { 1: [{ time: 5, layout: 'M:a1-b1' }] };
  for (const traces of [{}, moves, {}]) table.seeRecord({ round: 3, traces });
  const watched = (showCloths) => {
    see({ ...RACING, own: null }, false, { settings: { showCloths } });
    return table.rounds();
  };
  expect(watched(true)).toEqual([{ round: 3, traces: moves }]);
  expect(watched(false)).toEqual([{ round: 3, traces: {} }]);
});

test.each([
  [false, { winner: 2 }, 'Only the call was missing'],
  [true, { winner: 2 }, 'Your call came too late'],
  [true, { winner: null, reason: 'restart' }, 'But this round doesn’t count'],
  [false, { winner: null, reason: 'restart' }, 'But this round doesn’t count'],
])('a right cloth that won nothing (called: %s, %j) is told “%s”', (called, end, words) => {
  const layout = 'M:a1-b1 M:c1-d1 C:a2-b2 C:c2-d2 Y:a3-b3 Y:c3-d3';
  const cloth = parseLayout(layout, 'classic');
  const result = { round: 4, card: { pattern: patternOf(cloth) }, calls: [], ...end };
  const { table, see } = sit(RACING);
  if (called) table.send({ ...CALL, layout });
  see({ ...RACING, seats: [{ seat: 1 }, { seat: 2 }], result });
  expect(closenessLine(table, result, cloth)).toBe(`You had it! ${words}`);
});

test('a round that the store failed to save is not called a restart', () => {
  const { table, see } = sit(RACING);
  see(RACING, true, { unsavedRound: 3 });
  expect([3, 4].map((round) => table.voidHeadline(round))).toEqual([
    expect.stringContaining('couldn’t save'),
    undefined,
  ]);
});

test('a seat keeps its name when a newcomer sits where its player sat', () => {
  const { table, see } = sit(RACING);
  const players = [{ seat: 2, name: 'Late', playing: false }];
  see(RACING, false, { players, departed: [{ seat: 2, name: 'Noor' }] });
  expect(table.nameOf(2)).toBe('Noor');
});

test('a bot says that it is one when a person has its name', () => {
  const { table, see } = sit(RACING);
  const beside = (name: string) => {
    const players = [
      { seat: 1, name, bot: null, playing: true },
      { seat: 2, name: null, bot: 'fox', playing: true },
    ];
    see(RACING, false, { players, departed: [] });
    return table.nameOf(2);
  };
  expect(['Noor', 'fox'].map(beside)).toEqual(['Fox', 'Fox (bot)']);
});
