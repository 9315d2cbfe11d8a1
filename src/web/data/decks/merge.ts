import { DECK_LIMITS } from '../../../cards/deck-fault.js';
import type { SetName } from '../../../rules/kumi.js';
import { freshId } from '../../platform/fresh.js';
import { addDeck, changeDeck, listDecks, putDecks, type Deck, type OwnCard } from './store.js';

// Ways to bring cards in that, done twice, are the same as once.

type Content = Omit<OwnCard, 'id'>;

/** A deck from a file or a link. */
export interface Arrival {
  readonly title: string;
  readonly set: SetName;
  readonly cards: readonly Content[];
  /** It came with no title, and has the game's stand-in, which says nothing of what it is. */
  readonly isUntitled?: boolean;
}

/** What `keepDeck` puts after a title that is taken, and a browser after a file's name. */
const NUMBER = / ?\(\d+\)$/;

/** Stores a new deck under a title that no other has, unless it is there already. Gives its id. */
export function keepDeck(arrival: Arrival): string {
  const decks = listDecks();
  const same = decks.find((deck) => isCopy(deck, arrival));
  return (same ?? addDeck(freeTitle(arrival.title, decks), arrival.set, arrival.cards)).id;
}

/** The deck of which an arrival may be another version: one with its title, but other cards. */
export function namesakeOf(arrival: Arrival): Deck | undefined {
  const decks = listDecks();
  if (decks.some((deck) => isCopy(deck, arrival))) return undefined;
  const patterns = new Set(arrival.cards.map(({ pattern }) => pattern));
  const namesakes = decks.filter(
    ({ title, set, cards }) =>
      set === arrival.set &&
      stemOf(title) === stemOf(arrival.title) &&
      (!arrival.isUntitled || cards.some(({ pattern }) => patterns.has(pattern))),
  );
  return namesakes.find(({ title }) => isSameText(title, arrival.title)) ?? namesakes[0];
}

function stemOf(title: string): string {
  return title.normalize().toLowerCase().replace(NUMBER, '');
}

/** Some cards as a deck's own. Those that it has already keep their ids. */
export function asCardsOf(deck: Deck, cards: readonly Content[]): OwnCard[] {
  const own = new Map<string, OwnCard[]>();
  for (const card of [...deck.cards].reverse()) {
    const alike = own.get(faceOf(card)) ?? [];
    alike.push(card);
    own.set(faceOf(card), alike);
  }
  return cards.map(
    ({ name, pattern, level }) =>
      own.get(faceOf({ name, pattern }))?.pop() ?? { id: freshId(), name, pattern, level },
  );
}

/** Adds to a deck the cards that it lacks. False if the deck is gone. */
export function addCards(deckId: string, cards: readonly OwnCard[]): boolean {
  return changeDeck(deckId, (now) => joined(now, { cards }));
}

/** Adds another browser's decks, and takes nothing away. Tells whether anything was new. */
export function mergeDecks(decks: readonly Deck[]): boolean {
  const here = new Map(listDecks().map((deck) => [deck.id, deck]));
  const contents = new Set([...here.values()].map(contentOf));
  const news = decks.flatMap((deck) => {
    const own = here.get(deck.id);
    if (own?.set === deck.set) return lacking(own, deck.cards).length > 0 ? [deck] : [];
    return contents.has(contentOf(deck)) ? [] : [{ ...deck, id: own ? freshId() : deck.id }];
  });
  if (news.length > 0) putDecks(news, joined, Infinity);
  return news.length > 0;
}

function joined(deck: Deck, { cards }: Pick<Deck, 'cards'>): Deck {
  return { ...deck, cards: [...deck.cards, ...lacking(deck, cards)] };
}

function isCopy(deck: Deck, arrival: Arrival): boolean {
  const titles = [deck.title, deck.title.replace(NUMBER, '')];
  return (
    titles.some((title) => isSameText(title, arrival.title)) &&
    contentOf({ ...deck, title: arrival.title }) === contentOf(arrival)
  );
}

function freeTitle(wanted: string, decks: readonly Deck[]): string {
  const taken = new Set(decks.map(({ title }) => title.normalize()));
  let title = wanted;
  for (let number = 2; taken.has(title.normalize()); number++) {
    const end = ` (${number})`;
    title =
      Array.from(wanted)
        .slice(0, DECK_LIMITS.text - end.length)
        .join('') + end;
  }
  return title;
}

/** A deck file's reader composes accents, which may have been typed apart. */
function isSameText(a: string, b: string): boolean {
  return a.normalize() === b.normalize();
}

function lacking(deck: Deck, cards: readonly OwnCard[]): OwnCard[] {
  const known = new Set(deck.cards.flatMap((card) => [card.id, faceOf(card)]));
  return cards.filter((card) => !known.has(card.id) && !known.has(faceOf(card)));
}

function faceOf({ name, pattern }: Omit<Content, 'level'>): string {
  return JSON.stringify([name?.normalize(), pattern]);
}

function contentOf(deck: Arrival): string {
  return JSON.stringify([deck.title, deck.set, deck.cards.map(faceOf)]);
}
