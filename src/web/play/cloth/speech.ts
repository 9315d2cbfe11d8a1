import { msg, t } from '@lingui/core/macro';
import { formatCell, type Cell } from '../../../rules/cell.js';
import { isColour, mix } from '../../../rules/colour.js';
import { COVERED, type Face } from '../../../rules/face.js';
import type { Halves, Kumi } from '../../../rules/kumi.js';
import { tintsOn, type Layout } from '../../../rules/layout.js';
import { COLOUR_LABELS } from '../../../text/labels.js';
import { formatList } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import type { Hand, HandEvent } from './hand.js';

export const MOVE_REFUSALS = {
  overstacked: msg`Only two Kumi may lie on one cell.`,
  'no-room': msg`That goes over the edge of the cloth.`,
  stuck: msg`No room to turn here.`,
};

const DIRECTIONS = {
  0: msg`Across.`,
  1: msg`Upright.`,
  2: msg`Across, reversed.`,
  3: msg`Upright, reversed.`,
};

/** "cyan Kumi", or "magenta and cyan Kumi". */
export function kumiName([a, b]: Halves): string {
  return a === b
    ? t`${{ colour: say(COLOUR_LABELS[a]) }} Kumi`
    : t`${{ first: say(COLOUR_LABELS[a]) }} and ${{ second: say(COLOUR_LABELS[b]) }} Kumi`;
}

/** "b3 violet", "b3 cyan twice" or "b3 empty". */
export function cellName(layout: Layout, cell: Cell): string {
  const [lower, upper] = tintsOn(layout, cell);
  const colour = lower ? say(COLOUR_LABELS[mix(lower, upper)]) : t`empty`;
  return `${formatCell(cell)} ${lower && lower === upper ? t`${colour} twice` : colour}`;
}

/** Where a Kumi lies: "b1" and "c1", or with two tints "b1 magenta" and "c1 cyan". */
export function halvesOf({ tints, cells }: Kumi): string[] {
  return ([0, 1] as const).map((half) => {
    const cell = formatCell(cells[half]);
    return tints[0] === tints[1] ? cell : `${cell} ${say(COLOUR_LABELS[tints[half]])}`;
  });
}

/** The colours of a pattern by name, row by row. */
export function rowsOf(pattern: Face): string[][] {
  const nameOf = (letter: string): string =>
    isColour(letter)
      ? say(COLOUR_LABELS[letter])
      : letter === COVERED
        ? t`question mark`
        : t`empty`;
  return pattern.split('/').map((row) => Array.from(row, nameOf));
}

export function describePattern(pattern: Face): string {
  return rowsOf(pattern)
    .map((colours, y) => t`Row ${{ row: y + 1 }}: ${{ colours: formatList(colours) }}.`)
    .join(' ');
}

export function describeMove(hand: Hand, event: HandEvent): string {
  const layout = hand.pieces.value;
  const nameOf = (id: number): string => hand.pack.map(kumiName)[id] ?? '';
  const cellsOf = ({ cells }: Kumi): string =>
    formatList(cells.map((cell) => cellName(layout, cell)));
  switch (event.type) {
    case 'laid': {
      const [kumi, cells] = [nameOf(event.piece.id), cellsOf(event.piece)];
      const left = hand.pack.length - layout.length;
      const next = hand.next.value;
      return [
        t`Laid ${kumi}: ${cells}.`,
        left === 0 ? t`All six are down.` : t`${left} left.`,
        ...(next === undefined ? [] : [describeMove(hand, { type: 'held', id: next })]),
      ].join(' ');
    }
    case 'turned':
      return t`Turned ${{ kumi: nameOf(event.piece.id) }}: ${{ cells: cellsOf(event.piece) }}.`;
    case 'held':
      return t`Holding ${{ kumi: nameOf(event.id) }}.`;
    case 'returned':
      return t`The ${{ kumi: nameOf(event.id) }} is back in the tray.`;
    case 'swivelled':
      return say(DIRECTIONS[((hand.held.value?.turns ?? 0) % 4) as 0 | 1 | 2 | 3]);
    case 'refused':
      return [say(MOVE_REFUSALS[event.refused]), ...event.cells.map(formatCell)].join(' ');
    case 'slid':
      return t`Slid the whole layout.`;
    case 'undone':
      return t`Undone.`;
    case 'cleared':
      return t`Cloth cleared.`;
  }
}
