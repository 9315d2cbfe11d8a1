import { expect, test } from 'vitest';
import { mirror, parsePattern, turn } from '../rules/pattern.js';
import { repeatsIn } from './repeats.js';

test('finds cards that repeat an earlier one, and says how', () => {
  const [fish, cake] = ['.GY./MVGY/..VM', 'MMMM/YYYY/CCCC'].map(parsePattern);
  expect(repeatsIn([fish, cake])).toEqual([]);
  expect(repeatsIn([fish, cake, turn(fish), turn(mirror(fish)), mirror(cake)])).toEqual([
    { index: 2, of: 0, how: 'turned' },
    { index: 3, of: 0, how: 'mirrored' },
    { index: 4, of: 1, how: 'same' },
  ]);
});
