import { expect, test } from 'vitest';
import { solve } from '../cards/solve.js';
import { judge } from '../rules/judge.js';
import { overstackedCells } from '../rules/layout.js';
import { EXAMPLE_CARD, MATCHING_EXAMPLES, STACKING_EXAMPLES } from './examples.js';

test.each(STACKING_EXAMPLES)('R5: the $name picture agrees with the judge', ({ layout, right }) => {
  expect(overstackedCells(layout).length === 0).toBe(right);
});

test.each(MATCHING_EXAMPLES)(
  'J5: the $name picture agrees with the judge',
  ({ pattern, right }) => {
    expect(judge(EXAMPLE_CARD, solve(pattern)[0]).verdict).toBe(right ? 'correct' : 'mirrored');
  },
);
