import { CLOTH_CELLS, CLOTH_SIZE, sameCell, type Cell } from '../../../rules/cell.js';
import { isColour, type Colour } from '../../../rules/colour.js';
import type { Spot } from '../../../rules/pattern.js';

/** A letter for each cell of the cloth, in reading order. Unlike a pattern, it has a place. */
export type Painting = string;

/** A colour, or the rubber. */
export type Brush = Colour | '.';

export const BLANK: Painting = '.'.repeat(CLOTH_CELLS.length);

export function paintingOf(spots: readonly Spot[]): Painting {
  return CLOTH_CELLS.map((cell) => spots.find((s) => sameCell(s, cell))?.colour ?? '.').join('');
}

export function spotsIn(painting: Painting): Spot[] {
  return CLOTH_CELLS.flatMap((cell) => {
    const colour = brushAt(painting, cell);
    return colour === '.' ? [] : [{ ...cell, colour }];
  });
}

export function indexOf({ x, y }: Cell): number {
  return y * CLOTH_SIZE + x;
}

export function brushAt(painting: Painting, cell: Cell): Brush {
  const letter = painting.charAt(indexOf(cell));
  return isColour(letter) ? letter : '.';
}

export function painted(painting: Painting, cell: Cell, brush: Brush): Painting {
  return painting.slice(0, indexOf(cell)) + brush + painting.slice(indexOf(cell) + 1);
}
