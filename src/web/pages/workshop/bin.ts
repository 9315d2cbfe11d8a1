import { slot } from '../../platform/storage.js';
import {
  changeDeck,
  listDecks,
  putDeck,
  readDeck,
  removeDeck,
  type Deck,
  type OwnCard,
} from '../../data/decks/store.js';
import { removeDraft, writeDraft, type Draft } from './drafts.js';
import type { StoredDeletion } from './shapes.js';
import { refresh } from '../../data/decks/use-stored.js';

/** Something deleted, with its place in its list. `deck` holds only the cards that went. */
export type Deletion =
  | { readonly kind: 'deck' | 'card'; readonly deck: Deck; readonly place: number }
  | { readonly kind: 'draft'; readonly draft: Draft };

const KEPT = 20;
const bin = slot<readonly StoredDeletion[]>('bin', 1);

export function lastDeletion(): Deletion | undefined {
  return bin.read()?.at(-1);
}

export function deleteDeck(id: string): void {
  const deck = readDeck(id);
  if (!deck) return;
  const place = listDecks().findIndex((other) => other.id === id);
  // First, so that a full storage has room for the copy.
  removeDeck(id);
  remember({ kind: 'deck', deck, place });
}

export function deleteCard(deckId: string, { id }: OwnCard): void {
  const deck = readDeck(deckId);
  const card = deck?.cards.find((other) => other.id === id);
  if (!deck || !card) return;
  changeDeck(deckId, (now) => ({ ...now, cards: now.cards.filter((other) => other.id !== id) }));
  remember({ kind: 'card', deck: { ...deck, cards: [card] }, place: deck.cards.indexOf(card) });
}

export function deleteDraft(draft: Draft): void {
  removeDraft(draft.id);
  remember({ kind: 'draft', draft });
}

/** Brings back the last thing deleted, beside whatever has been made since. */
export function undoDeletion(): void {
  const last = lastDeletion();
  if (!last) return;
  bin.update((before = []) => before.slice(0, -1));
  if (last.kind === 'draft') writeDraft(last.draft);
  else restore(last);
}

function restore({ kind, deck, place }: Exclude<Deletion, { kind: 'draft' }>): void {
  const at = kind === 'card' ? place : 0;
  const isStored = changeDeck(deck.id, (now) => {
    // A progress file may have brought the same cards back meanwhile.
    const ids = new Set(now.cards.map(({ id }) => id));
    const missing = deck.cards.filter(({ id }) => !ids.has(id));
    return { ...now, cards: [...now.cards.slice(0, at), ...missing, ...now.cards.slice(at)] };
  });
  if (!isStored) putDeck(deck, kind === 'deck' ? place : 0);
}

export function emptyBin(): void {
  bin.remove();
  refresh();
}

function remember(deletion: Deletion): void {
  bin.update((before = []) => [...before, deletion].slice(-KEPT));
  refresh();
}
