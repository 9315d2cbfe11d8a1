import { DIRECTIONS, isOnCloth, plus } from '../../../rules/cell.js';
import { kindOf } from '../../../rules/kumi.js';
import { preferences } from '../../data/preferences.js';
import { aimAcross, isReversed, layAcross, tapTray } from './gestures.js';
import type { Hand } from './hand.js';
import { cellsFrom, piecesOn } from './pieces.js';

/** In the order of `DIRECTIONS`. */
export const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

/**
 * Names a key so that it works on any layout. A Latin letter is the one printed on the key. Other
 * letters, and the digits (which need Shift on AZERTY), go by the key's place.
 */
export function keyName({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const place = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1] ?? key;
  const typed = key.length === 1 && key !== ' ';
  const name = typed ? (/[a-z?]/i.test(key) ? key : place).toLowerCase() : key;
  if (ctrlKey || metaKey || altKey) return name === 'z' && !altKey ? 'Undo' : '';
  return typed && name !== '?' && !preferences.value.letterKeys ? '' : name;
}

/** Plays a key on the cloth. Gives whether it meant anything there. */
export function playKey(hand: Hand, key: string, shift: boolean): boolean {
  if (!hand.enabled.value) return moveCursor(hand, key);
  if (hand.grip.value) return keyWhileCarrying(hand, key);
  const [held, inHand, cursor] = [hand.held.value, hand.inHand.value, hand.cursor.value];
  const step = DIRECTIONS[ARROWS.indexOf(key)];
  const under = piecesOn(hand.pieces.value, cursor).at(shift ? 0 : -1);

  if (step && shift) {
    if (held) layAcross(hand, cursor, plus(cursor, step), 'keys');
    else hand.slideBy(step);
  } else if (step) moveCursor(hand, key);
  else if (/^[1-6]$/.test(key)) take(hand, Number(key) - 1);
  else if (key === 'r') {
    if (held) hand.swivel();
    else hand.turnAt(cursor);
  } else if (key === 'Enter' || key === ' ') {
    if (held) {
      aimAtCursor(hand);
      hand.drop('keys');
    } else if (under) {
      hand.hold(under.id);
      hand.cursor.value = under.cells[isReversed(hand) ? 1 : 0];
    }
  } else if (key === 'Delete' || key === 'Backspace') {
    const id = inHand ?? under?.id;
    if (id !== undefined) hand.putBack(id);
  } else if (key === 'Escape' && inHand !== undefined) hand.letGo();
  else if (key === 'z' || key === 'Undo') hand.undo();
  else if (key === 'x') hand.clear();
  else return false;

  hand.next.value = undefined;
  aimAtCursor(hand);
  return true;
}

function keyWhileCarrying(hand: Hand, key: string): boolean {
  if (key === 'Escape') hand.letGo();
  else if (['r', ' ', ...ARROWS].includes(key)) hand.swivel();
  else return false;
  return true;
}

function moveCursor(hand: Hand, key: string): boolean {
  const step = DIRECTIONS[ARROWS.indexOf(key)];
  const next = step && plus(hand.cursor.value, step);
  if (next && isOnCloth(next)) hand.cursor.value = next;
  return next !== undefined;
}

/** A digit takes that Kumi from the tray, or else its twin; pressed again, it turns it. */
function take(hand: Hand, slot: number): void {
  const kinds = hand.pack.map(kindOf);
  const id = [slot, ...kinds.keys()].find((i) => kinds[i] === kinds[slot] && !hand.placed(i));
  if (id !== undefined) tapTray(hand, id);
}

/** The held Kumi lies with its left or upper half on the cursor. */
function aimAtCursor(hand: Hand): void {
  const held = hand.held.value;
  if (held) aimAcross(hand, ...cellsFrom(hand.cursor.value, held.turns % 2));
}
