import {
  isInRound,
  isRight,
  peopleOf,
  seatOf,
  voidRound,
  type Happening,
  type Match,
} from './match.js';
import { race, readingTime } from './race.ruleset.js';
import { after } from './timing.js';
import type { Ruleset } from './ruleset.js';

/** In milliseconds. */
const ROUND_LIMIT = 180_000;

const IDLE_ROUNDS = 2;

/** No seat has this number, so a card that turns over by itself counts as nobody's move. */
const NOBODY = 0;

/** The rulebook's race among strangers: nobody is host, and nobody can hold the others up. */
export const quick: Ruleset = {
  ...race,
  notesEveryMover: true,

  beforeRound(match, now) {
    if (peopleOf(match).every(({ awaySince }) => awaySince !== null)) return null;
    const wait = match.result ? readingTime(match) : 0;
    return after(wait, match, now, () => ({ type: 'turned', seat: NOBODY }));
  },

  turnWait: () => null,
  skipWait: () => null,

  beforeLeaving: (match, seat) => race.beforeLeaving(match, seat) ?? walkover(match, seat),

  duringRound(match, now) {
    const usual = race.duringRound(match, now);
    const limit = after(ROUND_LIMIT, match, now, () => voidRound(match, 'skipped'));
    const isCalled = match.round.calls.some(isRight);
    return usual && (isCalled || usual.wait <= limit.wait) ? usual : limit;
  },
};

/** A stranger who is ahead when the last rival goes has won, so that going takes nothing away. */
function walkover(match: Match, leaver: number): Happening | null {
  const [stayer, another] = match.seats.filter(({ seat }) => seat !== leaver);
  const isAhead = stayer && stayer.cards.length > (seatOf(match, leaver)?.cards.length ?? 0);
  if (another || !isAhead || stayer.bot !== null) return null;
  if (isInRound(match)) return voidRound(match, 'disconnected');
  return { type: 'finished', champion: stayer.seat };
}

/**
 * The seats to free because their players are idle (Q4). A round that a restart voided does not
 * count as idle.
 */
export function idlersOf(match: Match): number[] {
  if (match.phase !== 'turning' && match.phase !== 'over') return [];
  const missed = (rounds: number): number =>
    match.past
      .slice(match.past.length - rounds)
      .filter((result) => result.winner !== null || result.reason !== 'restart').length;
  return peopleOf(match)
    .filter(({ idleRounds }) => missed(idleRounds) >= IDLE_ROUNDS)
    .map(({ seat }) => seat);
}
