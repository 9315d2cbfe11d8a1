import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { casesOf } from '../../test/support/cases.js';
import { anyLayout, legalLayout, moved, turned } from '../../test/support/layouts.js';
import { formatCell, plus } from './cell.js';
import { judge, VERDICTS } from './judge.js';
import { parseLayout } from './layout.js';
import { mirror, parsePattern, patternOf, spotsOf, spotsShownBy, turnsOf } from './pattern.js';

const FISH = '.GY./MVGY/..VM';
const FISH_LAYOUT = 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3';
const STRIPES = 'MMMM/CCCC/YYYY';
const STRIPES_LAYOUT = 'M:a1-b1 M:c1-d1 C:a2-b2 C:c2-d2 Y:a3-b3 Y:c3-d3';
const CORRECT = { verdict: 'correct', cells: [] };

const judged = (pattern, layout, set) => judge(parsePattern(pattern), parseLayout(layout, set));

test('J6: agrees with every judged case, and the cases hold every verdict', () => {
  const cases = casesOf('judge');
  for (const { set, pattern, layout, verdict } of cases) {
    expect(judged(pattern, layout, set).verdict, `${pattern} ${layout}`).toBe(verdict);
  }
  expect(new Set(cases.map((one) => one.verdict))).toEqual(new Set(VERDICTS));
});

test('R4: a Kumi on its twin counts as the same colour', () => {
  expect(judged('MCY/MCY', 'M:a1-a2 M:a1-a2 C:b1-b2 C:b1-b2 Y:c1-c2 Y:c1-c2')).toEqual(CORRECT);
});

test('R5: three Kumi on a cell are overstacked, and those cells are at fault', () => {
  expect(judged(FISH, 'M:a1-b1 M:b1-b2 C:b1-c1 C:e5-e6 Y:e5-f5 Y:d5-e5')).toEqual({
    verdict: 'overstacked',
    cells: ['b1', 'e5'],
  });
});

test('R6: a Kumi may overlap another by half, and a third with its other half', () => {
  expect(judged(FISH, FISH_LAYOUT)).toEqual(CORRECT);
});

test('J3: the limit is per cell, so a ring of half-overlaps is legal', () => {
  expect(judged('OVG/GVO', 'M:a1-b1 C:b1-c1 Y:c1-c2 M:c2-b2 C:b2-a2 Y:a2-a1')).toEqual(CORRECT);
});

test('R7: a Kumi may point in any direction', () => {
  expect(judged(FISH, FISH_LAYOUT.replace(/(\w\d)-(\w\d)/g, '$2-$1'))).toEqual(CORRECT);
});

test('R7: all six must be used, even if the colours match without them', () => {
  expect(judged('MCY/MCY', 'M:a1-a2 C:b1-b2 Y:c1-c2')).toEqual({
    verdict: 'incomplete',
    cells: [],
  });
  expect(judged(FISH, '')).toEqual({ verdict: 'incomplete', cells: [] });
});

test('J4: any layout that shows the pattern is right', () => {
  for (const square of ['M:a1-b1 M:a2-b2', 'M:a1-a2 M:b1-b2']) {
    expect(judged('MMCY/MMCY', `${square} C:c1-c2 C:c1-c2 Y:d1-d2 Y:d1-d2`)).toEqual(CORRECT);
  }
});

test('J6: overstacked comes before incomplete', () => {
  expect(judged(FISH, 'M:a1-b1 M:a1-b1 C:a1-a2').verdict).toBe('overstacked');
});

describe('J6: the cells at fault', () => {
  test.each([
    ['incomplete', 'M:a1-b1 M:c1-d1 C:a2-b2 C:c2-d2 Y:a3-b3', 'c3 d3'],
    ['wrong-colours', 'M:a1-b1 C:c1-d1 C:a2-b2 M:c2-d2 Y:a3-b3 Y:c3-d3', 'c1 d1 c2 d2'],
    ['wrong-shape', STRIPES_LAYOUT.replace('Y:c3-d3', 'Y:c3-c4'), 'd3 c4'],
    ['wrong-shape', 'M:f1-f2 M:f3-f4 C:e1-e2 C:e3-e4 Y:d1-d2 Y:d3-c3', 'c3 d4'],
    // As few cells differ with the pattern's last column off the cloth, where none could be shown.
    ['wrong-shape', 'M:d1-e1 M:e1-f1 C:d2-e2 C:e2-f2 Y:d3-e3 Y:f3-f4', 'c1 c2 c3 f4'],
  ])('%s: %s', (verdict, layout, cells) => {
    expect(judged(STRIPES, layout)).toEqual({ verdict, cells: cells.split(' ') });
  });

  test('are cloth cells, and a full layout that is not correct has some', () => {
    fc.assert(
      fc.property(legalLayout, anyLayout, (card, { layout }) => {
        const { verdict, cells } = judge(patternOf(card.layout), layout);
        expect(cells.length === 0).toBe(verdict === 'correct');
        expect(new Set(cells).size).toBe(cells.length);
        for (const cell of cells) expect(cell).toMatch(/^[a-f][1-6]$/);
      }),
    );
  });

  test('are one cell when one colour is wrong, at any turn', () => {
    fc.assert(
      fc.property(legalLayout, fc.nat(), fc.nat(3), ({ layout }, n, quarters) => {
        const pattern = patternOf(layout);
        const index = n % spotsOf(pattern).length;
        let seen = 0;
        const slip = pattern.replace(/[A-Z]/g, (c) =>
          seen++ !== index ? c : c === 'V' ? 'G' : 'V',
        );
        expect(judge(turnsOf(slip)[quarters], layout).cells).toEqual([
          formatCell(spotsShownBy(layout)[index]),
        ]);
      }),
    );
  });
});

describe('J5', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
  const shift = fc.record({ x: fc.nat(2), y: fc.nat(2) });
  /** Cards that are right, mirrored, recoloured or unrelated, so that every verdict comes up. */
  const tries = fc.tuple(legalLayout, anyLayout).chain(([{ layout }, other]) => {
    const pattern = patternOf(layout);
    return fc.constantFrom(
      [pattern, layout],
      [mirror(pattern), layout],
      [pattern.replace(/[A-Z]/, 'V'), layout],
      [pattern, other.layout],
    );
  });

  test('stacking order, shifts and turns never change a verdict', () => {
    const seen = new Set();
    fc.assert(
      fc.property(tries, order, shift, fc.nat(3), ([pattern, layout], indexes, by, quarters) => {
        const { verdict } = judge(pattern, layout);
        const restacked = indexes.map((i) => layout[i]);
        const elsewhere = turned(
          moved(restacked, (cell) => plus(cell, by)),
          quarters,
        );
        expect(judge(pattern, elsewhere).verdict).toBe(verdict);
        seen.add(verdict);
      }),
      { numRuns: 200 },
    );
    expect(seen).toEqual(new Set(VERDICTS.filter((verdict) => verdict !== 'incomplete')));
  });

  test('a mirror image is wrong, unless it is also a turn of the pattern', () => {
    const flipped = (text) => moved(parseLayout(text), ({ x, y }) => ({ x: 5 - x, y }));
    expect(judge(parsePattern(FISH), flipped(FISH_LAYOUT)).verdict).toBe('mirrored');
    expect(judge(parsePattern(STRIPES), flipped(STRIPES_LAYOUT))).toEqual(CORRECT);
  });
});
