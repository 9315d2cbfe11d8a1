import type { SetName } from '../../../rules/kumi.js';

/** The word after the number shows that a link was not cut short within it. */
export function challengeRoute(set: SetName, cards: number): string {
  return `sprint/${set}/${cards}-cards`;
}

/** The number of cards to beat, from the last part of such a route. */
export function parseChallenge(text: string): number | undefined {
  const [, cards] = /^([1-9]\d{0,2})-cards$/.exec(text) ?? [];
  return cards ? Number(cards) : undefined;
}
