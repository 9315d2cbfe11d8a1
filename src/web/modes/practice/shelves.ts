import { CARD_KINDS, LEVELS, type Card, type CardKind, type Level } from '../../../cards/card.js';
import { cardsOf, type CardSource } from '../../../cards/deal.js';
import { seededRandom } from '../../../cards/random.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';
import { cardKey, FRESH, type CardRecord, type Progress } from '../../data/progress/progress.js';

/** A deck as practice plays it. */
export interface PracticeDeck {
  readonly set: SetName;
  readonly cards: readonly Card[];
  /** Card `N` is played at `#/practice/PATH/N`, and as a variant at `#/practice/PATH/N/KIND`. */
  readonly path: string;
}

/** A card of a deck, with its place there from 1. */
export interface Numbered {
  readonly card: Card;
  readonly number: number;
}

/** One place in the album. */
export interface Entry {
  /** That of its record, whether it has one yet or not. */
  readonly key: string;
  readonly card: Pick<Card, 'name' | 'pattern' | 'kind' | 'ownNumber' | 'face'>;
  readonly record: CardRecord | undefined;
  /** A card of no deck has neither, and cannot be played again from here. */
  readonly number?: number;
  readonly route?: string;
}

export interface Shelf {
  readonly name: Level | CardKind | 'fresh';
  readonly entries: readonly Entry[];
}

export function routeOf({ path }: PracticeDeck, number: number, kind?: CardKind): string {
  return ['practice', path, number, kind ?? []].flat().join('/');
}

/** The cards of a deck that can be of a kind, made so, from the number `from` on. */
export async function* cardsAs(
  { set, cards }: PracticeDeck,
  kind: CardKind | null | undefined,
  from = 1,
): AsyncGenerator<Numbered, undefined> {
  for (const [i, plain] of cards.slice(from - 1).entries()) {
    const source = { set, level: 'mixed', deck: [plain], kind: kind ?? null } as const;
    const [card] = await cardsOf(source, seededRandom(plain.pattern));
    if (card) yield { card, number: from + i };
  }
}

/** The cards of a deck that a source deals. Fresh cards are of no deck. */
export async function chosenCards(deck: PracticeDeck, source: CardSource): Promise<Numbered[]> {
  if (source.fresh && !source.deck) return [];
  const level = source.deck ? 'mixed' : source.level;
  const chosen: Numbered[] = [];
  for await (const one of cardsAs(deck, source.kind)) {
    if ([one.card.level, 'mixed'].includes(level)) chosen.push(one);
  }
  return chosen;
}

/** The chosen cards, built or not, by level. */
export function deckShelves(
  deck: PracticeDeck,
  chosen: readonly Numbered[],
  { cards }: Progress,
): Shelf[] {
  const entryOf = ({ card, number }: Numbered): Entry => {
    const key = cardKey(deck.set, card);
    return { key, card, number, record: cards[key], route: routeOf(deck, number, card.kind) };
  };
  return LEVELS.map((name) => ({
    name,
    entries: chosen.filter(({ card }) => card.level === name).map(entryOf),
  })).filter(({ entries }) => entries.length > 0);
}

/**
 * The variants and fresh cards that have been built and are not `shown` already, the latest first.
 * With an own deck they are only its cards, and with a kind only those of that kind.
 */
export function otherShelves(
  deck: PracticeDeck,
  source: CardSource,
  shown: readonly Entry[],
  { cards }: Progress,
): Shelf[] {
  const keys = new Set(shown.map(({ key }) => key));
  const entries = Object.entries(cards)
    .sort(([, a], [, b]) => b.at - a.at)
    .flatMap(([key, record]): Entry[] => {
      const [set, pattern, ...words] = key.split(' ');
      const kind = CARD_KINDS.find((name) => words.includes(name));
      if (words.length === 0 || keys.has(key) || (source.kind && kind !== source.kind)) return [];
      const mayBeInDeck = set === deck.set && !key.endsWith(FRESH);
      const index = mayBeInDeck ? deck.cards.findIndex((card) => card.pattern === pattern) : -1;
      const [plain, number] = [deck.cards[index], index + 1];
      const card = { name: null, pattern: pattern as Pattern, ...plain, ...(kind && { kind }) };
      if (plain) return [{ key, card, record, number, route: routeOf(deck, number, kind) }];
      return source.deck ? [] : [{ key, card, record }];
    });
  return ['fresh' as const, ...CARD_KINDS]
    .map((name) => ({
      name,
      entries: entries.filter(({ card }) => (card.kind ?? 'fresh') === name),
    }))
    .filter((shelf) => shelf.entries.length > 0);
}

/** The first picture that is still dark, or else the first that lacks a star. */
export function nextIn(entries: readonly Entry[]): Entry | undefined {
  return entries.find(({ record }) => !record) ?? entries.find(({ record }) => record?.stars !== 3);
}
