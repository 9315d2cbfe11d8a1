import type { SetName } from '../../../rules/kumi.js';
import { freshId } from '../../platform/fresh.js';
import { askToPersist } from '../../platform/persist.js';
import { slot, watchStorage } from '../../platform/storage.js';
import {
  deckSlot,
  playable,
  readDeck,
  type Deck,
  type OwnCard,
  type PlayableDeck,
} from './deck.js';

export * from './deck.js';

// Every change here may be run again on what another tab has stored, so each is a pure function of
// the stored value, and names cards by their ids.

/**
 * The ids of the decks, newest first. Each deck has a key of its own, so damage stays in one. An id
 * stays when its deck is deleted, since another tab may be saving a card into that deck.
 */
const shelf = slot<readonly string[]>('decks', 1);
/** The ids that were put on the shelf since the storage last took it. */
const unshelved = new Set<string>();
const listeners = new Set<() => void>();

/** The player's decks, newest first. */
export function listDecks(): Deck[] {
  return (shelf.read() ?? []).flatMap((id) => readDeck(id) ?? []);
}

/** False while a deck, or a change to it, lives only in this page, because the storage refused it. */
export function isDeckSaved(id: string): boolean {
  return deckSlot(id).isSaved() && (shelf.isSaved() || !unshelved.has(id));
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

/** Given the deck that is stored already, and the one that would take its id. */
type Join = (stored: Deck, deck: Deck) => Deck;

/** Stores a deck. A new one goes to a place in the list. */
export function putDeck(deck: Deck, join: Join = () => deck, place = 0): void {
  putDecks([deck], join, place);
}

/** The same for many, with one write for the shelf and one for each deck. */
export function putDecks(decks: readonly Deck[], join: Join, place: number): void {
  askToPersist();
  // First, or a storage that the decks had filled would hold them with no way to find them.
  shelve([...new Set(decks.map(({ id }) => id))], place);
  // The smallest first, so that a storage with little room takes the most.
  const bySize = [...decks].sort((a, b) => a.cards.length - b.cards.length);
  for (const deck of bySize) deckSlot(deck.id).update((now) => (now ? join(now, deck) : deck));
  tell();
}

function shelve(ids: readonly string[], place: number): void {
  const lackedBy = (shelved: readonly string[] = []): string[] => {
    const known = new Set(shelved);
    return ids.filter((id) => !known.has(id));
  };
  const added = lackedBy(shelf.read());
  if (added.length === 0) return;
  if (shelf.isSaved()) unshelved.clear();
  for (const id of added) unshelved.add(id);
  shelf.update((now = []) => [...now.slice(0, place), ...lackedBy(now), ...now.slice(place)]);
}

/** Changes the deck as it is stored now, or deletes it by `null`. False if it is gone. */
export function changeDeck(id: string, change: (deck: Deck) => Deck | null): boolean {
  const isThere = readDeck(id) !== undefined;
  if (isThere) deckSlot(id).update((now) => (now ? change(now) : null));
  tell();
  return isThere;
}

/** The cards that are not among some others. */
export function without(cards: readonly OwnCard[], others: readonly { id: string }[]): OwnCard[] {
  const ids = new Set(others.map(({ id }) => id));
  return cards.filter(({ id }) => !ids.has(id));
}

/** Calls back when this tab or another may have changed a deck. Gives a function that stops it. */
export function watchDecks(listener: () => void): () => void {
  listeners.add(listener);
  const stop = watchStorage(listener);
  return () => {
    listeners.delete(listener);
    stop();
  };
}

function tell(): void {
  for (const listener of listeners) listener();
}
