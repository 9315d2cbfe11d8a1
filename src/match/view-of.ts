import { shownCard } from '../cards/card.js';
import {
  bestCall,
  callsOf,
  championOf,
  phaseClock,
  seatOf,
  solutionOf,
  standingOf,
  topCard,
  type Match,
  type Seat,
} from './match.js';
import { rulesetOf } from './rulesets.js';
import { lockWait, seatClock } from './seat-clock.js';
import { awaitedIn, DURATIONS, waitFor } from './timing.js';
import type { OwnView, View, Viewer, Waiting } from './view.js';

export function viewOf(
  match: Match,
  viewer: Viewer,
  now: number,
  placed: (seat: number) => number,
): View {
  const { set, cardsToWin, paused, turner, result } = match;
  const own = seatOf(match, viewer.seat);
  const { phase, clock } = momentOf(match, own, now);
  const faceUp = phase === 'racing' && !paused;
  const waiting = waitingOf(match, now);
  const view = {
    phase,
    round: match.round.number,
    set,
    cardsToWin,
    paused,
    clock,
    deck: match.deck.length - (phase === 'racing' ? 1 : 0),
    turner,
    card: faceUp ? shownCard(topCard(match)) : null,
    // A held right call does not show here: to rivals, that seat is still racing (J12).
    seats: rulesetOf(match)
      .seatsSeenBy(match, own)
      .map(({ seat, bot, handicap, cards, awaySince }) => ({
        seat,
        bot,
        handicap,
        cards: cards.length,
        aside: standingOf(match, seat) === 'aside',
        connected: awaySince === null,
        placed: placed(seat),
      })),
    result,
    champion: championOf(match),
    ...(waiting && { waiting }),
    own: own ? ownView(match, own, viewer.host, faceUp, now) : null,
  };
  return rulesetOf(match).view(view, match, now);
}

/** For a seat that sees the card late, the round has a turning and a countdown of its own. */
function momentOf(match: Match, own: Seat | undefined, now: number): Pick<View, 'phase' | 'clock'> {
  const { phase } = match;
  if (phase !== 'racing' || !own) return { phase, clock: phaseClock(match, now) };
  const clock = seatClock(match, own.seat, now);
  if (clock === -Infinity) return { phase: 'turning', clock: 0 };
  return clock < 0 ? { phase: 'countdown', clock: DURATIONS.countdown + clock } : { phase, clock };
}

function waitingOf(match: Match, now: number): Waiting | null {
  const { winner } = match.round;
  if (match.phase !== 'racing' || winner === null) return null;
  const time = bestCall(match)?.time ?? 0;
  const seats = awaitedIn(match)
    .filter(({ until }) => until > phaseClock(match, now))
    .map(({ seat }) => seat);
  return { winner, time, seats, wait: waitFor(time + DURATIONS.finishing, match, now) };
}

function ownView(match: Match, seat: Seat, host: boolean, faceUp: boolean, now: number): OwnView {
  const ruleset = rulesetOf(match);
  return {
    seat: seat.seat,
    standing: standingOf(match, seat.seat),
    wrongCall: callsOf(match, seat.seat).findLast(({ verdict }) => verdict !== 'correct') ?? null,
    turnWait: ruleset.turnWait(match, seat, now, host),
    skipWait: ruleset.skipWait(match, seat, host, now),
    lockWait: lockWait(match, seat, now),
    outlines: seat.handicap.outlines && faceUp && !topCard(match).face ? solutionOf(match) : null,
  };
}
