import { t } from '@lingui/core/macro';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatCell } from '../../../rules/cell.js';
import { announce } from '../../ui/announcer.js';
import { focusCursor } from '../cloth/cells.js';
import { keyName, playKey } from '../cloth/keys.js';
import { rowsOf } from '../cloth/speech.js';
import type { RoundAction } from './action.js';
import { describeCard } from './commentary.js';
import type { Builder } from './builder.js';
import { cardInSight } from './memory.js';

export type Sheet = 'menu' | 'mixes' | 'keys';

/** A key of one mode's own. */
export interface ModeKey {
  /** As `keyName` gives it. */
  readonly key: string;
  /** What it does, for the list of keys. */
  readonly label: string;
  readonly run: (() => void) | undefined;
}

export interface KeyTargets {
  readonly builder: Builder;
  readonly action: RoundAction;
  readonly open: (sheet: Sheet) => void;
  readonly extra?: readonly ModeKey[] | undefined;
}

/** The keys work wherever the focus is on the screen, since buttons come and go under it. */
export function useTableKeys(root: RefObject<HTMLElement | null>, targets: KeyTargets): void {
  const latest = useRef(targets);
  latest.current = targets;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (!root.current || document.querySelector('dialog[open]')) return;
      if (target.closest('input, select, textarea') || event.defaultPrevented) return;
      const key = keyName(event);
      const { hand } = latest.current.builder;
      const activates = key === 'Enter' || key === ' ';
      if (activates && target.closest('button, a, summary') && !hand.grip.value) return;

      if (playKey(hand, key, event.shiftKey)) {
        if (!hand.grip.value) focusCursor(root.current, hand);
      } else {
        const run = commandFor(key, latest.current);
        if (!run) return;
        if (!event.repeat) run();
      }
      event.preventDefault();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [root]);
}

function commandFor(key: string, targets: KeyTargets): (() => void) | undefined {
  const { builder, action, open, extra } = targets;
  const { table, hand } = builder;
  const view = table.view.value;
  const { card, result, paused } = view;
  const shown = cardInSight(view) ?? result?.card;
  if (card && !shown && ['d', 'c'].includes(key))
    return () => announce(t`The card is face down. Hold L to look.`);
  switch (key) {
    case 'k':
      return builder.call;
    case 'n':
    case 'Enter':
    case ' ':
      return action.kind === 'call' ? undefined : action.run;
    case 'd':
      return shown && (() => announce(describeCard(shown)));
    case 'c': {
      const { x, y } = hand.cursor.value;
      const colour = shown && (rowsOf(shown.pattern)[y]?.[x] ?? t`empty`);
      return colour
        ? () => announce(t`Card ${{ cell: formatCell({ x, y }) }} ${colour}`)
        : undefined;
    }
    case 'p':
      return () => table.pause?.(!paused);
    case 'm':
      return () => open('menu');
    case '?':
      return () => open('keys');
    default:
      return extra?.find((other) => other.key === key)?.run;
  }
}
