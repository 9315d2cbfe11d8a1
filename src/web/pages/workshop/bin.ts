import { slot } from '../../platform/storage.js';
import {
  changeDeck,
  listDecks,
  putDeck,
  readDeck,
  without,
  type Deck,
  type OwnCard,
} from '../../data/decks/store.js';
import { readDraft, removeDraft, writeDraft, type Draft } from './drafts.js';
import type { StoredDeletion } from './shapes.js';
import { refresh } from '../../data/decks/use-stored.js';

/**
 * Something deleted, with its place in its list. `deck` holds only the cards that went, but for an
 * update it is the whole deck as it was.
 */
export type Deletion =
  | { readonly kind: 'deck' | 'card'; readonly deck: Deck; readonly place: number }
  | { readonly kind: 'update'; readonly deck: Deck; readonly added: readonly { id: string }[] }
  | { readonly kind: 'draft'; readonly draft: Draft };

const KEPT = 20;
/** Format 1 has no updates. */
const bin = slot<readonly StoredDeletion[]>('bin', 2, { 1: (all: StoredDeletion[]) => all });

export function lastDeletion(): Deletion | undefined {
  return bin.read()?.at(-1);
}

export function deleteDeck(id: string): void {
  const deck = readDeck(id);
  if (!deck) return;
  const place = listDecks().findIndex((other) => other.id === id);
  // First, so that a full storage has room for the copy. What another tab has just saved is not in
  // the copy, and stays.
  changeDeck(id, (now) => {
    const cards = without(now.cards, deck.cards);
    return cards.length > 0 ? { ...now, cards } : null;
  });
  remember({ kind: 'deck', deck, place });
}

export function deleteCard(deckId: string, { id }: OwnCard): void {
  const deck = readDeck(deckId);
  const card = deck?.cards.find((other) => other.id === id);
  if (!deck || !card) return;
  changeDeck(deckId, (now) => ({ ...now, cards: without(now.cards, [card]) }));
  remember({ kind: 'card', deck: { ...deck, cards: [card] }, place: deck.cards.indexOf(card) });
}

export function deleteDraft({ id }: Draft): void {
  const draft = readDraft(id);
  if (!draft) return;
  removeDraft(id);
  remember({ kind: 'draft', draft });
}

/** Gives a deck other cards in place of those that it was seen to have. */
export function updateDeck(deck: Deck, cards: readonly OwnCard[]): void {
  swapCards({ ...deck, cards }, deck.cards);
  remember({ kind: 'update', deck, added: without(cards, deck.cards).map(({ id }) => ({ id })) });
}

/** Brings back the last thing deleted, beside whatever has been made since. */
export function undoDeletion(): void {
  const last = lastDeletion();
  if (!last) return;
  forget([last]);
  if (last.kind === 'draft') writeDraft(last.draft);
  else if (last.kind === 'update') swapCards(last.deck, last.added);
  else
    restore(
      last.deck,
      last.kind === 'card' ? last.place : 0,
      last.kind === 'deck' ? last.place : 0,
    );
}

function restore(deck: Deck, inDeck: number, onShelf: number): void {
  const join = (now: Deck): Deck => {
    // A progress file may have brought the same cards back meanwhile.
    const missing = without(deck.cards, now.cards);
    return {
      ...now,
      cards: [...now.cards.slice(0, inDeck), ...missing, ...now.cards.slice(inDeck)],
    };
  };
  putDeck(deck, join, onShelf);
}

/** Stores a deck's cards in place of some others. Any further ones stay, after them. */
function swapCards(deck: Deck, others: readonly { id: string }[]): void {
  putDeck(deck, (now) => ({
    ...now,
    cards: [...deck.cards, ...without(now.cards, [...deck.cards, ...others])],
  }));
}

export function emptyBin(): void {
  forget(bin.read() ?? []);
}

function remember(deletion: Deletion): void {
  const key = keyOf(deletion);
  bin.update((all = []) => [...all.filter((other) => keyOf(other) !== key), deletion].slice(-KEPT));
  refresh();
}

/** By name and not by place, since another tab may have added to the bin. */
function forget(deletions: readonly Deletion[]): void {
  const keys = new Set(deletions.map(keyOf));
  bin.update((all = []) => all.filter((other) => !keys.has(keyOf(other))));
  refresh();
}

/** A card gets a new id whenever it changes, so the ids say all that went. */
function keyOf(deletion: Deletion): string {
  const parts =
    deletion.kind === 'draft' ? [deletion.draft] : [deletion.deck, ...deletion.deck.cards];
  return [deletion.kind, ...parts.map(({ id }) => id)].join();
}
