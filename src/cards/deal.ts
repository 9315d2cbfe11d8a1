import type { SetName } from '../rules/kumi.js';
import type { Pattern } from '../rules/pattern.js';
import { builtInDeck } from './built-in.js';
import {
  EXPERT_SET,
  levelWith,
  type Card,
  type CardIdea,
  type CardKind,
  type Level,
} from './card.js';
import { likenessOf } from './likeness.js';
import { unseenFirst } from './order.js';
import { seededRandom, shuffle, type Random } from './random.js';

/** Which cards are played, in any mode. Every field added here is optional, as saves hold it. */
export interface CardChoice {
  readonly set: SetName;
  readonly level: Level | 'mixed';
  /** Newly made cards, in the place of the built-in ones. */
  readonly fresh?: boolean;
  /** One of the player's own decks, which then decides the set and the levels. */
  readonly deckId?: string | null;
  /** A variant (V1 to V3). Without one, the cards are the rulebook's. */
  readonly kind?: CardKind | null;
  /** What every card is to need. Such cards are always fresh. */
  readonly idea?: CardIdea | null;
}

/** A choice with its own deck, if it has one, looked up. */
export interface CardSource extends Omit<CardChoice, 'deckId'> {
  readonly deck?: readonly Card[] | undefined;
}

/** As many as a built-in deck holds. */
const FRESH_DECK = 50;

/** Cards beyond those that decide a match, so that a void card does not come straight back. */
const SPARE = 3;

/**
 * A source as it is dealt. Expert cards are hard and two-tone (V1), whatever else was chosen, so an
 * own deck of the classic set is played as it is. Neither takes an idea, which elsewhere raises a
 * level that is too easy for it.
 */
export function settled<Source extends CardSource>(source: Source): Source {
  const { idea, level, deck, kind } = source;
  if (idea && (deck || kind === 'expert')) return settled({ ...source, idea: null });
  if (idea)
    return { ...source, fresh: true, level: level === 'mixed' ? level : levelWith(idea, level) };
  if (kind !== 'expert') return source;
  if (deck) return source.set === EXPERT_SET ? source : { ...source, kind: null };
  return { ...source, set: EXPERT_SET, level: 'hard', fresh: true };
}

/**
 * The cards of a source in their own order, without those that cannot be of its kind. `count` is
 * how many fresh ones to make. A deck's Mystery cards always cover the same cells.
 */
export async function cardsOf(
  source: CardSource,
  random: Random,
  count = FRESH_DECK,
): Promise<readonly Card[]> {
  const { set, level, fresh, deck, kind, idea } = settled(source);
  if (fresh && !deck) {
    if (!kind && !idea)
      return (await import('./generate.js')).generateCards(set, level, count, random);
    return (await import('./kinds.js')).freshDeck({ set, level, kind, idea }, count, random);
  }
  const cards =
    deck ?? (await builtInDeck(set)).filter((card) => level === 'mixed' || card.level === level);
  if (!kind) return cards;
  const { asKind } = await import('./kinds.js');
  return cards.flatMap((card) => asKind(card, set, kind, seededRandom(card.pattern)) ?? []);
}

/**
 * The shuffled cards for one match (R8), of the set that `settled` gives. A deck with fewer than
 * `needed` is filled up (J10). Cards whose patterns were `seen` lately come last.
 */
export async function dealFrom(
  source: CardSource,
  random: Random,
  needed = 0,
  seen: readonly Pattern[] = [],
): Promise<Card[]> {
  const { set, fresh, deck, kind } = settled(source);
  const count = needed > 0 ? needed + SPARE : FRESH_DECK;
  const ordered = (cards: readonly Card[]): Card[] => unseenFirst(shuffle(cards, random), seen);
  if (fresh && !deck) return ordered(await cardsOf(source, random, count));

  const cards = await cardsOf({ ...source, kind: null }, random);
  if (!kind) {
    return ordered(cards.length < needed ? await filledUp({ set, cards }, needed, random) : cards);
  }
  const { freshDeck, ofKind } = await import('./kinds.js');
  const made = ofKind(ordered(cards), set, kind, random, count);
  const missing = needed - made.length;
  if (missing <= 0) return made;
  const spare =
    kind === 'expert'
      ? await freshDeck({ set, level: 'hard', kind }, missing, random)
      : ofKind(await sparesFor(set, cards, random), set, kind, random, missing);
  return ordered([...made, ...spare]);
}

/** The cards, then built-in ones up to `needed`. */
export async function filledUp(
  { set, cards }: { readonly set: SetName; readonly cards: readonly Card[] },
  needed: number,
  random: Random,
): Promise<Card[]> {
  const spare = await sparesFor(set, cards, random);
  return [...cards, ...spare.slice(0, Math.max(0, needed - cards.length))];
}

/** Built-in cards that repeat none of these, even turned or mirrored. Their levels come first. */
async function sparesFor(set: SetName, cards: readonly Card[], random: Random): Promise<Card[]> {
  const own = new Set(cards.map(({ pattern }) => likenessOf(pattern)));
  const levels = new Set(cards.map(({ level }) => level));
  return shuffle(await builtInDeck(set), random)
    .filter(({ pattern }) => !own.has(likenessOf(pattern)))
    .sort((a, b) => Number(levels.has(b.level)) - Number(levels.has(a.level)));
}
