import type { SetName } from '../rules/kumi.js';
import type { Pattern } from '../rules/pattern.js';
import { CARD_IDEAS, LEVELS, type Card } from './card.js';
import { ideasOf, type Idea } from './ideas.js';
import { chapterCards, CHAPTERS } from './journey.js';
import { freshCard } from './kinds.js';
import { likenessOf } from './likeness.js';
import { pick, type Random } from './random.js';

/** So many tries in a row for a new card mean that next to none is left. */
const PATIENCE = 50;

/** The cards that a lesson shows: those of the journey's chapter, the easiest first. */
export async function lessonCards(idea: Idea): Promise<{ set: SetName; cards: readonly Card[] }> {
  const { cards } = await chapterCards(idea);
  return { set: CHAPTERS[idea].set, cards };
}

/**
 * Different cards that all need an idea, the easiest first. The lesson's own are taken first, then
 * those of its chapter's race, then fresh ones of the same kind and levels. None is a turn or
 * mirror image of one that was `had`, while there are others.
 */
export async function cardsForIdea(
  idea: Idea,
  count: number,
  random: Random,
  had: readonly Pattern[] = [],
): Promise<{ set: SetName; cards: Card[] }> {
  const { set } = CHAPTERS[idea];
  const chapter = await chapterCards(idea);
  const own = [...chapter.cards, ...chapter.race];
  const old = new Set([...new Set(had)].map(likenessOf));
  const chosen = new Map<Pattern, Card>();
  const offer = (card: Card): boolean => {
    const likeness = likenessOf(card.pattern);
    if (old.has(likeness) || chosen.has(likeness)) return false;
    chosen.set(likeness, card);
    return true;
  };

  for (const card of own) if (chosen.size < count) offer(card);
  for (let misses = 0; chosen.size < count;) {
    const { level, kind } = pick(own, random);
    const recipe = { set, level, kind, idea: CARD_IDEAS.find((known) => known === idea) };
    const card = await freshCard(recipe, random);
    if (!ideasOf(card, set).includes(idea)) continue;
    misses = offer(card) ? 0 : misses + 1;
    if (misses === PATIENCE) old.clear();
  }
  const cards = [...chosen.values()];
  return { set, cards: cards.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level)) };
}
