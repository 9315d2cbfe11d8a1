import { expect, test } from 'vitest';
import { person } from '../../test/support/match.js';
import { HOST, party, people } from '../../test/support/party-match.js';

test('P3, P6: a wrong call blocks the next for 5 s, unless it is forgiven', () => {
  const table = party([person(1), person(2, { forgive: true }), person(3)]);
  table.card();
  table.callWrong(1);
  table.callWrong(2);
  expect(table.callRight(2)).toBeNull();
  table.pass(4_999);
  expect(table.view(1).own).toMatchObject({ standing: 'racing', callWait: 1 });
  expect(table.callWrong(1)).toBeNull();
  expect(table.callRight(1)).toBe('too-early');
  table.pass(1);
  expect(table.callRight(1)).toBeNull();
});

test('P2: only the host turns over and ends a round, and the time limit can change', () => {
  const table = party(people(2));
  table.pass(60_000);
  expect(table.send({ type: 'turn', seat: 1 })).toBe('not-allowed');
  table.card();
  expect(table.send({ type: 'skip', seat: 1 })).toBe('not-allowed');
  table.pass(89_999);
  expect(table.match.phase).toBe('racing');
  table.pass(1);
  expect(table.view(1).result).toMatchObject({ winner: null, solution: expect.any(String) });
  table.send({ type: 'adjust', change: { timeLimit: null, autoTurn: true } });
  table.pass(3_600_000);
  expect(table.view(1)).toMatchObject({ phase: 'racing', round: 2 });
});

test('P2: a round waits out a reload, but not a phone that sleeps', () => {
  const table = party(people(2));
  table.card();
  table.callRight(1);
  table.send({ type: 'disconnect', seat: 2 });
  table.pass(4_999);
  table.send({ type: 'connect', seat: 2 });
  table.pass(20_000);
  expect(table.match.phase).toBe('racing');
  table.send({ type: 'disconnect', seat: 2 });
  table.pass(5_000);
  expect(table.match.phase).toBe('verdict');
  table.card();
  table.callRight(1);
  expect(table.match.result.attendance).toEqual([{ seat: 1 }]);
});

test("P1: with nobody connected it pauses until a player comes, unlike the host's pause", () => {
  const table = party(people(2));
  const leave = () => [1, 2].forEach((seat) => table.send({ type: 'disconnect', seat }));
  table.card();
  table.pass(1_000);
  leave();
  table.pass(600_000);
  expect(table.view(null)).toMatchObject({ paused: true, card: null, clock: 1_000 });
  table.send({ type: 'connect', seat: 1 });
  expect(table.view(1)).toMatchObject({ paused: false, phase: 'racing', clock: 1_000 });
  leave();
  table.send({ type: 'pause' });
  table.send({ type: 'connect', seat: 1 });
  expect(table.match.paused).toBe(true);
});

test('P5, P7: a latecomer scores at once, and a restart voids only the round in play', () => {
  const table = party(people(2));
  table.card();
  table.pass(2_000);
  table.send({ type: 'join', setup: person(7) });
  table.callRight(7);
  table.send({ type: 'skip', ...HOST });
  table.card();
  table.callRight(1);
  table.pass(1_000);
  table.send({ type: 'restart' });
  expect(table.match.result.reason).toBe('restart');
  table.send({ type: 'connect', seat: 2 });
  table.play(2);
  expect(table.match.ending).toBeNull();
  table.play(2);
  expect(table.points()).toEqual([0, 400, 200]);
  expect(table.match.ending).toEqual({ champion: 2 });
});

test('a party outlasts its players, and the host can finish it early', () => {
  const table = party(people(2));
  table.play(1);
  for (const seat of [1, 2]) table.send({ type: 'remove', seat, byHost: true });
  table.pass(5_000);
  expect(table.match).toMatchObject({ phase: 'turning', vacant: true });
  table.send({ type: 'join', setup: person(3) });
  table.send({ type: 'join', setup: person(4) });
  table.card();
  table.callRight(4);
  table.send({ type: 'finish' });
  expect(table.view(4)).toMatchObject({ phase: 'over', champion: 4, own: { points: 200 } });
});

test.each([
  ['a card cut short', 90, [['pass', 19_999]], []],
  ['20 s', 90, [['pass', 20_000]], [1, 2]],
  ['the whole of a short limit', 10, [['pass', 10_000]], [1, 2]],
  [
    'a latecomer',
    10,
    [
      ['pass', 1],
      ['join', 3],
      ['pass', 9_999],
    ],
    [1, 2],
  ],
  ['a pause', 90, [['pass', 10_000], ['pause'], ['pass', 60_000]], []],
  [
    'a leaver',
    90,
    [
      ['pass', 20_000],
      ['remove', 2],
      ['pass', 5_000],
    ],
    [1, 2],
  ],
  [
    'a sleeping phone',
    90,
    [
      ['pass', 2_000],
      ['disconnect', 2],
      ['pass', 60_000],
    ],
    [1],
  ],
  [
    'two stays that add up',
    90,
    [
      ['pass', 10_000],
      ['disconnect', 2],
      ['pass', 9_000],
      ['connect', 2],
      ['pass', 10_000],
    ],
    [1, 2],
  ],
  [
    'a late start',
    90,
    [
      ['handicap', 2],
      ['pass', 29_999],
    ],
    [1],
  ],
])('P8: only a fair chance counts: %s', (_, timeLimit, steps, counted) => {
  const table = party(people(2), { timeLimit });
  table.card();
  for (const [type, seat] of steps) {
    if (type === 'pass') table.pass(seat);
    else table.send({ type, seat, setup: person(seat), handicap: { lock: 10 } });
  }
  table.send({ type: 'finish' });
  expect(table.match.past[0].attendance.map(({ seat }) => seat)).toEqual(counted);
});

test('a card whose solution was shown is never played again', () => {
  const table = party(people(2), { cards: 3 });
  const { length } = table.match.deck;
  table.play();
  for (let voids = 0; voids < length; voids++) {
    table.card();
    table.send({ type: 'stall' });
  }
  table.play(1);
  table.play(1);
  const { past, ending } = table.match;
  const isShownBefore = ({ card }, i) =>
    past.slice(0, i).some((one) => one.card === card && one.solution);
  expect([past.length, past.filter(isShownBefore), ending]).toEqual([
    length + 3,
    [],
    { champion: 1 },
  ]);
});
