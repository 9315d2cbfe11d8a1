import { boundsOf, CLOTH_SIZE, type Cell } from './cell.js';
import { isColour, isMixed, mix, type Colour } from './colour.js';
import { PACK_SIZE } from './kumi.js';
import { stacksOf, type Layout } from './layout.js';
import { NotationError, quote } from './notation-error.js';

declare const checked: unique symbol;

/**
 * Flat colours on cells (J4), checked and without empty borders. Make one with `parsePattern`.
 * It is held as its own notation, so equal patterns are `===`, and it is stored and sent as it is.
 */
export type Pattern = string & { readonly [checked]: true };

/** A cell that shows a colour. */
export interface Spot extends Cell {
  readonly colour: Colour;
}

const EMPTY = '.';

/** Reads rows joined by `/` or line ends, such as `.GY./MVGY/..VM`. Short rows end in empty cells. */
export function parsePattern(text: string): Pattern {
  const spots: Spot[] = [];
  const rows = text.trim().split(/\r\n|[/\r\n]/);
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of Array.from(row.trim()).entries()) {
      const colour = letter.toUpperCase();
      if (isColour(colour)) spots.push({ x, y, colour });
      else if (letter !== EMPTY) {
        const cause = `${quote(letter)} in row ${y + 1} is not a colour`;
        throw new NotationError(`${cause}: use M, C, Y, V, G, O, or . for an empty cell`);
      }
      if (spots.length > CLOTH_SIZE ** 2) throw tooLarge(`has over ${CLOTH_SIZE ** 2} cells`);
    }
  }
  return patternFrom(spots);
}

export function formatPattern(pattern: Pattern): string {
  return pattern;
}

function tooLarge(size: string): NotationError {
  return new NotationError(`the pattern ${size}, and the cloth is ${CLOTH_SIZE} × ${CLOTH_SIZE}`);
}

/** The pattern that some spots make, wherever they lie. */
export function patternFrom(spots: readonly Spot[]): Pattern {
  if (spots.length === 0) throw new NotationError('the pattern is empty');
  const { x: left, y: top, width, height } = boundsOf(spots);
  if (Math.max(width, height) > CLOTH_SIZE) throw tooLarge(`is ${width} × ${height}`);
  const letters = Array<string>((width + 1) * height - 1).fill(EMPTY);
  for (let y = 1; y < height; y++) letters[y * (width + 1) - 1] = '/';
  for (const { x, y, colour } of spots) letters[(y - top) * (width + 1) + x - left] = colour;
  return letters.join('') as Pattern;
}

/** A pattern's coloured cells in reading order, with its bounding box's corner at `a1`. */
export function spotsOf(pattern: Pattern): Spot[] {
  const spots: Spot[] = [];
  pattern.split('/').forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const colour = row.charAt(x);
      if (isColour(colour)) spots.push({ x, y, colour });
    }
  });
  return spots;
}

/** The colours that a layout shows, where they lie. It must not be overstacked. */
export function spotsShownBy(layout: Layout): Spot[] {
  return stacksOf(layout).map(({ x, y, tints }) => ({ x, y, colour: mix(tints[0], tints[1]) }));
}

/** The pattern that a layout shows. It must not be empty or overstacked. */
export function patternOf(layout: Layout): Pattern {
  return patternFrom(spotsShownBy(layout));
}

export function sizeOf(pattern: Pattern): { width: number; height: number } {
  const rows = pattern.split('/');
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function mixedCount(pattern: Pattern): number {
  return spotsOf(pattern).filter(({ colour }) => isMixed(colour)).length;
}

/** The cells where a tint lies on itself, if so many Kumi show the pattern. */
export function hiddenCount(pattern: Pattern, kumi: number = PACK_SIZE): number {
  return 2 * kumi - spotsOf(pattern).length - mixedCount(pattern);
}

/** A quarter turn clockwise. */
export function turn(pattern: Pattern): Pattern {
  return patternFrom(spotsOf(pattern).map(({ x, y, colour }) => ({ x: -y, y: x, colour })));
}

/** Left and right swapped. */
export function mirror(pattern: Pattern): Pattern {
  return patternFrom(spotsOf(pattern).map(({ x, y, colour }) => ({ x: -x, y, colour })));
}

/** The pattern at 0, 1, 2 and 3 clockwise quarter turns. */
export function turnsOf(pattern: Pattern): [Pattern, Pattern, Pattern, Pattern] {
  const quarter = turn(pattern);
  const half = turn(quarter);
  return [pattern, quarter, half, turn(half)];
}

/** Which cells are coloured, as text: `.##./####/..##`. */
export function outlineOf(pattern: Pattern): string {
  return pattern.replace(/[A-Z]/g, '#');
}
