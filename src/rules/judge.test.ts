import { expect, test } from 'vitest';
import { casesOf } from '../../test/support/cases.js';
import { judge, parseLayout, parsePattern, solve } from '../index.js';

test('J6: agrees with every judged case', () => {
  for (const { set, pattern, layout, verdict } of casesOf('judge')) {
    expect(judge(parsePattern(pattern), parseLayout(layout, set)).verdict, layout).toBe(verdict);
  }
  for (const { set, pattern, solutions } of casesOf('solve'))
    expect(solve(parsePattern(pattern), set)).toHaveLength(solutions);
});
