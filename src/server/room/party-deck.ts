import { setImmediate } from 'node:timers/promises';
import { LEVELS, type Card } from '../../cards/card.js';
import { dealFrom, settled, type CardSource } from '../../cards/deal.js';
import { likenessOf } from '../../cards/likeness.js';
import type { Random } from '../../cards/random.js';

/** Fresh cards are made this many at a time, since other rooms are racing meanwhile. */
const AT_A_TIME = 3;

/** A party's cards in the order of play, and then a spare for a round that a restart voids. */
export async function dealParty(
  source: CardSource,
  count: number,
  rising: boolean,
  random: Random,
): Promise<Card[]> {
  const { deck, level, fresh } = settled(source);
  if (deck) {
    const cards = await dealFrom(source, random, count);
    const played = cards.slice(0, count);
    return [...(rising ? played.sort(byLevel) : played), ...cards.slice(count, count + 1)];
  }
  const levels = rising ? LEVELS : [level];
  const dealt = new Map<string, Card>();
  for (const [i, each] of levels.entries()) {
    const goal =
      i === levels.length - 1 ? count + 1 : Math.round((count * (i + 1)) / levels.length);
    // A deck of one level is filled up from the others, so it may offer a card that is dealt.
    while (dealt.size < goal) {
      const wanted = fresh ? Math.min(AT_A_TIME, goal - dealt.size) : goal;
      const before = dealt.size;
      const cards = await dealFrom({ ...source, level: each }, random, wanted);
      for (const card of each === 'mixed' ? cards : ownLevelFirst(cards, each)) {
        if (dealt.size < goal) dealt.set(likenessOf(card.pattern), card);
      }
      if (dealt.size === before && !fresh) break;
      await setImmediate();
    }
  }
  const cards = [...dealt.values()];
  return rising ? cards.sort(byLevel) : cards;
}

function byLevel(a: Card, b: Card): number {
  return LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level);
}

function ownLevelFirst(cards: Card[], level: Card['level']): Card[] {
  return cards.sort((a, b) => Number(b.level === level) - Number(a.level === level));
}
