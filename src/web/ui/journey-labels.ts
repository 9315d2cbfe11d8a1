import { msg, t } from '@lingui/core/macro';
import { IDEA_LABELS } from '../../text/labels.js';
import { say } from '../platform/i18n.js';

export const CHAPTER_LABELS = {
  'first-steps': msg`First steps`,
  ...IDEA_LABELS,
  mystery: msg`Mystery`,
  'two-tone': msg`Two-tone`,
  memory: msg`Memory`,
  expert: msg`One way only`,
};

/** A stop of the journey: one of a chapter's cards, or after them its race. */
interface Place {
  readonly chapter: {
    readonly name: keyof typeof CHAPTER_LABELS;
    readonly cards: readonly unknown[];
  };
  readonly stop: number;
}

/** "Chains, card 3 of 8" */
export function placeName({ chapter: { name, cards }, stop }: Place): string {
  const chapter = say(CHAPTER_LABELS[name]);
  return stop < cards.length
    ? t`${chapter}, card ${{ number: stop + 1 }} of ${{ of: cards.length }}`
    : t`${chapter}, the race`;
}
