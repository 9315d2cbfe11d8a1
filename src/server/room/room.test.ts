import { expect, test } from 'vitest';
import { ManualClock } from '../../../test/support/clock.js';
import { loadRoom } from '../../../test/support/memory-room.js';
import { solve } from '../../cards/solve.js';
import { formatLayout } from '../../rules/layout.js';
import { enter } from './door.js';
import { receive } from './messages.js';
import { EMPTY_ROSTER } from './roster.js';

/** Three people in a room whose store takes `latency` ms a save, in the instant the card is sent. */
async function race(latency = 0) {
  const clock = new ManualClock();
  const store = {
    saved: [],
    broken: false,
    async save(lease, { events }) {
      if (latency > 0) await new Promise<void>((resolve) => clock.after(latency, resolve));
      if (store.broken) throw new Error('the disk is full');
      store.saved.push(...events);
      return lease;
    },
  };
  const config = { allowance: 400, maxWatchers: 0 };
  const room = loadRoom({ roster: EMPTY_ROSTER, store, clock, config });
  const guests = ['a', 'b', 'c'].map((hash) => {
    const guest = {
      ticket: { hash, name: null },
      view: null,
      heard: [],
      closed: null,
      send(type, payload) {
        guest.heard.push(type);
        if (type === 'state') guest.view = payload.view;
        if (type === 'record') guest.record = payload;
      },
      close: (reason) => (guest.closed = reason),
      say: (type, payload = {}) => receive(room, guest, type, { round: 1, ...payload }),
    };
    void enter(room, guest);
    return guest;
  });
  const [ann] = guests;
  ann.say('start');
  while (!ann.view) await clock.advance(latency);
  ann.say('turn');
  await clock.advance(3_000);
  const layout = formatLayout(solve(ann.view.card.pattern)[0]);
  const shownAt = clock.now();
  const at = (time) => clock.advance(shownAt + time - clock.now());
  const call = async (seat, arrival, t) => {
    await at(arrival);
    guests[seat - 1].say('call', { layout, t });
  };
  const times = () => ann.view.result.calls.map(({ time }) => time);
  return { ann, guests, store, at, call, times };
}

test('J12: a later call with a lower time wins, and is held exactly for the allowance', async () => {
  const { ann, at, call, times } = await race();
  await call(1, 5_000, 5_000);
  await call(2, 5_250, 4_950);
  await at(5_349);
  expect(ann.view.result).toBeNull();
  await at(5_350);
  expect(ann.view.result.winner).toBe(2);
  expect(times()).toEqual([5_000, 4_950]);
});

test.each([
  [0, 4_600],
  [-1e9, 4_600],
  [9_000, 5_000],
  [NaN, 5_000],
  [-Infinity, 5_000],
  ['1', 5_000],
  [undefined, 5_000],
])('J12: a client that claims %s at 5,000 is counted at %i', async (t, counted) => {
  const { at, call, times } = await race();
  await call(2, 5_000, t);
  await at(6_000);
  expect(times()).toEqual([counted]);
});

test('J12: a liar cannot beat a player who was faster by more than the allowance', async () => {
  const { ann, at, call } = await race();
  await call(1, 5_000, 5_000);
  await call(2, 5_401, 0);
  await at(6_000);
  expect(ann.view.result.winner).toBe(1);
});

test('J12: a slow store delays neither the card nor a call that waits behind a save', async () => {
  const { ann, at, call, times } = await race(700);
  expect(ann.view).toMatchObject({ phase: 'racing', clock: 0 });
  await call(1, 5_000, 5_000);
  await call(2, 5_350, 4_950);
  await at(9_000);
  expect(ann.view.result.winner).toBe(2);
  expect(times()).toEqual([5_000, 4_950]);
});

test('J12: after a pause the clock runs on from the moment that the card is sent again', async () => {
  const { ann, at } = await race(700);
  await at(1_000);
  ann.say('pause');
  ann.say('resume');
  await at(2_400);
  expect(ann.view).toMatchObject({ paused: false, clock: 1_000 });
});

test('a verdict is not announced until it is stored', async () => {
  const { ann, store, at, call } = await race(100);
  await call(1, 5_000, 5_000);
  await at(5_499);
  expect([ann.view.result, ann.heard.includes('record')]).toEqual([null, false]);
  await at(5_500);
  expect(store.saved.at(-1)).toMatchObject({ type: 'ended', outcome: { winner: 1 } });
  expect(ann.view.result.winner).toBe(1);
});

test('if the store fails, everyone is told and nobody hears the result', async () => {
  const { guests, store, at, call } = await race();
  await call(1, 5_000, 5_000);
  await at(5_001);
  store.broken = true;
  await at(9_000);
  for (const { closed, view, heard } of guests) {
    expect([closed, view.result, heard.includes('record')]).toEqual(['store-failed', null, false]);
  }
});

test('a move stores nothing, and rivals hear only of a changed count', async () => {
  const { ann, guests, store, at } = await race();
  const [saved, heard] = [store.saved.length, guests[1].heard.length];
  for (const layout of ['M:a1-b1', 'M:a2-b2', 'M:a3-b3', 'M:a3-b3 C:a1-a2']) {
    ann.say('move', { layout });
    await at(0);
  }
  expect(store.saved).toHaveLength(saved);
  expect(guests[1].heard.slice(heard)).toEqual(['progress', 'progress']);
});

test('a move just before the verdict is in the trace, at its own time', async () => {
  const { ann, guests, at, call } = await race();
  await call(1, 5_000, 5_000);
  await at(5_300);
  guests[1].say('move', { layout: 'M:a1-b1' });
  await at(5_400);
  expect(ann.record.traces[2]).toEqual([{ time: 5_300, layout: 'M:a1-b1' }]);
});

test('a right call is stored with its verdict, in one save', async () => {
  const { store, at, call } = await race();
  const saved = store.saved.length;
  await call(1, 5_000, 5_000);
  await at(5_399);
  expect(store.saved).toHaveLength(saved);
  await at(5_400);
  expect(store.saved.slice(-2).map(({ type }) => type)).toEqual(['called', 'ended']);
});
