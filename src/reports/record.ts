// A pupil's record says only what it can count (K7).
import { IDEAS, type Idea } from '../cards/ideas.js';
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

/** Whether enough cards are counted for the share to be shown. */
export function isStanding(share: Share | undefined): share is Share {
  return share !== undefined && share.of >= STANDING.fewest;
}

/** Fewer than half were built alone, of enough cards to say so. */
export function isNeed(share: Share | undefined): boolean {
  return isStanding(share) && share.alone * 2 < share.of;
}

/** The ideas that a card of any of these pupils has needed, in the journey's order. */
export function ideasMet(pupils: readonly { readonly standings: Standings }[]): Idea[] {
  return IDEAS.filter((idea) => pupils.some(({ standings }) => standings[idea]));
}

/**
 * The need to start with: one that a habit bears out, or else the lowest share. Nearly every card
 * needs the early ideas, whose shares so fall with any other's, and a tie goes to the later one.
 */
export function chiefNeed(standings: Standings, ofHabits: readonly Idea[] = []): Idea | undefined {
  const needs = IDEAS.filter((idea) => isNeed(standings[idea])).reverse();
  const shareOf = (idea: Idea): number =>
    (standings[idea]?.alone ?? 0) / (standings[idea]?.of ?? 1);
  return (
    ofHabits.find((idea) => needs.includes(idea)) ??
    needs.sort((a, b) => shareOf(a) - shareOf(b))[0]
  );
}
