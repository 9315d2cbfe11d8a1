import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalLayout } from '../../test/support/layouts.js';
import { mirror, parsePattern, patternOf, turn } from '../rules/pattern.js';
import { grade } from './grade.js';

test.each([
  ['MMMM/YYYY/CCCC', { level: 'easy', mixed: 0, hidden: 0, covered: 0 }],
  ['M..M/OYYO/CCCC', { level: 'easy', mixed: 2, hidden: 0, covered: 0 }],
  ['MMM./YYYY/CCCC', { level: 'medium', mixed: 0, hidden: 1, covered: 0 }],
  ['.GY./MVGY/..VM', { level: 'medium', mixed: 4, hidden: 0, covered: 2 }],
  ['OVG/GVO', { level: 'hard', mixed: 6, hidden: 0, covered: 6 }],
  ['MCY/MCY', { level: 'hard', mixed: 0, hidden: 6, covered: 6 }],
])('grades %s', (pattern, expected) => {
  expect(grade(parsePattern(pattern), 'classic')).toMatchObject({ ...expected, deadEnds: 0 });
});

test('dead ends make a two-tone card harder than one that looks alike', () => {
  const [plain, tricky] = ['OYV/MCG', 'GOM/CVY'].map((p) => grade(parsePattern(p), 'two-tone'));
  expect([plain.mixed, plain.hidden, plain.covered]).toEqual([
    tricky.mixed,
    tricky.hidden,
    tricky.covered,
  ]);
  expect(tricky.deadEnds).toBeGreaterThan(plain.deadEnds);
  expect(tricky.score).toBeGreaterThan(plain.score);
});

test('an unbuildable card has no grade', () => {
  expect(grade(parsePattern('CCCCC'), 'classic')).toBeUndefined();
});

test('any buildable card has a grade, the same at every turn and mirrored', () => {
  fc.assert(
    fc.property(legalLayout, ({ set, layout }) => {
      const pattern = patternOf(layout);
      const graded = grade(pattern, set);
      expect(graded.score).toBeGreaterThan(0);
      expect(grade(turn(pattern), set)).toEqual(graded);
      expect(grade(mirror(pattern), set)).toEqual(graded);
    }),
  );
});
