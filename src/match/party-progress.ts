import type { Game } from './game.js';
import {
  callsOf,
  isRight,
  phaseClock,
  rightCalls,
  standingOf,
  stillFinishing,
  wrongCallsIn,
  type Match,
} from './match.js';
import { memo } from './memo.js';
import type { HostViewRow, Tally } from './party.js';
import { totalsIn } from './party-score.js';
import type { Trace } from './trace.js';

/** With no more than this many still building, a shared screen shows only their number (P4). */
const FEW = 3;

/**
 * The thresholds at which a player seems stuck. They are a model's choice, and were not tried on a
 * class.
 */
const STUCK = { idle: 20_000, wrongCalls: 2, moves: 30 } as const;

const STANDINGS = { racing: 'building', called: 'built', aside: 'gave-up' } as const;

/** How far the players are with the card, with only what a big screen may show. */
export const tallyOf = memo((match: Match): Tally => {
  const { phase, seats, round, result } = match;
  const calls = rightCalls(match);
  const building = phase === 'racing' ? stillFinishing(match).length : 0;
  const winner = phase === 'racing' ? round.winner : result?.winner;
  // The last card's figures stay up with its solution, until the next is turned.
  const built = result ? result.calls.filter(isRight) : calls;
  const first = built.find(({ seat }) => seat === winner);
  return {
    players: seats.filter(({ awaySince }) => awaySince === null).length,
    building,
    built: built.length,
    first: first ? { seat: first.seat, time: first.time } : null,
    finished: building > FEW ? calls.map(({ seat }) => seat) : null,
  };
});

export function hostViewRowsOf(game: Game, now: number): HostViewRow[] {
  const { match } = game;
  const traces = game.traces(now);
  return match.seats.map(({ seat, handicap, awaySince }) => {
    const calls = callsOf(match, seat);
    const standing = STANDINGS[standingOf(match, seat)];
    const wrongCalls = wrongCallsIn(calls);
    const isAtWork = match.phase === 'racing' && standing === 'building' && awaySince === null;
    const unlocked = (handicap.lock ?? 0) * 1000;
    return {
      seat,
      standing,
      time: calls.find(isRight)?.time ?? null,
      wrongCalls,
      stuck: isAtWork
        ? whyStuck(traces[seat] ?? [], wrongCalls, unlocked, phaseClock(match, now))
        : null,
      points: totalsIn(match.past).get(seat) ?? 0,
    };
  });
}

function whyStuck(
  trace: Trace,
  wrongCalls: number,
  from: number,
  clock: number,
): HostViewRow['stuck'] {
  if (wrongCalls >= STUCK.wrongCalls) return 'wrong-calls';
  if (clock - (trace.at(-1)?.time ?? from) >= STUCK.idle) return 'idle';
  return trace.length >= STUCK.moves ? 'many-moves' : null;
}
