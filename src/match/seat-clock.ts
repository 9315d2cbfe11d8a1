import { phaseClock, type Match, type Seat } from './match.js';
import { rulesetOf } from './rulesets.js';

/** While racing: milliseconds since a seat saw the card, and negative until it has. */
export function seatClock(match: Match, seat: number, now: number): number {
  return phaseClock(match, now) - rulesetOf(match).revealTime(match, seat);
}

/** The time until a handicapped seat's cloth unlocks, once it has seen the card. */
export function lockWait(match: Match, { seat, handicap }: Seat, now: number): number {
  const clock = seatClock(match, seat, now);
  if (match.phase !== 'racing' || clock < 0) return 0;
  return Math.max(0, (handicap.lock ?? 0) * 1000 - clock);
}
