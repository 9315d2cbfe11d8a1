import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../test/support/fuzz.js';
import { legalLayout, turned } from '../../test/support/layouts.js';
import { completionsOf } from '../../test/support/mystery.js';
import { sameCell } from '../rules/cell.js';
import { cover, coveredCellsOf, isFaceOf } from '../rules/face.js';
import { judge, judgeShown } from '../rules/judge.js';
import { SET_NAMES } from '../rules/kumi.js';
import { parseLayout } from '../rules/layout.js';
import {
  mirror,
  outlineOf,
  parsePattern,
  patternFrom,
  patternOf,
  spotsOf,
  turnsOf,
} from '../rules/pattern.js';
import { builtInDeck } from './built-in.js';
import { LEVELS, shownCard } from './card.js';
import { freshCard, ofKind } from './kinds.js';
import { readListed } from './listed.js';
import { asMystery } from './mystery.js';
import { seededRandom, shuffle } from './random.js';

const FISH = { ...readListed('.GY./mVGY/..vm', 'medium'), name: 'Fish' };

function expectOneCompletion({ pattern, face, kind }, set) {
  expect([kind, isFaceOf(face, pattern)]).toEqual(['mystery', true]);
  expect([1, 2, 3, 4]).toContain(coveredCellsOf(face).length);
  expect(completionsOf(face, set)).toEqual([pattern]);
}

test('V2: a Mystery made of any buildable card has one completion, and is refused only if none has', () => {
  const property = fc.property(
    legalLayout,
    fc.constantFrom(...LEVELS),
    fc.string(),
    ({ set, layout }, level, seed) => {
      const pattern = patternOf(layout);
      const card = asMystery({ name: null, pattern, level }, set, seededRandom(seed));
      if (card) return expectOneCompletion(card, set);
      for (const spot of spotsOf(pattern)) {
        expect(completionsOf(cover(pattern, [spot]), set).length).toBeGreaterThan(1);
      }
    },
  );
  fc.assert(property, { numRuns: runs(300) });
});

describe.each(SET_NAMES)('V2: on the %s set', (set) => {
  test('a fresh Mystery has one completion', async () => {
    const random = seededRandom(set);
    for (let i = 0; i < 100; i++) {
      expectOneCompletion(await freshCard({ set, level: 'mixed', kind: 'mystery' }, random), set);
    }
  });

  test('nearly every Theme card makes a Mystery', async () => {
    const cards = ofKind(await builtInDeck(set), set, 'mystery', seededRandom(set));
    expect(cards.length).toBeGreaterThanOrEqual(46);
    for (const card of cards) expectOneCompletion(card, set);
  });
});

test('V2: the shown card has no name and no covered colour', () => {
  expect(shownCard(FISH)).toEqual({
    name: null,
    pattern: '.GY./?VGY/..??',
    level: 'medium',
    kind: 'mystery',
  });
});

test.each(['.GY./?VGY/..?', '?GY./MVGY/..VM', '.GY.?MVGY/..VM', '.GY./CVGY/..??'])(
  '%s is no face of the fish',
  (text) => {
    expect(isFaceOf(text, FISH.pattern)).toBe(false);
  },
);

describe('V2: a wrong call', () => {
  test('says of the covered cells only that one is wrong', () => {
    const layout = parseLayout('M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-d5 Y:d3-e3');
    expect(judge(FISH.pattern, layout).cells).toEqual(['e4', 'd5']);
    expect(judgeShown(FISH, layout)).toEqual({
      verdict: 'wrong-shape',
      cells: ['d5'],
      coveredWrong: true,
    });
  });

  test('says nothing of them if they are right', () => {
    const layout = parseLayout('M:b3-c3 C:c3-c2 Y:c2-c1 C:d3-d4 M:d4-e4 Y:d3-e3');
    expect(judgeShown(FISH, layout)).toEqual({ verdict: 'wrong-shape', cells: ['c1', 'd2'] });
  });

  test('says only that a mirror image is one', () => {
    const card = readListed('OMmM/GCcC/y.../Y...', 'medium');
    const layout = parseLayout('M:d1-c1 M:b1-a1 C:d2-c2 C:b2-a2 Y:d1-d2 Y:d3-d4');
    expect(judgeShown(card, layout)).toEqual({ verdict: 'mirrored', cells: expect.any(Array) });
  });

  /** A card made from the layout: as it is, mirrored, or with one colour changed. */
  const nearMisses = fc
    .tuple(legalLayout, fc.constantFrom('none', 'mirror', 'seen', 'covered'), fc.nat(), fc.nat(2))
    .map(([{ layout }, slip, seed, more]) => {
      const built = patternOf(layout);
      const base = slip === 'mirror' ? mirror(built) : built;
      const [seen, ...covered] = shuffle(spotsOf(base), seededRandom(`${seed}`)).slice(0, 2 + more);
      const changed = { seen, covered: covered[0] }[slip];
      const pattern = patternFrom(
        spotsOf(base).map((spot) =>
          changed && sameCell(spot, changed)
            ? { ...spot, colour: spot.colour === 'V' ? 'G' : 'V' }
            : spot,
        ),
      );
      return { card: { pattern, face: cover(pattern, covered) }, layout, slip };
    });

  test('blames them when they alone are wrong, and never when they are right, at any turn', () => {
    const seen = new Set();
    const property = fc.property(nearMisses, fc.nat(3), ({ card, layout, slip }, quarters) => {
      const { verdict, coveredWrong = false } = judgeShown(card, turned(layout, quarters));
      seen.add(verdict);
      // On a symmetrical outline, another turn may have the changed cell right.
      const isPlain = new Set(turnsOf(card.pattern).map(outlineOf)).size === 4;
      if (slip !== 'covered') expect(coveredWrong).toBe(false);
      else if (isPlain && verdict === 'wrong-colours') expect(coveredWrong).toBe(true);
    });
    fc.assert(property, { numRuns: runs(1000) });
    expect(seen).toEqual(new Set(['correct', 'mirrored', 'wrong-colours']));
  });

  test('says the same of them however a layout is turned, whatever its verdict', () => {
    const property = fc.property(nearMisses, legalLayout, fc.nat(6), ({ card }, other, kumi) => {
      const layout = other.layout.slice(kumi > 2 ? 0 : kumi);
      const said = [0, 1, 2, 3].map((n) => judgeShown(card, turned(layout, n)).coveredWrong);
      expect(new Set(said).size).toBe(1);
    });
    fc.assert(property, { numRuns: runs(300) });
  });

  test('points at the same cells whatever the covered colours are', () => {
    const other = { ...FISH, pattern: parsePattern('.GY./OVGY/..CG') };
    const property = fc.property(legalLayout, ({ layout }) => {
      const { verdict, cells } = judgeShown(FISH, layout);
      expect([verdict, cells]).toEqual([
        judge(FISH.pattern, layout).verdict,
        judgeShown(other, layout).cells,
      ]);
    });
    fc.assert(property, { numRuns: runs(300) });
  });
});
