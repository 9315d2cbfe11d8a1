import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../test/support/cases.js';
import { cornered, keyOf, legalLayout } from '../../test/support/layouts.js';
import { judge } from '../rules/judge.js';
import { formatLayout, parseLayout } from '../rules/layout.js';
import { mirror, parsePattern, patternOf, spotsOf, spotsShownBy, turn } from '../rules/pattern.js';
import { solve } from './solve.js';

test('agrees with every solved case', () => {
  const cases = casesOf('solve');
  expect(cases).toHaveLength(120);
  for (const { set, pattern, solutions } of cases) {
    expect(solve(parsePattern(pattern), set), pattern).toHaveLength(solutions);
  }
});

test('J4: finds the layout that made a pattern, and every solution is distinct and correct', () => {
  fc.assert(
    fc.property(legalLayout, ({ set, layout }) => {
      const pattern = patternOf(layout);
      const solutions = solve(pattern, set);
      expect(solutions.map(keyOf)).toContain(keyOf(cornered(layout)));
      expect(new Set(solutions.map(keyOf)).size).toBe(solutions.length);
      for (const solution of solutions) {
        expect(judge(pattern, parseLayout(formatLayout(solution), set)).verdict).toBe('correct');
        expect(spotsShownBy(solution)).toEqual(spotsOf(pattern));
      }
      expect(solve(mirror(turn(pattern)), set)).toHaveLength(solutions.length);
    }),
    { numRuns: 400 },
  );
});

/**
 * Every colouring of some cells in which no tint is in more cells than a pack has halves of it. Both
 * sets treat the tints alike, so with `fold` one colouring stands for those that only swap tints.
 */
function* colourings(cells, fold) {
  const shapes = Array.from({ length: 2 ** cells }, (_, bits) => bits).filter(
    (bits) => bits.toString(2).replaceAll('0', '').length <= 4,
  );
  const from = (least) => shapes.filter((bits) => !fold || bits >= least);
  for (const m of shapes) {
    for (const c of from(m)) {
      for (const y of from(c)) {
        if (m & c & y || !(m | c | y)) continue;
        const letterAt = (i) => '.MCVYOG'[((m >> i) & 1) + 2 * ((c >> i) & 1) + 4 * ((y >> i) & 1)];
        const letters = Array.from({ length: cells }, (_, i) => letterAt(i)).join('');
        yield [letters, fold ? [1, 3, 6][new Set([m, c, y]).size - 1] : 1];
      }
    }
  }
}

const KNOWN_COUNTS = [
  { set: 'classic', rows: 2, layouts: 261, patterns: 189, unique: 141 },
  { set: 'two-tone', rows: 2, layouts: 13_680, patterns: 1689, unique: 120 },
  { set: 'classic', rows: 3, layouts: 73_980, patterns: 61_248, unique: 50_004 },
  { set: 'two-tone', rows: 3, layouts: 4_245_120, patterns: 993_024, unique: 223_008 },
];

// The 3 × 3 rows take minutes: ALL_COUNTS=1 npx vitest run src/cards/solve.test.ts
test.each(KNOWN_COUNTS.filter(({ rows }) => rows === 2 || process.env.ALL_COUNTS))(
  'gives the known counts of $set on 3 × $rows',
  ({ set, rows, ...known }) => {
    const found = { layouts: 0, patterns: 0, unique: 0 };
    for (const [letters, times] of colourings(3 * rows, rows === 3)) {
      const { length } = solve(parsePattern(letters.replace(/.../g, '$&/')), set);
      found.layouts += times * length;
      found.patterns += times * Number(length > 0);
      found.unique += times * Number(length === 1);
    }
    expect(found).toEqual(known);
  },
  process.env.ALL_COUNTS ? 3_600_000 : undefined,
);
