import type { Card } from '../cards/card.js';
import type { SetName } from '../rules/kumi.js';
import {
  championOf,
  phaseClock,
  seatOf,
  standingOf,
  topCard,
  type Call,
  type Match,
  type Phase,
  type RoundResult,
  type Seat,
  type Standing,
} from './match.js';
import type { SeatSetup } from './setup.js';
import { lockWait, skipWait, solutionOf, turnWait } from './timing.js';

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
  readonly card: Card | null;
  readonly seats: readonly SeatView[];
  readonly result: RoundResult | null;
  readonly champion: number | null;
  readonly own: OwnView | null;
}

export function viewOf(
  match: Match,
  viewer: Viewer,
  now: number,
  placed: (seat: number) => number,
): View {
  const { phase, set, cardsToWin, paused, turner, result } = match;
  const own = seatOf(match, viewer.seat);
  return {
    phase,
    round: match.round.number,
    set,
    cardsToWin,
    paused,
    clock: phaseClock(match, now),
    deck: match.deck.length - (phase === 'racing' ? 1 : 0),
    turner,
    card: isFaceUp(match) ? topCard(match) : null,
    // A held right call does not show here: to rivals, that seat is still racing (J12).
    seats: match.seats.map(({ seat, bot, handicap, cards, awaySince }) => ({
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
    own: own ? ownView(match, own, viewer.host, now) : null,
  };
}

function isFaceUp({ phase, paused }: Match): boolean {
  return phase === 'racing' && !paused;
}

function ownView(match: Match, seat: Seat, host: boolean, now: number): OwnView {
  const wrong = (call: Call): boolean => call.seat === seat.seat && call.verdict !== 'correct';
  return {
    seat: seat.seat,
    standing: standingOf(match, seat.seat),
    wrongCall: match.round.calls.findLast(wrong) ?? null,
    turnWait: turnWait(match, seat, now),
    skipWait: skipWait(match, seat, host, now),
    lockWait: lockWait(match, seat, now),
    outlines: seat.handicap.outlines && isFaceUp(match) ? solutionOf(match) : null,
  };
}
