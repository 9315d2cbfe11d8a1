import { shownCard, type ShownCard } from '../cards/card.js';
import type { SetName } from '../rules/kumi.js';
import {
  bestCall,
  callsOf,
  championOf,
  phaseClock,
  seatOf,
  solutionOf,
  stillFinishing,
  standingOf,
  topCard,
  type Call,
  type Match,
  type Phase,
  type RoundResult,
  type Seat,
  type Standing,
} from './match.js';
import { lockWait, seatClock } from './seat-clock.js';
import type { SeatSetup } from './setup.js';
import { DURATIONS, waitFor } from './timing.js';
import { wayOf } from './way-of.js';

/** Who is looking. A watcher has no seat. */
export interface Viewer {
  readonly seat: number | null;
  readonly host: boolean;
}

export interface SeatView extends SeatSetup {
  readonly cards: number;
  readonly aside: boolean;
  readonly connected: boolean;
  /** How many Kumi are down, not where (J11). */
  readonly placed: number;
}

/** What only the viewer's own seat is told. Waits count from the moment of the view. */
export interface OwnView {
  readonly seat: number;
  readonly standing: Standing;
  /** This round's latest wrong call, with the full reason (J11). */
  readonly wrongCall: Call | null;
  readonly turnWait: number | null;
  readonly skipWait: number | null;
  readonly lockWait: number;
  /** With that handicap, the layout whose outlines are drawn on the card. */
  readonly outlines: string | null;
  /** In a party, the total. Absent where the group plays together (P4). */
  readonly points?: number;
  /** Of those, the points for the last card. */
  readonly gained?: number;
  /** In a party, the time until a wrong call stops blocking the next (P3). */
  readonly callWait?: number;
}

/** A round that is won, and goes on for the slower players. */
export interface Waiting {
  readonly winner: number;
  /** The winner's counted time. Their layout stays secret until the verdict. */
  readonly time: number;
  /** Who is still finishing. */
  readonly seats: readonly number[];
  /** The longest that the round may still last. */
  readonly wait: number;
}

/** All that one viewer may know, as plain JSON. */
export interface View {
  readonly phase: Phase;
  readonly round: number;
  readonly set: SetName;
  readonly cardsToWin: number;
  readonly paused: boolean;
  /** Milliseconds since the phase began. */
  readonly clock: number;
  /** The cards still face down. */
  readonly deck: number;
  readonly turner: number;
  /** Only while it is raced for. Afterwards it is in `result`. */
  readonly card: ShownCard | null;
  readonly seats: readonly SeatView[];
  readonly result: RoundResult | null;
  readonly champion: number | null;
  /** Only while a table that waits for everyone is waiting. */
  readonly waiting?: Waiting;
  readonly own: OwnView | null;
}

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
    seats: wayOf(match)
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
  return wayOf(match).view(view, match, now);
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
  const seats = stillFinishing(match).map(({ seat }) => seat);
  return { winner, time, seats, wait: waitFor(time + DURATIONS.finishing, match, now) };
}

function ownView(match: Match, seat: Seat, host: boolean, faceUp: boolean, now: number): OwnView {
  const way = wayOf(match);
  return {
    seat: seat.seat,
    standing: standingOf(match, seat.seat),
    wrongCall: callsOf(match, seat.seat).findLast(({ verdict }) => verdict !== 'correct') ?? null,
    turnWait: way.turnWait(match, seat, now, host),
    skipWait: way.skipWait(match, seat, host, now),
    lockWait: lockWait(match, seat, now),
    outlines: seat.handicap.outlines && faceUp && !topCard(match).face ? solutionOf(match) : null,
  };
}
