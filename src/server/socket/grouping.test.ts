import { expect, test } from 'vitest';
import { seededRandom } from '../../cards/random.js';
import { groupByPace } from './grouping.js';

const grouped = (listed, paces) =>
  groupByPace(
    listed,
    paces.map((pace) => ({ pace })),
  ).map(({ id, newcomers }) => [id, ...newcomers.map(({ pace }) => pace)]);

test('with few about, players of any pace race one another', () => {
  expect(grouped([], [90, 8, 80, 10])).toEqual([[null, 8, 10, 80, 90]]);
  expect(grouped([{ id: 'a', free: 3, paces: [8] }], [200])).toEqual([['a', 200]]);
});

test('with enough to choose from, like goes with like', () => {
  expect(grouped([], [10, 90, 12, 80, 9, 100, 11, 70])).toEqual([
    [null, 9, 10, 11, 12],
    [null, 70, 80, 90, 100],
  ]);
  const fast = { id: 'fast', free: 1, paces: [9, 10, 12] };
  expect(grouped([fast, { id: 'slow', free: 3, paces: [80] }], [90])).toEqual([['slow', 90]]);
  // A room of slow players has just filled, so more are likely to come.
  const full = { id: 'full', free: 0, paces: [70, 80, 90, 100] };
  expect(grouped([fast, full], [90])).toEqual([[null, 90]]);
});

test('a crowd gets one seat each, and leaves few of them alone', () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = seededRandom(`crowd ${seed}`);
    const paces = Array.from({ length: 200 }, () => 3 * 100 ** random());
    const rooms = grouped([], paces).map(([, ...room]) => room);
    expect(rooms.flat().sort()).toEqual(paces.sort());
    expect(Math.max(...rooms.map(({ length }) => length))).toBe(4);
    expect(rooms.filter(({ length }) => length === 1).length).toBeLessThanOrEqual(1);
  }
});
