import { expect, test } from 'vitest';
import { placed, teamPoints } from './places.js';

test('equal points share a place and keep their order, and the next place is skipped', () => {
  const entries = [0, 150, 200, 150, 0, 200, 100].map((points, id) => ({ id, points }));
  expect(placed(entries).map(({ id, place }) => [id, place])).toEqual([
    [2, 1],
    [5, 1],
    [1, 3],
    [3, 3],
    [6, 5],
    [0, 6],
    [4, 6],
  ]);
});

test('P4: a team earns the rounded mean, and nothing when none of it was there', () => {
  expect(teamPoints([200, 0, 0])).toBe(67);
  expect(teamPoints([])).toBe(0);
});
