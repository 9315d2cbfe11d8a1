import { rightCall, standingOf, wonRound, bestCall } from './match.js';
import { OWN_SEAT, solo } from './solo.ruleset.js';
import { after, atOnce } from './timing.js';
import type { Ruleset } from './ruleset.js';

export const GHOST_SEAT = 2;

/** Solo play beside a friend's recorded try. The player may finish after the ghost has. */
export const ghost: Ruleset = {
  ...solo,
  seats: { min: 2, max: 2 },
  scripts: (match) => new Map(match.ghost ? [[GHOST_SEAT, match.ghost]] : []),

  duringRound(match, now) {
    const racing = standingOf(match, OWN_SEAT) === 'racing';
    if (!match.ghost) return solo.duringRound(match, now);
    const { layout, time } = match.ghost.call;
    if (standingOf(match, GHOST_SEAT) === 'racing') {
      const call = rightCall(GHOST_SEAT, layout, time);
      return after(racing ? time : 0, match, now, () => ({ type: 'called', call }));
    }
    return racing ? null : atOnce(() => wonRound(bestCall(match)?.seat ?? GHOST_SEAT));
  },

  view(view, match, now) {
    const beaten = match.phase === 'racing' && standingOf(match, GHOST_SEAT) === 'called';
    const seats = view.seats.map((s) => (beaten && s.seat === GHOST_SEAT ? { ...s, cards: 1 } : s));
    return solo.view({ ...view, seats }, match, now);
  },
};
