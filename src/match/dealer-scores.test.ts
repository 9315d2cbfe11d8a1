import { expect, test } from 'vitest';
import { winnerOf, withoutPoint } from './dealer-scores.js';

const scores = { scorers: 3, names: {}, endless: false, points: [1, 3, 3, 1, 3, 1, 1] };

test('R13: the first to hold three cards wins, unless the match is endless', () => {
  expect(winnerOf(scores)).toBe(3);
  expect(winnerOf({ ...scores, points: [1, 3, 3, 1] })).toBeNull();
  expect(winnerOf({ ...scores, scorers: 2 })).toBe(1);
  expect(winnerOf({ ...scores, endless: true })).toBeNull();
});

test('a point is taken back from whoever is named, and never below nothing', () => {
  expect(withoutPoint([1, 2, 1, 3], 1)).toEqual([1, 2, 3]);
  expect(withoutPoint([1], 2)).toEqual([1]);
});
