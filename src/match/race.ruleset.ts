import { seededRandom } from '../cards/random.js';
import { planRun } from './bot.js';
import {
  bestCall,
  callsOf,
  matchClock,
  peopleOf,
  phaseClock,
  racersOf,
  seatOf,
  standingOf,
  topCard,
  voidRound,
  wonRound,
  type Call,
  type Match,
} from './match.js';
import { cardsNeeded, MAX_SEATS, MIN_SEATS } from './setup.js';
import { after, atOnce, DURATIONS, lastBuilderGone, waitFor } from './timing.js';
import type { Pending, Ruleset } from './ruleset.js';

/** The rulebook's game: everyone builds at once, and the first right call takes the card. */
export const race: Ruleset = {
  seats: { min: MIN_SEATS, max: MAX_SEATS },
  cardsNeeded: ({ seats, cardsToWin }) => cardsNeeded(seats.length, cardsToWin),
  notesEveryMover: false,

  overrule: () => null,

  beforeRound(match, now) {
    if (!botWillTurn(match)) return null;
    return after(readingTime(match), match, now, () => ({ type: 'turned', seat: match.turner }));
  },

  turnWait(match, { seat }, now) {
    if (match.phase !== 'turning') return null;
    return seat === match.turner ? 0 : waitFor(DURATIONS.turn, match, now);
  },

  revealTime: () => 0,

  // Drawn from the match's seed, so that bots carry on where they were after a reload.
  scripts: (match) =>
    new Map(
      match.seats.flatMap(({ seat, bot, pace }) => {
        if (!bot) return [];
        const random = seededRandom(`${match.seed} ${match.round.number} ${seat}`);
        return [[seat, planRun(topCard(match), match.set, { bot, pace }, random)]];
      }),
    ),

  forgives: (match, { seat, handicap }) =>
    handicap.forgive === true && callsOf(match, seat).length === 0,

  skipWait(match, { seat }, host, now) {
    if (match.phase !== 'racing' || match.round.winner !== null) return null;
    const may = host || standingOf(match, seat) === 'aside';
    return may ? waitFor(DURATIONS.skip, match, now) : null;
  },

  duringRound(match, now) {
    const best = bestCall(match);
    return best ? pendingAward(match, best, now) : pendingVoid(match, now);
  },

  // A card that is won must not go with the winner, or with the last rival.
  beforeLeaving(match, seat) {
    const best = match.phase === 'racing' ? bestCall(match) : undefined;
    const { winner } = match.round;
    if (!best) return null;
    if (winner === seat) return wonRound(seat);
    const isLastRival = match.seats.length === MIN_SEATS && best.seat !== seat;
    return isLastRival ? wonRound(winner ?? best.seat) : null;
  },

  verdictTime: () => DURATIONS.verdict,

  ending({ seats, cardsToWin }) {
    const champion = seats.find(({ cards }) => cards.length >= cardsToWin);
    return champion ? { champion: champion.seat } : null;
  },

  seatsSeenBy: ({ seats }) => seats,
  view: (view) => view,
};

/** Bots do not play on to an empty room (J10). */
function botWillTurn(match: Match): boolean {
  return (
    Boolean(seatOf(match, match.turner)?.bot) &&
    match.actedLastRound &&
    peopleOf(match).some(({ awaySince }) => awaySince === null)
  );
}

/** How long the last verdict stays on show when no person turns over the next card. */
export function readingTime(match: Match): number {
  return personCalledWrong(match) ? DURATIONS.botTurnAfterFault : DURATIONS.botTurn;
}

function personCalledWrong(match: Match): boolean {
  return (match.result?.calls ?? []).some(
    ({ seat, verdict, forgiven }) =>
      verdict !== 'correct' && !forgiven && seatOf(match, seat)?.bot === null,
  );
}

/** A right call is held until no call still on its way could beat it (J12). */
function pendingAward(match: Match, best: Call, now: number): Pending {
  const { winner } = match.round;
  const awaited = match.waitForAll ? lastBuilderGone(match) : 0;
  const end = Math.min(awaited, best.time + DURATIONS.finishing);
  if (winner !== null) return after(end, match, now, () => wonRound(winner));
  const waiting = awaited > phaseClock(match, now);
  const held = racersOf(match).length === 0 ? 0 : best.time + match.allowance;
  return after(held, match, now, () =>
    waiting ? { type: 'decided', seat: best.seat } : wonRound(best.seat),
  );
}

function pendingVoid(match: Match, now: number): Pending | null {
  const racers = racersOf(match);
  if (racers.length === 0) return atOnce(() => voidRound(match, 'all-aside'));
  const lastSeen = Math.max(...racers.map(({ awaySince }) => awaySince ?? Infinity));
  if (lastSeen === Infinity) return null;
  return {
    wait: Math.max(0, lastSeen + DURATIONS.disconnected - matchClock(match, now)),
    happening: () => voidRound(match, 'disconnected'),
  };
}
