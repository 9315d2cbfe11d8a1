import type { SetName } from '../../../rules/kumi.js';
import { freshId } from '../../platform/fresh.js';
import { askToPersist } from '../../platform/persist.js';
import { slot } from '../../platform/storage.js';
import {
  deckSlot,
  playable,
  readDeck,
  type Deck,
  type OwnCard,
  type PlayableDeck,
} from './deck.js';

export * from './deck.js';

/** The ids of the decks, newest first. Each deck has a key of its own, so damage stays in one. */
const shelf = slot<readonly string[]>('decks', 1);
const listeners = new Set<() => void>();

/** The player's decks, newest first. */
export function listDecks(): Deck[] {
  return (shelf.read() ?? []).flatMap((id) => readDeck(id) ?? []);
}

/** False while a deck lives only in this page, because the storage refused it. */
export function areDecksSaved(): boolean {
  return shelf.isSaved() && (shelf.read() ?? []).every((id) => deckSlot(id).isSaved());
}

/** The decks that have a card to play, for a mode's list of decks. */
export function playableDecks(): PlayableDeck[] {
  return listDecks()
    .map(playable)
    .filter(({ cards }) => cards.length > 0);
}

export function addDeck(title: string, set: SetName, cards: readonly Omit<OwnCard, 'id'>[]): Deck {
  const own = cards.map(({ name, pattern, level }) => ({ id: freshId(), name, pattern, level }));
  const deck = { id: freshId(), title, set, cards: own };
  putDeck(deck);
  return deck;
}

/** Stores a deck, at a place in the list. */
export function putDeck(deck: Deck, place = 0): void {
  askToPersist();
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
