import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../test/support/fuzz.js';
import { cornered, legalLayout, moved, placesIn, turned } from '../../test/support/layouts.js';
import { areNeighbours, formatCell, isOnCloth, plus, sameCell } from '../rules/cell.js';
import { tintsOf } from '../rules/colour.js';
import { coveredCellsOf } from '../rules/face.js';
import { judge } from '../rules/judge.js';
import { kindOf, packOf, SET_NAMES, shiftKumi } from '../rules/kumi.js';
import { formatLayout, overstackedCells, parseLayout, stacksOf } from '../rules/layout.js';
import { parsePattern, patternOf, spotsOf, spotsShownBy } from '../rules/pattern.js';
import { builtInDeck } from './built-in.js';
import { sameKumi } from './hint-target.js';
import { hint } from './hint.js';
import { expertCards } from './expert.js';
import { asMystery } from './mystery.js';
import { seededRandom } from './random.js';
import { solve } from './solve.js';

function follow(layout, advice) {
  if (advice.type === 'slide') return layout.map((kumi) => shiftKumi(kumi, advice.by));
  const index = advice.from ? layout.findIndex((kumi) => sameKumi(kumi, advice.from)) : -1;
  expect(index >= 0).toBe(advice.type !== 'place');
  return [...layout.filter((_, i) => i !== index), ...(advice.to ? [advice.to] : [])];
}

/** Checks what a reason claims against the card, the cloth and the solver's whole list. */
function expectTrue({ reason, onCard, onCloth, outline, advice }, pattern, set, layout, face) {
  const isCovered = (cell) => coveredCellsOf(face).some((other) => sameCell(other, cell));
  const spots = spotsOf(pattern);
  const laidOut = (cell) => outline[spots.findIndex((spot) => sameCell(spot, cell))];
  const spot = onCard && spots.find((other) => sameCell(other, onCard));
  const stack = onCloth && stacksOf(layout).find((other) => sameCell(other, onCloth));
  const count = (tint) => stack?.tints.filter((other) => other === tint).length ?? 0;
  const solutions = solve(pattern, set).map((solution) => moved(solution, laidOut));
  const has = (solution, kumi) => solution.some((other) => sameKumi(other, kumi));
  const endings = solutions.filter((solution) => layout.every((kumi) => has(solution, kumi)));
  if (onCard && onCloth) expect(laidOut(onCard)).toEqual(onCloth);
  if (reason.colour) {
    expect([spot.colour, isCovered(spot)]).toEqual([reason.colour, false]);
    expect(tintsOf(spot.colour).includes(reason.tint)).toBe(reason.kind !== 'wrong-tint');
  }
  if (advice.type === 'place') {
    expect(advice.to.cells).toContainEqual(onCloth);
    if (reason.tint) expect(count(reason.tint)).toBe(0);
    if (reason.tints) expect(kindOf(advice.to.tints)).toBe(kindOf(reason.tints));
  }
  const forced = () => expect(endings.every((solution) => has(solution, advice.to))).toBe(true);
  const checks = {
    'one-neighbour': () => {
      const near = spots.filter((other) => areNeighbours(other, spot));
      expect(near.filter(({ colour }) => tintsOf(colour).includes(reason.tint))).toHaveLength(1);
      expect(near.filter(isCovered)).toEqual([]);
      forced();
    },
    'one-neighbour-left': forced,
    'one-kumi': forced,
    'one-place': forced,
    'one-partner': () => {
      const covers = ({ cells }) => cells.every((c) => advice.to.cells.some((d) => sameCell(c, d)));
      expect(endings.every((solution) => solution.some(covers))).toBe(true);
    },
    'any-way': () => expect(waysIn(endings, onCloth, reason.tint)).toBe(reason.ways),
    'look-ahead': () => expect(waysIn(endings, onCloth, reason.tint)).toBeLessThan(reason.ways),
    hidden: () => expect(patternOf([...layout, advice.to])).toBe(patternOf(layout)),
    'left-over': () => {
      const built = spotsShownBy(layout);
      for (const { colour, ...cell } of spots.filter((other) => !isCovered(other))) {
        expect(built).toContainEqual({ ...laidOut(cell), colour });
      }
      expect(isCovered(onCard)).toBe(true);
    },
    'needed-elsewhere': () => {
      expect([isCovered(onCard), count(reason.tint) > 0]).toEqual([true, true]);
      expect(endings.filter(() => !hasTwins(layout))).toEqual([]);
    },
    outside: () =>
      expect([onCard, advice.from.cells]).toEqual([null, expect.arrayContaining([onCloth])]),
    'wrong-tint': () => expect(count(reason.tint)).toBeGreaterThan(0),
    twice: () => expect([count(reason.tint), tintsOf(spot.colour).length]).toEqual([2, 2]),
    wasted: () => expect(count(reason.tint)).toBe(2),
    stranded: () => expect(endings.filter(() => !hasTwins(layout))).toEqual([]),
    'dead-end': () => expect(endings.filter(() => !hasTwins(layout))).toEqual([]),
    mirrored: () => expect(judge(pattern, layout).verdict).toBe('mirrored'),
    edge: () => {
      expect(isOnCloth(laidOut(onCard))).toBe(false);
      expect(outline.every((cell) => isOnCloth(plus(cell, advice.by)))).toBe(true);
    },
  };
  checks[reason.kind]();
}

const hasTwins = (layout) => layout.some((a, i) => layout.slice(0, i).some((b) => sameKumi(a, b)));

