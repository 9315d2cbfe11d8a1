import { mixedCount, type Pattern } from '../rules/pattern.js';
import type { Card } from './card.js';

/** Enough to remember both built-in decks whole. */
const MOST_SEEN = 120;

/** The patterns seen lately, the latest last, with one more. */
export function withSeen(seen: readonly Pattern[], pattern: Pattern): Pattern[] {
  return [...seen.filter((other) => other !== pattern), pattern].slice(-MOST_SEEN);
}

/** The cards not seen lately, in the order given, and then the others from the longest ago. */
export function unseenFirst(cards: readonly Card[], seen: readonly Pattern[]): Card[] {
  const places = new Map(seen.map((pattern, index) => [pattern, index]));
  const placeOf = ({ pattern }: Card): number => places.get(pattern) ?? -1;
  return [...cards].sort((a, b) => placeOf(a) - placeOf(b));
}

/** For a first match: the same cards, opened by the first of them that needs a mix. */
export function mixFirst(cards: readonly Card[]): Card[] {
  const first = cards.find(({ pattern }) => mixedCount(pattern) > 0);
  return first ? [first, ...cards.filter((card) => card !== first)] : [...cards];
}
