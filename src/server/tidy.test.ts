import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packOf, SET_NAMES } from '../rules/kumi.js';
import { formatLayout, parseLayout } from '../rules/layout.js';
import { isTidy, layingsOf } from './tidy.js';

function survivesTheParser(text, set) {
  try {
    return formatLayout(parseLayout(text, set)) === text;
  } catch {
    return false;
  }
}

const kumi = fc.constantFrom(
  ...packOf('two-tone').flatMap(([a, b]) => [...layingsOf([a, b]), ...layingsOf([b, a])]),
);
const nearMiss = fc.stringMatching(/^[MCYVm]{1,2}:[abfgA][0167]-[abfg][1267]\s?$/);
const word = fc.oneof({ arbitrary: kumi, weight: 12 }, nearMiss, fc.constant(''));

test.each(SET_NAMES)(
  'the short cut for %s moves passes just what the parser leaves alone',
  (set) => {
    const text = fc.array(word, { maxLength: 7 }).map((words) => words.join(' '));
    fc.assert(
      fc.property(text, (layout) => isTidy(layout, set) === survivesTheParser(layout, set)),
      { numRuns: 5_000 },
    );
  },
);

test('a whole pack is tidy, and a third twin is not', () => {
  expect(isTidy('M:a1-b1 M:e1-f1 C:a3-b3 C:e3-f3 Y:a5-b5 Y:e5-f5', 'classic')).toBe(true);
  expect(isTidy('M:a1-b1 M:e1-f1 M:a3-b3', 'classic')).toBe(false);
});
