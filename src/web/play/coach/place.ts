import type { Cell } from '../../../rules/cell.js';
import type { Hand } from '../cloth/hand.js';

// Where on the cloth a tip lies, as its style. A signal sets that, so nothing renders again.

/** The cloth's rows, from the one where a tip is least in the way. The top one has the rim's tags. */
const ROWS = [5, 1, 4, 3, 2];
/** The same for a shortcut, whose picture takes that row and the next. */
const UPPER_ROWS = [4, 0, 3, 1, 2];
/** Not quite opaque, since the browser sorts the page into layers again whenever an opacity leaves 1. */
const SHOWN = 0.99;

/** A beginner's tip moves out of the way, but only fades for a drag, which it would distract. */
export function placeOfLesson(hand: Hand): string {
  const busy = [...laidCells(hand), ...(hand.pressed.value ? [] : aimedCells(hand))];
  // On an empty cloth the demonstration's hand comes up from the tray, so the tip keeps out of its
  // path.
  const rows = hand.pieces.value.length === 0 ? [1, ...ROWS] : ROWS;
  return placeOn(
    hand,
    rows.find((y) => isClear([y], busy)),
    1,
  );
}

/** The upper of two empty rows, if there are any. */
export function rowOfShortcut(hand: Hand): number | undefined {
  const laid = laidCells(hand);
  return UPPER_ROWS.find((y) => isClear([y, y + 1], laid));
}

/** A shortcut's tip is larger, so it keeps its place and fades when that is wanted. */
export function placeOfShortcut(hand: Hand): string {
  return placeOn(hand, rowOfShortcut(hand), 2);
}

function placeOn(hand: Hand, row: number | undefined, height: 1 | 2): string {
  if (row === undefined) return 'opacity:0';
  const wanted = hand.refusal.value !== null || !isClear([row, row + height - 1], aimedCells(hand));
  return `transform:translateY(${(100 * row) / height}%);opacity:${wanted ? 0 : SHOWN}`;
}

function isClear(rows: readonly number[], cells: readonly Cell[]): boolean {
  return cells.every(({ y }) => !rows.includes(y));
}

function laidCells({ pieces }: Hand): Cell[] {
  return pieces.value.flatMap(({ cells }) => cells);
}

/** Where the player is putting something: a Kumi, the cursor, or the whole layout. */
function aimedCells(hand: Hand): Cell[] {
  const { ghost, anchor, cursor, keyed, shift } = hand;
  const slid = laidCells(hand).map((cell) => ({ ...cell, y: cell.y + shift.value.y }));
  const cells = [...(ghost.value?.cells ?? []), anchor.value, keyed.value ? cursor.value : null];
  return [...slid, ...cells.filter((cell) => cell !== null)];
}
