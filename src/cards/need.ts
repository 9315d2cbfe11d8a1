import { areNeighbours, sameCell, type Cell } from '../rules/cell.js';
import { TINTS, tintsOf, type Tint } from '../rules/colour.js';
import type { Halves } from '../rules/kumi.js';
import { STACK_LIMIT } from '../rules/layout.js';
import { spotsOf, type Pattern, type Spot } from '../rules/pattern.js';

/** One tint that one cell must show, and how many halves of that tint may and do lie there. */
export interface Need {
  readonly spot: Spot;
  readonly tint: Tint;
  readonly room: number;
  laid: number;
}

/** The two needs that one Kumi meets. */
export type Place = readonly [Need, Need];

export function needsOf(pattern: Pattern): Need[] {
  return spotsOf(pattern).flatMap((spot) =>
    tintsOf(spot.colour).map((tint, _, all) => ({
      spot,
      tint,
      room: STACK_LIMIT / all.length,
      laid: 0,
    })),
  );
}

/**
 * The needs of a Mystery card as a player sees it. A covered cell might take any tint, so it has an
 * `open` need for each, which does not have to be met.
 */
export function needsUnder(
  pattern: Pattern,
  covered: readonly Cell[],
): { shown: Need[]; open: Need[] } {
  const isCovered = (cell: Cell): boolean => covered.some((other) => sameCell(other, cell));
  return {
    shown: needsOf(pattern).filter(({ spot }) => !isCovered(spot)),
    open: spotsOf(pattern)
      .filter(isCovered)
      .flatMap((spot) => TINTS.map((tint) => ({ spot, tint, room: STACK_LIMIT, laid: 0 }))),
  };
}

/** Each pair of neighbouring needs that a piece could meet. */
export function placesFor([first, second]: Halves, needs: readonly Need[]): Place[] {
  const places: Place[] = [];
  needs.forEach((a, i) => {
    if (a.tint !== first) return;
    for (const b of needs.slice(first === second ? i : 0)) {
      if (b.tint === second && areNeighbours(a.spot, b.spot)) places.push([a, b]);
    }
  });
  return places;
}

export function hasRoom([a, b]: Place): boolean {
  return a.laid < a.room && b.laid < b.room;
}
