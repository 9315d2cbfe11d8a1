import type { Face } from '../rules/face.js';
import type { SetName } from '../rules/kumi.js';
import type { Pattern } from '../rules/pattern.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** The variants V1 to V3. A card of the rulebook's game has no kind. */
export const CARD_KINDS = ['expert', 'mystery', 'memory'] as const;

export type CardKind = (typeof CARD_KINDS)[number];

/**
 * The journey's ideas by which cards can be chosen. Its other four are a set and the variants,
 * which are chosen as such.
 */
export const CARD_IDEAS = ['mixing', 'chains', 'hidden', 'rings', 'mirrors'] as const;

export type CardIdea = (typeof CARD_IDEAS)[number];

/** The level, or the next that has cards with the idea: the grade counts chains, stacks and rings. */
export function levelWith(idea: CardIdea, level: Level): Level {
  if (idea === 'rings') return 'hard';
  return level === 'easy' && (idea === 'chains' || idea === 'hidden') ? 'medium' : level;
}

/** Every Expert card is of this set (V1). */
export const EXPERT_SET = 'two-tone' satisfies SetName;

/** A Memory card lies face down after this many milliseconds (V3). */
export const MEMORY_SHOWN = 8_000;

/** A Theme card that can be built. A Mystery card is a secret: show it through `shownCard`. */
export interface Card {
  readonly name: string | null;
  /** The whole pattern, whatever is covered. */
  readonly pattern: Pattern;
  readonly level: Level;
  /**
   * On a player's own card only: its place in their deck, from 1. Cards that cannot be built count
   * too, so that every screen gives it the same number. An own card's name is never translated.
   */
  readonly ownNumber?: number;
  readonly kind?: CardKind;
  /** On a Mystery card only: the pattern with its covered cells. */
  readonly face?: Face;
}

/** A best time and stars are for a card that can come back. */
export function keepsRecord({ name }: Card): boolean {
  return name !== null;
}

/** What a player may know of a card until its round ends. */
export interface ShownCard extends Omit<Card, 'pattern' | 'face'> {
  readonly pattern: Face;
}

/** A Mystery card loses its covered colours, and its name, which could give them away (V2). */
export function shownCard(card: Card): ShownCard {
  return card.face ? { name: null, pattern: card.face, level: card.level, kind: 'mystery' } : card;
}
