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

export const CHAPTER_LESSONS = {
  'first-steps': msg`Lay your Kumi side by side to copy the card.`,
  mixing: msg`Where two Kumi cross, a new colour appears.`,
  chains: msg`A Kumi can cross one Kumi at each end.`,
  hidden: msg`A Kumi can hide on its own colour.`,
  rings: msg`A chain can go round and meet its own tail.`,
  mirrors: msg`You may turn the picture, but its mirror image is wrong.`,
  mystery: msg`Build what you see. The Kumi left over tell you the rest.`,
  'two-tone': msg`These Kumi can have a different colour at each end.`,
  memory: msg`Look well: the card soon turns face down.`,
  expert: msg`Only one way works. Be ready to take a Kumi back.`,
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
