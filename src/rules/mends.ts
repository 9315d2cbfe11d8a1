import { boundsOf, byReadingOrder, minus, rotate, sameCell, type Cell } from './cell.js';
import type { Colour } from './colour.js';
import { cover, COVERED, faceSpotsOf, isFaceOf, type Face, type FaceSpot } from './face.js';
import { nearestFit } from './judge.js';
import type { Layout } from './layout.js';
import { mirror, patternFrom, patternOf, spotsShownBy, turnsOf } from './pattern.js';

// What lies between a wrong layout and the card. It is worked out from the card's face alone, so
// it cannot give a covered colour away (V2).

/** A cell that has one colour and needs another. One that is too many needs none. */
export interface Mend extends Cell {
  readonly has: Colour | null;
  readonly needs: FaceSpot['colour'] | null;
}

/**
 * The judge's cells at fault (J6) in reading order, with those that hang over the cloth's edge, and
 * every covered cell, right or wrong. The layout must not be overstacked.
 */
export function mendsOf(face: Face, layout: Layout): Mend[] {
  const shown = spotsShownBy(layout);
  const wanted = fitOn(layout, face);
  const colourOn = <C>(spots: readonly (Cell & { colour: C })[], cell: Cell): C | null =>
    spots.find((spot) => sameCell(spot, cell))?.colour ?? null;
  return [...shown, ...wanted.filter((spot) => !colourOn(shown, spot))]
    .map(({ x, y }) => ({
      x,
      y,
      has: colourOn(shown, { x, y }),
      needs: colourOn(wanted, { x, y }),
    }))
    .filter(({ has, needs }) => has !== needs)
    .sort(byReadingOrder);
}

/** The card's cells, where on the cloth the judge lays them. */
function fitOn(layout: Layout, face: Face): FaceSpot[] {
  const card = faceSpotsOf(face).map((spot) => ({ ...spot, covered: spot.colour === COVERED }));
  return nearestFit(card, spotsShownBy(layout)) ?? [];
}

/** The card at the turn that the mends suppose. */
export function faceAsMended(face: Face, layout: Layout): Face {
  const spots = fitOn(layout, face);
  return spots.length > 0 ? faceFrom(spots) : face;
}

/** A face after some clockwise quarter turns. */
export function turnFace(face: Face, turns: number): Face {
  return faceFrom(faceSpotsOf(face).map((spot) => ({ ...spot, ...rotate(spot, turns) })));
}

function faceFrom(spots: readonly FaceSpot[]): Face {
  const corner = boundsOf(spots);
  const covered = spots.filter(({ colour }) => colour === COVERED);
  // Any colour will do under a cover.
  const pattern = patternFrom(
    spots.map((spot) => ({ ...spot, colour: spot.colour === COVERED ? 'M' : spot.colour })),
  );
  return cover(
    pattern,
    covered.map((spot) => minus(spot, corner)),
  );
}

/** The fewest clockwise quarter turns after which a mirror image, flipped sideways, is the card. */
export function turnsBeforeFlip(face: Face, layout: Layout): number {
  const fits = turnsOf(patternOf(layout)).map((turned) => isFaceOf(face, mirror(turned)));
  return [0, 1, -1, 2].find((turns) => fits.at(turns)) ?? 0;
}
