import type { Card, Level } from '../../cards/card.js';
import type { SetName } from '../../rules/kumi.js';
import type { Pattern } from '../../rules/pattern.js';
import { freshId } from '../app/fresh.js';
import { slot, type Slot } from '../app/storage.js';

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

/** The ids of the decks, newest first. Each deck has a key of its own, so damage stays in one. */
const shelf = slot<readonly string[]>('decks', 1);
const deckSlot = (id: string): Slot<Deck> => slot(`deck.${id}`, 1);
const listeners = new Set<() => void>();

export function readDeck(id: string): Deck | undefined {
  return deckSlot(id).read();
}

/** The player's decks, newest first. */
export function listDecks(): Deck[] {
  return (shelf.read() ?? []).flatMap((id) => readDeck(id) ?? []);
}

export function playableDeck(id: string): PlayableDeck | undefined {
  const deck = readDeck(id);
  return deck && playable(deck);
}

/** The decks that have a card to play, for a mode's list of decks. */
export function playableDecks(): PlayableDeck[] {
  return listDecks()
    .map(playable)
    .filter(({ cards }) => cards.length > 0);
}

export function playable(deck: Deck): PlayableDeck {
  const cards = deck.cards.flatMap(({ name, pattern, level }) =>
    level ? [{ name, pattern, level }] : [],
  );
  return { ...deck, cards };
}

export function addDeck(title: string, set: SetName, cards: readonly Omit<OwnCard, 'id'>[]): Deck {
  const own = cards.map(({ name, pattern, level }) => ({ id: freshId(), name, pattern, level }));
  const deck = { id: freshId(), title, set, cards: own };
  putDeck(deck);
  return deck;
}

/** Stores a deck, at a place in the list. */
export function putDeck(deck: Deck, place = 0): void {
  deckSlot(deck.id).write(deck);
  shelf.update((ids = []) => {
    const others = ids.filter((id) => id !== deck.id);
    return [...others.slice(0, place), deck.id, ...others.slice(place)];
  });
  tell();
}

/** Changes the deck as it is stored now, so that another tab's work is kept. False if it is gone. */
export function changeDeck(id: string, change: (deck: Deck) => Deck): boolean {
  const deck = readDeck(id);
  if (deck) deckSlot(id).update((now = deck) => change(now));
  tell();
  return deck !== undefined;
}

export function removeDeck(id: string): void {
  shelf.update((ids = []) => ids.filter((other) => other !== id));
  deckSlot(id).remove();
  tell();
}

/** Calls back when this tab or another may have changed a deck. Gives a function that stops it. */
export function watchDecks(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

function tell(): void {
  for (const listener of listeners) listener();
}
