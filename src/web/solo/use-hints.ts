import { useState } from 'preact/hooks';
import { hint, type Hint } from '../../cards/hint.js';
import { announce } from '../app/announcer.js';
import { cue } from '../feel/cue.js';
import type { Player } from '../table/player.js';
import { describeAdvice, describePointer, describeReason } from './hint-speech.js';
import { isRacing } from './run.js';
import type { SoloTable } from './solo-table.js';
import { soloWords } from './words.js';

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
  if (!hint) return soloWords.value.allRight;
  if (advising) return describeAdvice(hint.advice, spoken);
  return describeReason(hint.reason) + (spoken ? ` ${describePointer(hint)}` : '');
}

/** A hint stays for as long as the cloth is the one that it was asked about. */
export function useHints<Notes>(table: SoloTable<Notes>, { hand }: Player): Hints {
  const { run } = table;
  const about = `${run.round} ${hand.layout.value}`;
  const [last, setLast] = useState<(ShownHint & { about: string }) | null>(null);
  const shown = isRacing(run) && last?.about === about ? last : null;

  function ask(): void {
    // A third asking goes back to the reason, which is the part that teaches.
    const next = shown
      ? { ...shown, advising: !shown.advising }
      : { about, hint: hint(run.card.pattern, run.set, hand.pieces.value), advising: false };
    table.change((before) => ({ ...before, hinted: true }));
    setLast(next);
    cue('held');
    announce(hintText(next, true));
  }
  return { shown, ask: isRacing(run) ? ask : undefined };
}
