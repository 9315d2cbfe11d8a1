// A pupil's record says only what it can count (K7).
import type { Idea } from '../cards/ideas.js';
import type { Result, Share, Standings } from '../protocol/class.js';

/** A standing is of the last so many cards that need the idea, and takes at least so many. */
export const STANDING = { cards: 8, fewest: 4 } as const;

/** The first call was right, with no hint or outlines. */
export function isBuiltAlone(
  result: Pick<Result, 'result' | 'wrongCalls' | 'hints' | 'outlines'>,
): boolean {
  const { wrongCalls, hints, outlines } = result;
  return result.result === 'correct' && wrongCalls.length === 0 && hints === 0 && !outlines;
}

/** From a pupil's cards, the oldest first. */
export function standingsOf(
  cards: readonly { readonly ideas: readonly Idea[]; readonly isAlone: boolean }[],
): Standings {
  const standings: Partial<Record<Idea, Share>> = {};
  for (const { ideas, isAlone } of [...cards].reverse()) {
    for (const idea of ideas) {
      const { alone, of } = standings[idea] ?? { alone: 0, of: 0 };
      if (of < STANDING.cards) standings[idea] = { alone: alone + Number(isAlone), of: of + 1 };
    }
  }
  return standings;
}
