import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ManualClock } from '../../../test/support/clock.js';
import { keys, roster } from '../../../test/support/store.js';
import { sqlite } from '../store/sqlite.js';
import { Store } from '../store/store.js';
import { startSweeper } from './sweeper.js';

const [MINUTE, HOUR, YEAR] = [60_000, 3.6e6, 365 * 24 * 3.6e6];

let folder: string;
let store: Store;
let clock: ManualClock;
let deleted: string[];
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  folder = mkdtempSync(join(tmpdir(), 'kumi-'));
  [store, clock, deleted] = [await Store.open(sqlite(folder)), new ManualClock(), []];
  await store.create(keys, roster);
});
afterEach(async () => {
  vi.useRealTimers();
  await store.close();
  rmSync(folder, { recursive: true });
});

const log = { info: () => undefined, error: ({ err }) => expect.unreachable(err) };
const start = (on = clock) =>
  startSweeper({ store, clock: on, config: { idleHours: 2 }, log }, async (id) => {
    deleted.push(id);
  });

async function expectDeletedAfter(time) {
  await clock.advance(time);
  expect(deleted).toEqual([]);
  await clock.advance(6 * MINUTE);
  expect(deleted).toEqual(['id']);
}

test.each([YEAR, -YEAR])(
  'a step of the wall clock by %i ms changes no room’s life',
  async (step) => {
    await start();
    await clock.advance(HOUR);
    vi.setSystemTime(Date.now() + step);
    await expectDeletedAfter(HOUR);
  },
);

test('a room lives its whole life from its last play, whenever in a tick that was', async () => {
  await start();
  await clock.advance(HOUR + MINUTE - 1);
  await store.save((await store.load('id')).lease, { active: true });
  await expectDeletedAfter(2 * HOUR);
});

test('a server that runs for a little each month counts just that, and deletes in the end', async () => {
  for (let month = 0; month < 5; month++) {
    const stop = await start();
    await clock.advance(20 * MINUTE);
    stop();
    await store.close();
    vi.setSystemTime(Date.now() + YEAR / 12);
    store = await Store.open(sqlite(folder));
  }
  await start();
  await expectDeletedAfter(20 * MINUTE);
});

test('a sleep through which the steady clock ran on counts as one minute', async () => {
  const oversleeps = [24 * HOUR];
  await start({
    now: () => clock.now(),
    after: (wait, ring) => clock.after(oversleeps.pop() ?? wait, ring),
  });
  await expectDeletedAfter(26 * HOUR - MINUTE);
});

test('several processes count the same time once, and the rest go on when one stops', async () => {
  const stops = [];
  for (let i = 0; i < 3; i++) {
    stops.push(await start());
    await clock.advance(MINUTE / 3);
  }
  await clock.advance(HOUR - MINUTE);
  stops[0]();
  await expectDeletedAfter(HOUR);
});
