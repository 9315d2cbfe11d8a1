import fc from 'fast-check';
import { CLOTH_CELLS, areNeighbours, boundsOf, minus } from '../../src/rules/cell.js';
import { SET_NAMES, kindOf, mapCells, packOf } from '../../src/rules/kumi.js';
import { overstackedCells } from '../../src/rules/layout.js';

/** Every way to lay one Kumi in a grid at the cloth's corner: each pair of cells in both orders. */
export function placesIn(width, height) {
  const cells = CLOTH_CELLS.filter(({ x, y }) => x < width && y < height);
  return cells.flatMap((a) => cells.filter((b) => areNeighbours(a, b)).map((b) => [a, b]));
}

/** A whole pack within 4 × 4, overstacked or not. */
export const anyLayout = fc
  .tuple(
    fc.constantFrom(...SET_NAMES),
    fc.array(fc.noBias(fc.constantFrom(...placesIn(4, 4))), { minLength: 6, maxLength: 6 }),
  )
  .map(([set, places]) => ({
    set,
    layout: packOf(set).map((tints, i) => ({ tints, cells: places[i] })),
  }));

export const legalLayout = anyLayout.filter(({ layout }) => overstackedCells(layout).length === 0);

export const moved = (layout, send) => layout.map((kumi) => mapCells(kumi, send));

export const turned = (layout, quarters) =>
  quarters === 0
    ? layout
    : turned(
        moved(layout, ({ x, y }) => ({ x: 5 - y, y: x })),
        quarters - 1,
      );

export function cornered(layout) {
  const corner = boundsOf(layout.flatMap((kumi) => kumi.cells));
  return moved(layout, (cell) => minus(cell, corner));
}

/** Equal for layouts that differ only in stacking order or by swapping twins. */
export const keyOf = (layout) =>
  layout
    .map(
      ({ tints, cells }) =>
        kindOf(tints) + cells.map(({ x, y }, i) => `${x}${y}${tints[i]}`).sort(),
    )
    .sort()
    .join(' ');
