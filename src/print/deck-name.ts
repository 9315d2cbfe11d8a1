import type { Card } from '../cards/card.js';
import { writeListed } from '../cards/listed.js';
import { checksum } from '../cards/random.js';
import type { SetName } from '../rules/kumi.js';
import { KIND_LABELS, LEVEL_LABELS, SET_LABELS } from '../text/labels.js';
import type { Say } from '../text/translator.js';

export interface NumberedCard extends Card {
  /** Its place in the whole deck, from 1, whichever other cards are printed with it. */
  readonly number: number;
}

/** The cards of a PDF. */
export interface PrintedDeck {
  readonly set: SetName;
  readonly title?: string | null;
  readonly cards: readonly NumberedCard[];
}

/**
 * Such as `3F9A-C21B`, from all that an answer key depends on, and from no name or language. It is
 * on people's paper, so it must never change.
 */
export function codeOf({ set, cards }: PrintedDeck): string {
  const text = [set, ...cards.map((card) => `${card.number} ${writeListed(card)}`)].join(' ');
  const digits = checksum(text).toString(16).toUpperCase().padStart(8, '0');
  return `${digits.slice(0, 4)}-${digits.slice(4)}`;
}

/** For a deck with no title: its set, and the level and kind that all its cards share. */
export function describeDeck(say: Say, { set, cards }: PrintedDeck): string {
  const [first] = cards;
  const level = cards.every((card) => card.level === first?.level) ? first?.level : undefined;
  return [SET_LABELS[set], level && LEVEL_LABELS[level], first?.kind && KIND_LABELS[first.kind]]
    .flatMap((label) => (label ? say(label) : []))
    .join(' · ');
}

/** What heads every page. Sheets with the same name have the same cards under the same numbers. */
export function nameOfDeck(say: Say, deck: PrintedDeck): string {
  return `${deck.title ?? describeDeck(say, deck)} · ${codeOf(deck)}`;
}
