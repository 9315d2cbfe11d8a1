import type { SetName } from '../../../rules/kumi.js';
import { freshId } from '../../platform/fresh.js';
import { addDeck, changeDeck, listDecks, putDeck, type Deck, type OwnCard } from './store.js';

// Ways to bring cards in that, done twice, are the same as once.

type Content = Omit<OwnCard, 'id'>;

/** Stores a new deck, unless one with the same title and cards is there already. Gives its id. */
export function keepDeck(title: string, set: SetName, cards: readonly Content[]): string {
  const content = contentOf({ title, set, cards });
  const same = listDecks().find((other) => contentOf(other) === content);
  return (same ?? addDeck(title, set, cards)).id;
}

/** Adds to a deck the cards that it lacks. False if the deck is gone. */
export function addCards(deckId: string, cards: readonly OwnCard[]): boolean {
  return changeDeck(deckId, (now) => ({ ...now, cards: [...now.cards, ...lacking(now, cards)] }));
}

/** Adds another browser's decks, and takes nothing away. Tells whether anything was new. */
export function mergeDecks(decks: readonly Deck[]): boolean {
  const here = new Map(listDecks().map((deck) => [deck.id, deck]));
  const contents = new Set([...here.values()].map(contentOf));
  let added = false;
  for (const deck of decks) {
    const own = here.get(deck.id);
    if (own?.set === deck.set) {
      if (lacking(own, deck.cards).length === 0) continue;
      addCards(own.id, deck.cards);
    } else {
      if (contents.has(contentOf(deck))) continue;
      putDeck({ ...deck, id: own ? freshId() : deck.id }, Infinity);
    }
    added = true;
  }
  return added;
}

function lacking(deck: Deck, cards: readonly OwnCard[]): OwnCard[] {
  const known = new Set(deck.cards.flatMap((card) => [card.id, faceOf(card)]));
  return cards.filter((card) => !known.has(card.id) && !known.has(faceOf(card)));
}

function faceOf({ name, pattern }: Content): string {
  return JSON.stringify([name, pattern]);
}

function contentOf(deck: { title: string; set: SetName; cards: readonly Content[] }): string {
  return JSON.stringify([deck.title, deck.set, deck.cards.map(faceOf)]);
}
