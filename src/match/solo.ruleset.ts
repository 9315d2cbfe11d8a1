import { bestCall, isRight, standingOf, voidRound, wonRound } from './match.js';
import { race } from './race.ruleset.js';
import { atOnce, DURATIONS } from './timing.js';
import type { Ruleset } from './ruleset.js';

/** Where one person plays alone, this is their seat. */
export const OWN_SEAT = 1;

/** One player, one card. A wrong call is counted and explained, and the player goes on. */
export const solo: Ruleset = {
  ...race,
  seats: { min: 1, max: 1 },
  cardsNeeded: () => 1,
  forgives: () => true,
  skipWait: () => null,

  duringRound(match) {
    if (standingOf(match, OWN_SEAT) === 'racing') return null;
    const best = bestCall(match);
    return atOnce(() => (best ? wonRound(best.seat) : voidRound(match, 'all-aside')));
  },

  verdictTime: (match) => (standingOf(match, OWN_SEAT) === 'called' ? DURATIONS.verdict : 0),
  ending: () => ({ champion: null }),

  // Each wrong call was explained when it was made, so the result leaves them out.
  view(view) {
    const { result } = view;
    return { ...view, result: result && { ...result, calls: result.calls.filter(isRight) } };
  },
};
