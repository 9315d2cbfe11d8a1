import type { Card } from '../../../cards/card.js';
import type { Pattern } from '../../../rules/pattern.js';
import { slot } from '../../platform/storage.js';

/** Weeks of play, and both built-in decks with room to spare. */
const MOST_SEEN = 500;

/** `kumi.seen`, format 2: the cards shown on this device in any mode, the latest last. */
const stored = slot<readonly { pattern: Pattern; times: number }[]>('seen', 2, {
  1: (patterns: readonly Pattern[]) => patterns.map((pattern) => ({ pattern, times: 1 })),
});

/** Notes that a card has been turned face up. A pause or a reload does not turn it up again. */
export function noteSeen({ pattern }: Pick<Card, 'pattern'>): void {
  stored.update((seen = []) => {
    const times = 1 + (seen.find((card) => card.pattern === pattern)?.times ?? 0);
    const others = seen.filter((card) => card.pattern !== pattern);
    return [...others, { pattern, times }].slice(-MOST_SEEN);
  });
}

export function timesSeen({ pattern }: Pick<Card, 'pattern'>): number {
  return stored.read()?.find((card) => card.pattern === pattern)?.times ?? 0;
}

export function seenLately(): readonly Pattern[] {
  return (stored.read() ?? []).map(({ pattern }) => pattern);
}
