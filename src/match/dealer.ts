import { seededRandom, shuffle } from '../cards/random.js';
import { PACK_SIZE } from '../rules/kumi.js';

/** How far the dealer has come through a deck. It is stepped through like a slide show. */
export interface Deal {
  /** Counted from 0, and on past the end: the deck is then dealt again. */
  readonly index: number;
  readonly side: 'down' | 'countdown' | 'up';
  /** How many Kumi of the solution are on show. */
  readonly step: number;
}

export const FRESH: Deal = { index: 0, side: 'down', step: 0 };

/** Starts the countdown of the next card that has not been seen. During one, it does nothing. */
export function nextCard(deal: Deal): Deal {
  if (deal.side === 'countdown') return deal;
  return { index: deal.index + (deal.side === 'up' ? 1 : 0), side: 'countdown', step: 0 };
}

export function reveal(deal: Deal): Deal {
  return deal.side === 'countdown' ? { ...deal, side: 'up' } : deal;
}

export function mayStep({ side, step }: Deal): boolean {
  return side === 'up' && step < PACK_SIZE;
}

/** The next Kumi of the solution, or after the last of them the next card. */
export function forward(deal: Deal): Deal {
  return mayStep(deal) ? { ...deal, step: deal.step + 1 } : nextCard(deal);
}

/** One Kumi fewer, or with none on show the card before. */
export function back(deal: Deal): Deal {
  if (deal.step > 0) return { ...deal, step: deal.step - 1 };
  return deal.index > 0 ? { index: deal.index - 1, side: 'up', step: 0 } : FRESH;
}

/**
 * The card at an index: in the deck's own order, or with a seed shuffled anew for each pass. A new
 * pass never begins with the card that has just been played.
 */
export function cardAt<T>(cards: readonly T[], index: number, seed: string | null): T | undefined {
  const [pass, place] = [Math.floor(index / cards.length), index % cards.length];
  if (seed === null) return cards[place];
  if (cards.length < 3) return shuffle(cards, seededRandom(seed))[place];
  const orderOf = (n: number): T[] => shuffle(cards, seededRandom(`${seed} ${n}`));
  const order = orderOf(pass);
  const repeats = pass > 0 && order[0] === orderOf(pass - 1).at(-1);
  return order[repeats && place < 2 ? 1 - place : place];
}
