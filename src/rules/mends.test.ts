import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cornered, legalLayout, moved, turned } from '../../test/support/layouts.js';
import { formatCell, isOnCloth, plus, sameCell } from './cell.js';
import { cover, isFaceOf } from './face.js';
import { judgeShown } from './judge.js';
import { parseLayout } from './layout.js';
import { faceAsMended, mendsOf, turnFace, turnsBeforeFlip } from './mends.js';
import { mirror, patternFrom, patternOf, spotsOf, spotsShownBy, turnsOf } from './pattern.js';

const FISH = '.GY./MVGY/..VM';
const flipped = (layout) => moved(layout, ({ x, y }) => ({ x: 5 - x, y }));
const orientations = (layout) =>
  [layout, flipped(layout)].flatMap((side) => [0, 1, 2, 3].map((turns) => turned(side, turns)));
const told = (face, layout) =>
  mendsOf(face, parseLayout(layout)).map(({ x, y, has, needs }) => `${x},${y} ${has} ${needs}`);
/** The pattern with every third cell covered. */
const mystery = (pattern) =>
  cover(
    pattern,
    spotsOf(pattern).filter((_, i) => i % 3 === 1),
  );

test('a cell has one colour and needs another, is too many, or is missing', () => {
  expect(told(FISH, 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 Y:d4-e4 M:d3-e3')).toEqual([
    '3,2 V G',
    '4,2 M Y',
    '3,3 G V',
    '4,3 Y M',
  ]);
  expect(told(FISH, 'M:a3-a4 C:a3-a2 Y:a2-b2 C:b3-b4 M:b4-c4 Y:b3-c3')).toEqual([
    '-1,2 null M',
    '0,3 M null',
  ]);
});

test('J6: the mends are the judge’s cells and make the card, however the layout lies', () => {
  fc.assert(
    fc.property(legalLayout, legalLayout, fc.nat(2), (card, built, x) => {
      const pattern = patternOf(card.layout);
      for (const lying of [...orientations(built.layout), ...orientations(card.layout)]) {
        const layout = moved(cornered(lying), (cell) => plus(cell, { x, y: 1 }));
        const mends = mendsOf(pattern, layout);
        const { cells } = judgeShown({ pattern }, layout);
        expect(mends.filter(isOnCloth).map(formatCell)).toEqual(cells);
        const mended = [
          ...spotsShownBy(layout).filter((spot) => !mends.some((mend) => sameCell(mend, spot))),
          ...mends.flatMap((mend) => (mend.needs ? { ...mend, colour: mend.needs } : [])),
        ];
        expect(turnsOf(patternFrom(mended))).toContain(pattern);
        expect(faceAsMended(pattern, layout)).toBe(patternFrom(mended));
      }
    }),
    { numRuns: 25 },
  );
});

test('V2: every covered cell needs only "?", and the others are the judge’s', () => {
  fc.assert(
    fc.property(legalLayout, legalLayout, (card, { layout }) => {
      const pattern = patternOf(card.layout);
      const face = mystery(pattern);
      const mends = mendsOf(face, layout);
      const open = mends.filter(({ needs }) => needs !== '?');
      expect(mends.length - open.length).toBe(face.split('?').length - 1);
      expect(open.filter(isOnCloth).map(formatCell)).toEqual(
        judgeShown({ pattern, face }, layout).cells,
      );
    }),
  );
});

test('J5: a mirror image, turned and flipped, is the card as it is seen from any side', () => {
  fc.assert(
    fc.property(legalLayout, fc.nat(3), fc.boolean(), ({ layout: right }, side, covered) => {
      const pattern = patternOf(right);
      const face = turnFace(covered ? mystery(pattern) : pattern, side - 2);
      expect(isFaceOf(face, turnsOf(pattern).at(side - 2))).toBe(true);
      for (const layout of orientations(right).slice(4)) {
        const turns = turnsBeforeFlip(face, layout);
        expect(isFaceOf(face, mirror(patternOf(turned(layout, turns & 3))))).toBe(true);
      }
    }),
  );
});

test('it turns the short way, and covers turn with their cells', () => {
  const layout = flipped(parseLayout('M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3'));
  expect([0, 1, 2, 3].map((by) => turnsBeforeFlip(FISH, turned(layout, by)))).toEqual([
    0, -1, 2, 1,
  ]);
  expect(turnFace('.GY./M?GY/..V?', 1)).toBe('.M./.?G/VGY/?Y.');
});
