import { t } from '@lingui/core/macro';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DIRECTIONS, formatCell, isOnCloth, plus } from '../../../rules/cell.js';
import { COLOURS } from '../../../rules/colour.js';
import { announce } from '../../ui/announcer.js';
import { ARROWS, keyName, playKey } from '../../play/cloth/keys.js';
import { cue } from '../../ui/cue.js';
import type { CardEditor } from './card-editor.js';
import { paintedCellName } from './paint-grid.js';
import { painted } from './painting.js';
import { dab } from './strokes.js';

/**
 * The editor's keys: the table's for laying Kumi, and similar ones for painting. They work wherever
 * the focus is, unless a dialog is open.
 */
export function useEditorKeys(root: RefObject<HTMLElement | null>, editor: CardEditor): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (document.querySelector('dialog[open]')) return;
      const key = keyName(event);
      const { hand } = editor;
      if (!hand.grip.value && belongsTo(event.target as Element, key)) return;
      const laying = editor.method.value === 'lay';
      if (!(laying ? playKey(hand, key, event.shiftKey) : paintKey(editor, key))) return;
      event.preventDefault();
      const cell = formatCell((laying ? hand : editor).cursor.value);
      if (!hand.grip.value)
        root.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [editor]);
}

/** Whether the focused control has its own use for a key. */
function belongsTo(target: Element, key: string): boolean {
  const activates = key === 'Enter' || key === ' ';
  if (target.matches('[type="radio"]')) return activates || ARROWS.includes(key);
  return target.matches('input') || (activates && target.matches('button, a'));
}

function paintKey(editor: CardEditor, key: string): boolean {
  const cursor = editor.cursor.value;
  const step = DIRECTIONS[ARROWS.indexOf(key)];
  const colour = /^[1-6]$/.test(key) ? COLOURS[Number(key) - 1] : undefined;
  if (step) {
    if (isOnCloth(plus(cursor, step))) editor.cursor.value = plus(cursor, step);
    return true;
  }
  if (key === 'z' || key === 'Undo') {
    if (editor.mayUndo) announce(t`Undone.`);
    editor.undo();
    return true;
  }
  if (key === 'x') {
    announce(t`Cloth cleared.`);
    editor.clear();
    return true;
  }
  if (colour) editor.brush.value = colour;
  if (colour || key === 'Delete' || key === 'Backspace') {
    editor.paint(painted(editor.painting.value, cursor, colour ?? '.'));
  } else if (key === 'Enter' || key === ' ') dab(editor, cursor);
  else return false;
  cue('laid');
  announce(paintedCellName(editor, cursor));
  return true;
}
