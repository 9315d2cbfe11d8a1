import { t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hint, type Hint } from '../../../cards/hint.js';
import { announce } from '../../ui/announcer.js';
import { cue } from '../../ui/cue.js';
import { noteHelp } from '../local/help.js';
import type { Builder } from '../table/builder.js';
import { describeReason } from './hint-reason.js';
import { describeAdvice, describePointer } from './hint-speech.js';
import { cardOf, type SoloGame } from './try.js';

/** A hint on show: first its reason, and at a second asking its advice too. */
export interface ShownHint {
  /** `null` when the cloth is right already. */
  readonly hint: Hint | null;
  readonly advising: boolean;
}

export interface Hints {
  readonly shown: ShownHint | null;
  /** Absent while there is no card to build. */
  readonly ask: (() => void) | undefined;
}

export function hintText({ hint, advising }: ShownHint, spoken = false): string {
  if (!hint) return t`That’s the card. Call “Kumi Kumi!”`;
  if (advising) return describeAdvice(hint.advice, spoken);
  return describeReason(hint.reason) + (spoken ? ` ${describePointer(hint)}` : '');
}

/** A hint stays for as long as the cloth is the one that it was asked about, or until a call. */
export function useHints(game: SoloGame, { hand, table, onCall }: Builder): Hints {
  const { set, round, card } = table.view.value;
  const about = `${round} ${hand.layout.value}`;
  const [last, setLast] = useState<(ShownHint & { about: string }) | null>(null);
  const shown = card && last?.about === about ? last : null;
  useLayoutEffect(() => onCall(() => setLast(null)), [onCall]);

  function ask(): void {
    const { pattern, face } = cardOf(game.match);
    // A third asking goes back to the reason, which is the part that teaches.
    const next = shown
      ? { ...shown, advising: !shown.advising }
      : { about, hint: hint(pattern, set, hand.pieces.value, face), advising: false };
    noteHelp(set, pattern);
    game.note({ helped: true, hints: (game.notes.hints ?? 0) + (shown ? 0 : 1) });
    setLast(next);
    cue('held');
    announce(hintText(next, true));
  }
  return { shown, ask: card ? ask : undefined };
}
