import { expect, test } from 'vitest';
import { formatCell } from '../../../rules/cell.js';
import { judge } from '../../../rules/judge.js';
import { parseLayout } from '../../../rules/layout.js';
import { parsePattern, patternOf, turnsOf } from '../../../rules/pattern.js';
import { cellsPassed, facingCard } from './check-steps.js';

const FISH = parseLayout('M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3');
const passed = (pattern) => cellsPassed(FISH, judge(parsePattern(pattern), FISH)).map(formatCell);

test('a right layout is turned, the short way, until it lies as the card does', () => {
  const cards = turnsOf(patternOf(FISH));
  const faced = cards.map((card) => facingCard(FISH, card));
  expect(faced.map(({ layout }) => patternOf(layout))).toEqual(cards);
  expect(faced.map(({ turns }) => turns)).toEqual([0, 1, 2, -1]);
});

test('the check passes every cell of a right layout, and stops at the first wrong one', () => {
  expect(passed('.GY./MVGY/..VM')).toEqual(['c2', 'd2', 'b3', 'c3', 'd3', 'e3', 'd4', 'e4']);
  expect(passed('.GY./MOGY/..VC')).toEqual(['c2', 'd2', 'b3']);
});
