import { setImmediate } from 'node:timers/promises';
import { LEVELS, type Card } from '../../../cards/card.js';
import { dealFrom, settled, type CardSource } from '../../../cards/deal.js';
import type { Idea } from '../../../cards/ideas.js';
import { cardsForIdea } from '../../../cards/lessons.js';
import { likenessOf } from '../../../cards/likeness.js';
import type { Random } from '../../../cards/random.js';
import type { Pattern } from '../../../rules/pattern.js';
import { dealOwnFirst } from '../../room/deal.js';

/** Fresh cards are made this many at a time, since other rooms are racing meanwhile. */
const AT_A_TIME = 3;
/** Each takes the place of a card whose round was void. */
const SPARES = 3;

/** A party's cards in the order of play, and then its spares. Those `seen` lately are dealt last. */
export async function dealParty(
  source: CardSource,
  count: number,
  rising: boolean,
  random: Random,
  seen: readonly Pattern[] = [],
): Promise<Card[]> {
  const { deck, level, fresh } = settled(source);
  const inOrder = (cards: Card[]): Card[] => {
    const played = cards.slice(0, count);
    return [...(rising ? played.sort(byLevel) : played), ...cards.slice(count, count + SPARES)];
  };
  if (deck) {
    const cards = await dealOwnFirst(source, random, count, seen);
    return inOrder(cards);
  }
  const levels = rising ? LEVELS : [level];
  const dealt = new Map<string, Card>();
  for (const [i, each] of levels.entries()) {
    const goal =
      i === levels.length - 1 ? count + SPARES : Math.round((count * (i + 1)) / levels.length);
    // A deck of one level is filled up from the others, so it may offer a card that is dealt.
    while (dealt.size < goal) {
      const wanted = fresh ? Math.min(AT_A_TIME, goal - dealt.size) : goal;
      const before = dealt.size;
      const cards = await dealFrom({ ...source, level: each }, random, wanted, seen);
      for (const card of each === 'mixed' ? cards : ownLevelFirst(cards, each)) {
        if (dealt.size < goal) dealt.set(likenessOf(card.pattern), card);
      }
      if (dealt.size === before && !fresh) break;
      await setImmediate();
    }
  }
  const cards = [...dealt.values()];
  return inOrder(cards);
}

/** The same for a lesson. After a party of its own cards, the next has others for its idea. */
export async function dealLesson(
  idea: Idea,
  count: number,
  random: Random,
  seen: readonly Pattern[] = [],
): Promise<Card[]> {
  const cards: Card[] = [];
  while (cards.length < count + SPARES) {
    const had = [...seen, ...cards.map(({ pattern }) => pattern)];
    const wanted = cards.length < count ? Math.min(AT_A_TIME, count - cards.length) : SPARES;
    cards.push(...(await cardsForIdea(idea, wanted, random, had)).cards);
    await setImmediate();
  }
  return [...cards.slice(0, count).sort(byLevel), ...cards.slice(count)];
}

function byLevel(a: Card, b: Card): number {
  return LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level);
}

function ownLevelFirst(cards: Card[], level: Card['level']): Card[] {
  return cards.sort((a, b) => Number(b.level === level) - Number(a.level === level));
}
