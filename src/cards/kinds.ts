import type { SetName } from '../rules/kumi.js';
import { EXPERT_SET, LEVELS, type Card, type CardIdea, type CardKind, type Level } from './card.js';
import { expertCards, isExpert } from './expert.js';
import { freshCards } from './generate.js';
import { ideaCards, levelsFor } from './idea-cards.js';
import { asMystery } from './mystery.js';
import { pick, type Random } from './random.js';

/** Which fresh cards to make. Expert cards are all hard, whatever the level. */
export interface Recipe {
  readonly set: SetName;
  readonly level: Level | 'mixed';
  readonly kind?: CardKind | null | undefined;
  readonly idea?: CardIdea | null | undefined;
}

/** A plain card as one of a kind, or `undefined` if it cannot be one. */
export function asKind(card: Card, set: SetName, kind: CardKind, random: Random): Card | undefined {
  if (kind === 'mystery') return asMystery(card, set, random);
  const suits = kind === 'memory' || (card.level === 'hard' && isExpert(card.pattern, set));
  return suits ? { ...card, kind } : undefined;
}

/** The first `most` of some cards that can be of a kind, made so. The others are left out. */
export function ofKind(
  cards: readonly Card[],
  set: SetName,
  kind: CardKind,
  random: Random,
  most: number = Infinity,
): Card[] {
  const made: Card[] = [];
  for (const card of cards) {
    if (made.length >= most) break;
    const changed = asKind(card, set, kind, random);
    if (changed) made.push(changed);
  }
  return made;
}

/** Fresh cards, none a turn or mirror image of another. Mixed ones are easy, medium and hard in turn. */
export async function freshDeck(
  { set, level, kind, idea }: Recipe,
  count: number,
  random: Random,
  onProgress?: (done: number) => void,
): Promise<Card[]> {
  if (kind === 'expert') {
    if (set !== EXPERT_SET) throw new RangeError(`Expert cards are of the ${EXPERT_SET} set`);
    return expertCards(count, random);
  }
  const cards: Card[] = [];
  const adapt = (card: Card): Card | undefined => (kind ? asKind(card, set, kind, random) : card);
  const made = idea
    ? ideaCards(set, idea, levelsFor(idea, level, count), random, adapt)
    : freshCards(set, level, count, random, adapt);
  for (const card of made) {
    cards.push(card);
    onProgress?.(cards.length);
  }
  return cards;
}

/** One fresh card. Unlike the first of a deck, a mixed one may be of any level. */
export async function freshCard(recipe: Recipe, random: Random): Promise<Card> {
  const level = recipe.level === 'mixed' ? pick(LEVELS, random) : recipe.level;
  return pick(await freshDeck({ ...recipe, level }, 1, random), random);
}
