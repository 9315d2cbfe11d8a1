import { expect, test } from 'vitest';
import { pack } from './packing.js';

test('a crowd gets the largest cells that fit its box', () => {
  expect(pack(6, 600, 400)).toEqual({ columns: 3, side: 200 });
  expect(pack(28, 700, 400)).toEqual({ columns: 7, side: 100 });
  expect(pack(100, 300, 1200)).toEqual({ columns: 5, side: 60 });
  expect(pack(6, 0, 0)).toEqual({ columns: 1, side: 0 });
});
