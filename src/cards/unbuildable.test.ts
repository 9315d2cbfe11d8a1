import { expect, test } from 'vitest';
import { casesOf } from '../../test/support/cases.js';
import { parsePattern } from '../rules/pattern.js';
import { whyUnbuildable } from './unbuildable.js';

test.each([
  ['CCVGC', { code: 'too-much-tint', tint: 'C', halves: 4, cells: ['a1', 'b1', 'c1', 'd1', 'e1'] }],
  ['MMMM/CCCC', { code: 'missing-tint', tint: 'Y', cells: [] }],
  ['MMM/CGC/.Y.', { code: 'too-little-tint', tint: 'Y', halves: 4, cells: ['b2', 'b3'] }],
  ['MMM./CCCC/YYYY/M...', { code: 'lonely-cell', tint: 'M', cells: ['a4'] }],
  ['.C./.C./.C./OOO/.O.', { code: 'no-fit', cells: [] }],
])('says why %s cannot be built', (pattern, cause) => {
  expect(whyUnbuildable(parsePattern(pattern), 'classic')).toEqual(cause);
});

test('has a cause for just those cases that have no solution', () => {
  for (const { set, pattern, solutions } of casesOf('solve')) {
    expect(whyUnbuildable(parsePattern(pattern), set) === undefined, pattern).toBe(solutions > 0);
  }
});
