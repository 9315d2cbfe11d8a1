import { seededRandom, shuffle } from '../cards/random.js';
import { PACK_SIZE } from '../rules/kumi.js';

/** How far the dealer has come through a deck. It is stepped through like a slide show. */
export interface Deal {
  /** Counted from 0, and on past the end: the deck is then dealt again. */
  readonly index: number;
  /** How many cards have been face up. Going back does not lower it. */
  readonly turned: number;
  readonly side: 'down' | 'countdown' | 'up';
  /** How many Kumi have been given as hints. */
  readonly hints: number;
  /** How many Kumi of the solution are on show, in the place of the hints. */
  readonly step: number;
  /** The race for this card is over. */
  readonly decided: boolean;
  readonly clock: Clock;
  /** The card before as it was left, so that Back undoes a mistaken "Next card". */
  readonly left?: { readonly hints: number; readonly decided: boolean; readonly time: number };
}

/** In milliseconds. `since` is a date, so that every window reads the same time, also after a reload. */
interface Clock {
  readonly before: number;
  /** `null` while it is stopped. */
  readonly since: number | null;
}

export const FRESH: Deal = {
  index: 0,
  turned: 0,
  side: 'down',
  hints: 0,
  step: 0,
  decided: false,
  clock: { before: 0, since: null },
};

/** Starts the countdown of the next card, given a deal that has just been `timed`. */
export function nextCard(deal: Deal): Deal {
  const { index, side, hints, decided, clock } = deal;
  if (side !== 'up') return { ...deal, side: 'countdown' };
  const left = { hints, decided, time: clock.before };
  return { ...deal, index: index + 1, side: 'countdown', hints: 0, step: 0, left };
}

export function reveal(deal: Deal): Deal {
  const { index, turned, side, left } = deal;
  if (side !== 'countdown') return deal;
  return { ...FRESH, index, left, turned: Math.max(turned, index + 1), side: 'up' };
}

/** The deck face down, at the first card that has not been seen. */
export function atUnseen({ turned }: Deal): Deal {
  return { ...FRESH, index: turned, turned };
}

/** Whether the card is up, and its solution has not begun. */
export function isUnsolved({ side, step }: Deal): boolean {
  return side === 'up' && step === 0;
}

export function isRaced(deal: Deal): boolean {
  return isUnsolved(deal) && !deal.decided;
}

/** `most` is how many hints the card has. */
export function mayHint(deal: Deal, most: number): boolean {
  return isUnsolved(deal) && deal.hints < most;
}

export function giveHint(deal: Deal, most: number): Deal {
  return mayHint(deal, most) ? { ...deal, hints: deal.hints + 1 } : deal;
}

export function mayStep({ side, step }: Deal): boolean {
  return side === 'up' && step < PACK_SIZE;
}

/** The next Kumi of the solution, which goes on from the hints and ends the race. */
export function stepSolution(deal: Deal): Deal {
  if (!mayStep(deal)) return deal;
  return { ...deal, step: Math.max(deal.step, deal.hints) + 1, decided: true };
}

/** A hint while people race, then the solution Kumi by Kumi, and then the next card. */
export function forward(deal: Deal, mostHints: number): Deal {
  if (!deal.decided && mayHint(deal, mostHints)) return giveHint(deal, mostHints);
  return mayStep(deal) ? stepSolution(deal) : nextCard(deal);
}

/** One Kumi fewer, or with none on show the card before. */
export function back(deal: Deal): Deal {
  const { index, turned, hints, step, left } = deal;
  if (step > 0) return { ...deal, step: step > hints + 1 ? step - 1 : 0 };
  if (hints > 0) return { ...deal, hints: hints - 1 };
  if (index === 0) return { ...FRESH, turned };
  const { time, ...race } = left ?? { hints: 0, decided: true, time: 0 };
  const clock = { before: time, since: null };
  return { ...FRESH, ...race, index: index - 1, turned, side: 'up', clock };
}

export function timeOn({ before, since }: Clock, now: number): number {
  return before + (since === null ? 0 : Math.max(0, now - since));
}

/** Starts or stops the clock: it runs while a card is in sight and not decided. */
export function timed(deal: Deal, hidden: boolean, now: number): Deal {
  const runs = isRaced(deal) && !hidden;
  return { ...deal, clock: { before: timeOn(deal.clock, now), since: runs ? now : null } };
}

/**
 * The card at an index: in the deck's own order, or with a seed shuffled anew for each pass. The
 * first is then put in the order of `opening`. A new pass never begins with the card just played.
 */
export function cardAt<T>(
  cards: readonly T[],
  index: number,
  seed: string | null,
  opening = (shuffled: T[]): T[] => shuffled,
): T | undefined {
  const [pass, place] = [Math.floor(index / cards.length), index % cards.length];
  if (seed === null) return cards[place];
  if (cards.length < 3) return opening(shuffle(cards, seededRandom(seed)))[place];
  const orderOf = (n: number): T[] => {
    const order = shuffle(cards, seededRandom(`${seed} ${n}`));
    return n === 0 ? opening(order) : order;
  };
  const order = orderOf(pass);
  const repeats = pass > 0 && order[0] === orderOf(pass - 1).at(-1);
  return order[repeats && place < 2 ? 1 - place : place];
}
