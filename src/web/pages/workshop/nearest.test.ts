import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInDeck } from '../../../cards/built-in.js';
import { seededRandom } from '../../../cards/random.js';
import { solve } from '../../../cards/solve.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { patternOf, spotsOf, spotsShownBy } from '../../../rules/pattern.js';
import { nearestLayout } from './nearest.js';
import { paintingOf } from './painting.js';

const mended = (painting, set) => nearestLayout(painting, set, seededRandom(painting));

test('whatever is painted, the result can be built', () => {
  const painting = fc.string({
    unit: fc.constantFrom(...'MCYVGO......'),
    minLength: 36,
    maxLength: 36,
  });
  fc.assert(
    fc.property(painting, fc.constantFrom(...SET_NAMES), (cells, set) => {
      expect(solve(patternOf(mended(cells, set)), set)).not.toEqual([]);
    }),
    { numRuns: 8 },
  );
});

test.each(SET_NAMES)(
  'a %s card with one cell repainted keeps its shape, and all but a cell',
  async (set) => {
    for (const { pattern } of (await builtInDeck(set)).filter((_, i) => i % 10 === 0)) {
      const painting = paintingOf(spotsOf(pattern)).replace(/\w/, (letter) =>
        letter === 'V' ? 'G' : 'V',
      );
      const result = paintingOf(spotsShownBy(mended(painting, set)));
      expect(result.replace(/\w/g, '#')).toBe(painting.replace(/\w/g, '#'));
      expect([...result].filter((letter, i) => letter !== painting[i]).length).toBeLessThanOrEqual(
        1,
      );
    }
  },
);
