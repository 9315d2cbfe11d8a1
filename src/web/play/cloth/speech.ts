import { formatCell, type Cell } from '../../../rules/cell.js';
import { isColour, mix } from '../../../rules/colour.js';
import { COVERED, type Face } from '../../../rules/face.js';
import type { Halves } from '../../../rules/kumi.js';
import { tintsOn, type Layout } from '../../../rules/layout.js';
import { tableWords } from '../../ui/words.js';
import type { Hand, HandEvent } from './hand.js';

/** "cyan Kumi", or "magenta and cyan Kumi". */
export function kumiName([a, b]: Halves): string {
  const t = tableWords.value;
  return a === b ? t.kumi(t.colours[a]) : t.twoToneKumi(t.colours[a], t.colours[b]);
}

/** "b3 violet", "b3 cyan twice" or "b3 empty". */
export function cellName(layout: Layout, cell: Cell): string {
  const t = tableWords.value;
  const [lower, upper] = tintsOn(layout, cell);
  const colour = lower ? t.colours[mix(lower, upper)] : t.empty;
  return `${formatCell(cell)} ${lower && lower === upper ? t.doubled(colour) : colour}`;
}

/** The colours of a pattern by name, row by row. */
export function rowsOf(pattern: Face): string[][] {
  const t = tableWords.value;
  const nameOf = (letter: string): string =>
    isColour(letter) ? t.colours[letter] : letter === COVERED ? t.covered : t.empty;
  return pattern.split('/').map((row) => Array.from(row, nameOf));
}

export function describePattern(pattern: Face): string {
  const t = tableWords.value;
  return rowsOf(pattern)
    .map((colours, y) => t.row(y + 1, colours))
    .join(' ');
}

export function describeMove(hand: Hand, event: HandEvent): string {
  const t = tableWords.value;
  const layout = hand.pieces.value;
  const nameOf = (id: number): string => hand.pack.map(kumiName)[id] ?? '';
  switch (event.type) {
    case 'laid':
    case 'turned': {
      const cells = event.piece.cells.map((cell) => cellName(layout, cell));
      const left = hand.pack.length - layout.length;
      return t.moves[event.type](nameOf(event.piece.id), cells, left);
    }
    case 'held':
    case 'returned':
      return t.moves[event.type](nameOf(event.id));
    case 'swivelled':
      return t.pointing[((hand.held.value?.turns ?? 0) % 4) as 0 | 1 | 2 | 3];
    case 'refused':
      return [t.moveRefusals[event.refused], ...event.cells.map(formatCell)].join(' ');
    default:
      return t.moves[event.type];
  }
}