const waysIn = (solutions, cell, tint) =>
  new Set(
    solutions
      .flat()
      .filter(({ cells, tints }) => cells.some((c, i) => sameCell(c, cell) && tints[i] === tint))
      .map((kumi) => formatLayout([kumi])),
  ).size;

/** Follows hints to the end, and gives them. */
function playOut(pattern, set, start, face = pattern) {
  const hints = [];
  let layout = start;
  for (let next; (next = hint(pattern, set, layout, face)); hints.push(next)) {
    expect(hints.length).toBeLessThan(15);
    expectTrue(next, pattern, set, layout, face);
    layout = parseLayout(formatLayout(follow(layout, next.advice)), set);
    expect(overstackedCells(layout)).toEqual([]);
  }
  expect(judge(pattern, layout).verdict).toBe('correct');
  return hints;
}

const anyPlace = fc.noBias(fc.constantFrom(...placesIn(6, 6)));
const fate = fc.noBias(fc.constantFrom('stays', 'stays', 'tray', 'near', 'anywhere'));

test.each([
  ['card', []],
  ['Mystery card', ['left-over', 'needed-elsewhere']],
])(
  'following hints for a %s from any legal cloth ends in a correct layout, and each reason is true',
  (kind, ownReasons) => {
    const seen = new Set();
    const cloths = fc.record({
      card: legalLayout,
      quarters: fc.integer({ min: 0, max: 3 }),
      flipped: fc.noBias(fc.constantFrom(false, false, false, true)),
      by: fc.record({ x: fc.integer({ min: -2, max: 3 }), y: fc.integer({ min: -2, max: 3 }) }),
      fates: fc.array(fc.tuple(fate, anyPlace), { minLength: 6, maxLength: 6 }),
    });
    const property = fc.property(
      cloths,
      ({ card: { set, layout }, quarters, flipped, by, fates }) => {
        const facing = flipped ? moved(layout, ({ x, y }) => ({ x: y, y: x })) : layout;
        const built = moved(cornered(turned(facing, quarters)), (cell) => plus(cell, by));
        const cloth = [];
        for (const [i, { tints, cells }] of built.entries()) {
          const [what, place] = fates[i];
          const where = { stays: cells, near: built[(i + 1) % 6].cells, anywhere: place }[what];
          const kumi = { tints, cells: where };
          if (where?.every(isOnCloth) && overstackedCells([...cloth, kumi]).length === 0)
            cloth.push(kumi);
        }
        const card = { name: null, pattern: patternOf(layout), level: 'hard' };
        const face =
          kind === 'card' ? undefined : asMystery(card, set, seededRandom(card.pattern))?.face;
        for (const { reason, advice } of playOut(card.pattern, set, cloth, face)) {
          seen.add(reason.kind).add(advice.type);
        }
      },
    );
    fc.assert(property, { numRuns: runs(600) });
    const reasons = ['edge', 'outside', 'wrong-tint', 'twice', 'wasted', 'stranded', 'one-partner'];
    expect([...seen]).toEqual(
      expect.arrayContaining([...reasons, ...ownReasons, 'slide', 'move', 'take-back']),
    );
  },
);

test.each(SET_NAMES)(
  'six hints build any %s card upright, without moving its outline',
  async (set) => {
    for (const { pattern } of await builtInDeck(set)) {
      const hints = playOut(pattern, set, []);
      expect(hints.map(({ advice }) => advice.type)).toEqual(packOf(set).map(() => 'place'));
      for (const { outline, turns } of hints)
        expect([outline, turns]).toEqual([hints[0].outline, 0]);
    }
  },
);

test('six hints build an Expert card, and admit where only looking ahead helps', async () => {
  const cards = await expertCards(40, seededRandom('hints'));
  const games = cards.map(({ pattern }) => playOut(pattern, 'two-tone', []));
  expect(games.map((hints) => hints.length)).toEqual(cards.map(() => 6));
  expect(games.flat().map(({ reason }) => reason.kind)).toContain('look-ahead');
});

const FISH = parsePattern('.GY./MVGY/..VM');
const ask = (layout) => hint(FISH, 'classic', parseLayout(layout));

test('an empty cloth gets a cell that only one neighbour can help', () => {
  const { reason, onCard, advice } = ask('');
  expect(reason).toEqual({ kind: 'one-neighbour', colour: 'G', tint: 'C' });
  expect(formatCell(onCard)).toBe('b1');
  expect(formatLayout([advice.to])).toBe('C:c2-c3');
});

test('J5: a turned start in a corner is carried on where it lies', () => {
  const [solution] = solve(FISH);
  const whole = turned(solution, 1);
  const { turns, advice } = hint(FISH, 'classic', whole.slice(1));
  expect(turns).toBe(1);
  expect(sameKumi(advice.to, whole[0])).toBe(true);
  expect(hint(FISH, 'classic', whole)).toBeNull();
});

test('a start too near the edge is slid, not rebuilt', () => {
  const { reason, advice } = ask('C:a1-a2 Y:a1-b1 C:b2-b3 M:b3-c3 Y:b2-c2');
  expect([reason, advice]).toEqual([{ kind: 'edge' }, { type: 'slide', by: { x: 1, y: 0 } }]);
});

test('J5: a mirror image is called one', () => {
  const flipped = moved(solve(FISH)[0], ({ x, y }) => ({ x: 4 - x, y: y + 1 }));
  expect(playOut(FISH, 'classic', flipped)[0].reason).toEqual({ kind: 'mirrored' });
});

test('a card that cannot be built is an error', () => {
  expect(() => hint(parsePattern('M'), 'classic', [])).toThrow(/cannot be built/);
});
