// One deck, as a match reads it. The shelf and all that changes it are in `store.ts`.
import type { Card, Level } from '../../../cards/card.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';
import { slot, type Slot } from '../../platform/storage.js';
import type { StoredDeck } from './shapes.js';

/** A card of the player's own. One that cannot be built yet has no level. */
export interface OwnCard {
  readonly id: string;
  readonly name: string | null;
  readonly pattern: Pattern;
  readonly level: Level | null;
}

export interface Deck {
  readonly id: string;
  /** Never empty. It is users' text: show it as text. */
  readonly title: string;
  readonly set: SetName;
  readonly cards: readonly OwnCard[];
}

/** A deck without the cards that cannot be built. It may have none left. */
export interface PlayableDeck extends Omit<Deck, 'cards'> {
  readonly cards: Card[];
}

/** A deleted deck is `null`, so that deleting is a change like any other, which two tabs can join. */
export const deckSlot = (id: string): Slot<StoredDeck | null> =>
  slot(`deck.${id}`, 2, { 1: (deck: StoredDeck) => deck });

export function readDeck(id: string): Deck | undefined {
  return deckSlot(id).read() ?? undefined;
}

export function playableDeck(id: string): PlayableDeck | undefined {
  const deck = readDeck(id);
  return deck && playable(deck);
}

export function playable(deck: Deck): PlayableDeck {
  const cards = deck.cards.flatMap(({ name, pattern, level }, index) =>
    level ? [{ name, pattern, level, ownNumber: index + 1 }] : [],
  );
  return { ...deck, cards };
}
