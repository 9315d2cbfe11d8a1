import { presentStay, standingOf, type Match, type Seat } from './match.js';
import { ofSeat } from './memo.js';
import type { Attendee } from './party.js';
import { sum } from './sum.js';

/** In milliseconds. */
const FAIR_CHANCE = 20_000;

/**
 * Those whom the card in play counts for, leavers included: whoever has built it, has given up, or
 * has had a fair chance at it (P8).
 */
export function attendanceOf(match: Match, now: number): Attendee[] {
  return [...match.seats, ...match.leavers].flatMap((player) => {
    const { seat, team } = player;
    const standing = standingOf(match, seat);
    if (standing === 'racing' && !hadFairChance(match, player, now)) return [];
    return {
      seat,
      ...(team !== undefined && { team }),
      ...(standing === 'aside' && { gaveUp: true as const }),
    };
  });
}

/** A late start is no part of the chance, unless the player had the card for the whole time limit. */
function hadFairChance(match: Match, player: Seat, now: number): boolean {
  const earlier = ofSeat(match.round.stays, player.seat).map(({ time }) => time);
  const had = sum(earlier) + presentStay(match, player, now);
  const lock = (player.handicap.lock ?? 0) * 1000;
  return had - lock >= FAIR_CHANCE || had >= (match.party?.timeLimit ?? Infinity) * 1000;
}
