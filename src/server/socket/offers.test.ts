import { matchMaker } from '@colyseus/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { publishOffer, readOffers } from './offers.js';

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  await matchMaker.setup();
});
afterEach(() => vi.useRealTimers());

const offer = (id, free, wait) => publishOffer(id, { free, paces: [20], wait });
const standing = async () => (await readOffers()).map(({ id, free }) => [id, free]);

test('a room has one offer, its latest, until it withdraws it', async () => {
  offer('late', 3, 8_000);
  offer('early', 3, 5_000);
  offer('early', 2, 5_000);
  expect(await standing()).toEqual([
    ['early', 2],
    ['late', 3],
  ]);
  offer('early', 0, 0);
  expect(await standing()).toEqual([['late', 3]]);
});

test.each([8_000, -60_000])('an offer that is left behind is deleted %i ms on', async (step) => {
  const madeAt = Date.now();
  offer('left', 3, 8_000);
  vi.setSystemTime(madeAt + step);
  expect(await standing()).toEqual([]);
  vi.setSystemTime(madeAt);
  expect(await standing()).toEqual([]);
});
