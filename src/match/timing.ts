import { solve } from '../cards/solve.js';
import { formatLayout } from '../rules/layout.js';
import type { Happening } from './event.js';
import {
  matchClock,
  peopleOf,
  phaseClock,
  racersOf,
  rightCalls,
  seatOf,
  standingOf,
  topCard,
  type Match,
  type Seat,
  type VoidReason,
} from './match.js';

/** In milliseconds. */
export const DURATIONS = {
  /** J10 */
  countdown: 3_000,
  /** The verdict moves on by itself. */
  verdict: 2_400,
  /** A bot leaves the last verdict on show for this long before it turns over. */
  botTurn: 2_000,
  /** After this, anyone may turn over (J10). */
  turn: 10_000,
  /** J9 */
  disconnected: 15_000,
  /** J9 */
  skip: 120_000,
} as const;

/** `A` of ruling J12, for play over a network. */
export const DEFAULT_ALLOWANCE = 400;

/** The reported time `t`, believed only as far as the allowance goes (J12). */
export function countedTime(t: unknown, arrival: number, allowance: number): number {
  if (typeof t !== 'number' || !Number.isFinite(t)) return arrival;
  return Math.min(arrival, Math.max(t, arrival - allowance, 0));
}

/** The time until a seat may turn over, or `null` if there is nothing for it to turn (J10). */
export function turnWait(match: Match, seat: Seat, now: number): number | null {
  if (match.phase !== 'turning') return null;
  return seat.seat === match.turner ? 0 : waitFor(DURATIONS.turn, match, now);
}

/** The time until a seat may skip the card, or `null` if it may not (J9). */
export function skipWait(match: Match, seat: Seat, host: boolean, now: number): number | null {
  const may = match.phase === 'racing' && (host || standingOf(match, seat.seat) === 'aside');
  return may ? waitFor(DURATIONS.skip, match, now) : null;
}

/** The time until a handicapped seat's cloth unlocks. */
export function lockWait(match: Match, seat: Seat, now: number): number {
  return match.phase === 'racing' ? waitFor((seat.handicap.lock ?? 0) * 1000, match, now) : 0;
}

function waitFor(duration: number, match: Match, now: number): number {
  return Math.max(0, duration - phaseClock(match, now));
}

/** One solution of the card in play, in layout notation. */
export function solutionOf(match: Match): string {
  return formatLayout(solve(topCard(match).pattern, match.set)[0] ?? []);
}

export function voidRound(match: Match, reason: VoidReason): Happening {
  return { type: 'ended', outcome: { winner: null, reason, solution: solutionOf(match) } };
}

/** What will happen by itself if no command comes first, and in how long. */
export interface Pending {
  readonly wait: number;
  readonly happening: () => Happening;
}

export function pending(match: Match, now: number): Pending | null {
  if (match.paused) return null;
  const after = (duration: number, happening: Happening): Pending => ({
    wait: waitFor(duration, match, now),
    happening: () => happening,
  });
  switch (match.phase) {
    case 'turning':
      if (!botWillTurn(match)) return null;
      return after(DURATIONS.botTurn, { type: 'turned', seat: match.turner });
    case 'countdown':
      return after(DURATIONS.countdown, { type: 'revealed' });
    case 'racing':
      return pendingAward(match, now) ?? pendingVoid(match, now);
    case 'verdict':
      return after(DURATIONS.verdict, { type: 'moved-on' });
    case 'lobby':
    case 'over':
      return null;
  }
}

/** Bots do not play on to an empty room (J10). */
function botWillTurn(match: Match): boolean {
  return (
    Boolean(seatOf(match, match.turner)?.bot) &&
    match.actedLastRound &&
    peopleOf(match).some(({ awaySince }) => awaySince === null)
  );
}

/** A right call is held until no call still on its way could beat it (J12). */
function pendingAward(match: Match, now: number): Pending | null {
  // The sort is stable, so a tie goes to the earlier arrival.
  const [best] = rightCalls(match).sort((a, b) => a.time - b.time);
  if (!best) return null;
  return {
    wait: racersOf(match).length === 0 ? 0 : waitFor(best.time + match.allowance, match, now),
    happening: () => ({ type: 'ended', outcome: { winner: best.seat } }),
  };
}

function pendingVoid(match: Match, now: number): Pending | null {
  const racers = racersOf(match);
  if (racers.length === 0) return { wait: 0, happening: () => voidRound(match, 'all-aside') };
  const lastSeen = Math.max(...racers.map(({ awaySince }) => awaySince ?? Infinity));
  if (lastSeen === Infinity) return null;
  return {
    wait: Math.max(0, lastSeen + DURATIONS.disconnected - matchClock(match, now)),
    happening: () => voidRound(match, 'disconnected'),
  };
}
