import type { Cell } from './cell.js';
import { isColour, type Colour } from './colour.js';
import { sizeOf, spotsOf, type Pattern } from './pattern.js';

declare const covering: unique symbol;

/** What a card shows: its pattern, with `?` on any covered cell (V2), as in `.GY./?VGY/..??`. */
export type Face = Pattern | (string & { readonly [covering]: true });

export const COVERED = '?';

/** A cell of a card, as a player sees it. */
export interface FaceSpot extends Cell {
  readonly colour: Colour | typeof COVERED;
}

/** The pattern with some of its coloured cells covered. */
export function cover(pattern: Pattern, cells: readonly Cell[]): Face {
  const letters = Array.from(pattern);
  const rowLength = sizeOf(pattern).width + 1;
  for (const { x, y } of cells) letters[y * rowLength + x] = COVERED;
  return letters.join('') as Face;
}

/** Whether a text is this pattern, with nothing changed but colours covered. */
export function isFaceOf(text: string, pattern: Pattern): text is Face {
  return (
    text.length === pattern.length &&
    Array.from(pattern).every(
      (letter, i) => text[i] === letter || (text[i] === COVERED && isColour(letter)),
    )
  );
}

/** Whether no cell is covered, so that the face is the whole pattern. */
export function isUncovered(face: Face): face is Pattern {
  return !face.includes(COVERED);
}

/** A pattern of the face's shape, for measuring it. Its colours mean nothing. */
function shapeOf(face: Face): Pattern {
  return face.replace(/[^./]/g, 'M') as Pattern;
}

/** Every cell that is not empty, in reading order. */
export function faceSpotsOf(face: Face): FaceSpot[] {
  const rows = face.split('/');
  return spotsOf(shapeOf(face)).map(({ x, y }) => ({
    x,
    y,
    colour: rows[y]?.[x] as FaceSpot['colour'],
  }));
}

export function coveredCellsOf(face: Face): Cell[] {
  return faceSpotsOf(face).flatMap(({ x, y, colour }) => (colour === COVERED ? [{ x, y }] : []));
}
