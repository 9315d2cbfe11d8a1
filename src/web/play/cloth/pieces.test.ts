import { expect, test } from 'vitest';
import { formatCell, parseCell } from '../../../rules/cell.js';
import { packOf } from '../../../rules/kumi.js';
import { formatLayout, parseLayout } from '../../../rules/layout.js';
import { allowedSlide, cellsFrom, lay, piecesOf, turnAbout } from './pieces.js';

const cloth = (layout, set = 'classic') => piecesOf(parseLayout(layout, set), packOf(set));
const yellow = (first, turns) => ({
  id: 5,
  tints: ['Y', 'Y'],
  cells: cellsFrom(parseCell(first), turns),
});

test('a saved layout comes back with each Kumi in its place in the pack', () => {
  expect(cloth('C:a1-b1 M:a2-b2 C:a3-b3').map(({ id }) => id)).toEqual([2, 0, 3]);
  expect(formatLayout(cloth('CM:a1-b1', 'two-tone'))).toBe('MC:b1-a1');
});

test('R5, J7: a third Kumi on a cell is refused, with that cell', () => {
  const drop = lay(cloth('M:a1-b1 C:b1-c1'), yellow('b1', 1));
  expect([drop.refused, drop.cells.map(formatCell)]).toEqual(['overstacked', ['b1']]);
});

test.each([
  ['f3', 0, 'M:b3-c3 Y:e3-f3'],
  ['c6', 1, 'M:c2-d2 Y:c5-c6'],
  ['a3', 2, 'M:d3-e3 Y:b3-a3'],
  ['c1', 3, 'M:c4-d4 Y:c2-c1'],
])('a drop half over the edge at %s slides the layout inward', (first, turns, layout) => {
  expect(formatLayout(lay(cloth('M:c3-d3'), yellow(first, turns)).pieces)).toBe(layout);
});

test('with no room to slide, it is refused', () => {
  expect(lay(cloth('M:a1-b1'), yellow('f3', 0)).refused).toBe('no-room');
});

test('a turn is clockwise about the chosen half, past what is illegal', () => {
  const turned = (layout, pivot) => {
    const pieces = cloth(layout);
    const result = turnAbout(pieces, pieces.at(-1), parseCell(pivot));
    return result && formatLayout(result.slice(-1));
  };
  expect(turned('M:c3-d3', 'c3')).toBe('M:c3-c4');
  expect(turned('M:c3-d3', 'd3')).toBe('M:d2-d3');
  expect(turned('M:a1-a2', 'a1')).toBe('M:a1-b1');
  expect(turned('C:c4-c5 C:c4-c5 M:c3-d3', 'c3')).toBe('M:c3-b3');
  expect(turned('C:a2-a3 C:a2-a3 M:a1-b1', 'a1')).toBeUndefined();
});

test('a slide stops at the edge', () => {
  expect(allowedSlide(cloth('M:b2-c2'), { x: 9, y: -9 })).toEqual({ x: 3, y: -1 });
});
