import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DIRECTIONS, formatCell, isOnCloth, plus } from '../../rules/cell.js';
import { COLOURS } from '../../rules/colour.js';
import { announce } from '../app/announcer.js';
import { ARROWS, keyName, playKey } from '../cloth/keys.js';
import { tableWords } from '../cloth/speech.js';
import { cue } from '../feel/cue.js';
import type { Bench } from './bench.js';
import { paintedCellName } from './easel.js';
import { painted } from './painting.js';
import { dab } from './strokes.js';

/** The table's keys for laying, and their like for painting, wherever the focus is. */
export function useBenchKeys(root: RefObject<HTMLElement | null>, bench: Bench): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = keyName(event);
      const { hand } = bench;
      if (!hand.grip.value && belongsTo(event.target as Element, key)) return;
      const laying = bench.way.value === 'lay';
      if (!(laying ? playKey(hand, key, event.shiftKey) : paintKey(bench, key))) return;
      event.preventDefault();
      const cell = formatCell((laying ? hand : bench).cursor.value);
      if (!hand.grip.value)
        root.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [bench]);
}

/** Whether the focused control has its own use for a key. */
function belongsTo(target: Element, key: string): boolean {
  const activates = key === 'Enter' || key === ' ';
  if (target.matches('[type="radio"]')) return activates || ARROWS.includes(key);
  return target.matches('input') || (activates && target.matches('button, a'));
}

function paintKey(bench: Bench, key: string): boolean {
  const cursor = bench.cursor.value;
  const step = DIRECTIONS[ARROWS.indexOf(key)];
  const colour = /^[1-6]$/.test(key) ? COLOURS[Number(key) - 1] : undefined;
  const { moves } = tableWords.value;
  if (step) {
    if (isOnCloth(plus(cursor, step))) bench.cursor.value = plus(cursor, step);
    return true;
  }
  if (key === 'z' || key === 'Undo') {
    if (bench.mayUndo) announce(moves.undone);
    bench.undo();
    return true;
  }
  if (key === 'x') {
    announce(moves.cleared);
    bench.clear();
    return true;
  }
  if (colour) bench.brush.value = colour;
  if (colour || key === 'Delete' || key === 'Backspace') {
    bench.paint(painted(bench.painting.value, cursor, colour ?? '.'));
  } else if (key === 'Enter' || key === ' ') dab(bench, cursor);
  else return false;
  cue('laid');
  announce(paintedCellName(bench, cursor));
  return true;
}
