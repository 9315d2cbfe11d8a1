import { builtInDeck } from '../../../../cards/built-in.js';
import { LEVELS, type Card, type Level } from '../../../../cards/card.js';
import { freshCards, MAX_GENERATED } from '../../../../cards/generate.js';
import type { Idea } from '../../../../cards/ideas.js';
import { cardsForIdea } from '../../../../cards/lessons.js';
import { likenessOf } from '../../../../cards/likeness.js';
import { unseenFirst } from '../../../../cards/order.js';
import { shuffle, type Random } from '../../../../cards/random.js';
import type { Homework } from '../../../../protocol/class.js';
import type { SetName } from '../../../../rules/kumi.js';
import type { Pattern } from '../../../../rules/pattern.js';

export type Source =
  | { readonly kind: 'lesson'; readonly idea: Idea }
  | { readonly kind: 'level'; readonly level: Level | 'mixed'; readonly set: SetName }
  | { readonly kind: 'own'; readonly set: SetName; readonly cards: readonly Card[] };

export type Dealt = Pick<Homework, 'topic' | 'set' | 'cards'>;

/**
 * The cards of one homework, keeping clear of those that were `had`, the latest last. Only an own
 * deck can run out: it gives no more than it has, and begins again with those had longest ago.
 */
export async function dealHomework(
  source: Source,
  count: number,
  had: readonly Pattern[],
  random: Random,
): Promise<Dealt> {
  if (source.kind === 'lesson') {
    return { topic: source, ...(await cardsForIdea(source.idea, count, random, had)) };
  }
  const { set } = source;
  if (source.kind === 'own') {
    // What a teacher typed may hold a child's name (K2).
    const cards = unseenFirst(source.cards, had).map((card) => ({ ...card, name: null }));
    return { topic: { kind: 'own' }, set, cards: cards.slice(0, count) };
  }

  const { level } = source;
  const taken = new Set([...new Set(had)].map(likenessOf));
  const cards: Card[] = [];
  const themes = (await builtInDeck(set)).filter(
    (card) => level === 'mixed' || card.level === level,
  );
  for (const supply of [shuffle(themes, random), freshCards(set, level, MAX_GENERATED, random)]) {
    if (cards.length === count) break;
    for (const card of supply) {
      const likeness = likenessOf(card.pattern);
      if (!taken.has(likeness)) cards.push(card);
      taken.add(likeness);
      if (cards.length === count) break;
    }
  }
  cards.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  return { topic: { kind: 'level', level }, set, cards };
}

/** The cards of the homework that went to one of `pupils`, and still stands. */
export function cardsSet(homework: readonly Homework[], pupils: readonly number[]): Pattern[] {
  return homework
    .filter((one) => !one.withdrawn && one.pupils.some((n) => pupils.includes(n)))
    .flatMap(({ cards }) => cards.map(({ pattern }) => pattern));
}
