import { isRight, phaseClock, racersOf, rightCalls, wrongCallsIn, type Match } from './match.js';
import { memo, ofSeat } from './memo.js';
import type { HostViewRow, Tally } from './party.js';
import { totalsIn } from './party-score.js';
import type { Trace, Traces } from './trace.js';

/** With no more than this many still building, a shared screen shows only their number (P4). */
const FEW = 3;

/**
 * The thresholds at which a player seems stuck. They are a model's choice, and were not tried on a
 * class.
 */
const STUCK = { idle: 20_000, wrongCalls: 2, moves: 30 } as const;

/** How far the players are with the card, with only what a big screen may show. */
export const tallyOf = memo((match: Match): Tally => {
  const { phase, seats, round, result } = match;
  const calls = rightCalls(match);
  const racers = phase === 'racing' ? racersOf(match) : [];
  const building = racers.filter(({ awaySince }) => awaySince === null).length;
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

/** Like the tally, the rows are of the last card until the next is turned. `traces` are that card's. */
export function hostViewRowsOf(match: Match, traces: Traces, now: number): HostViewRow[] {
  const { result, round } = match;
  const attendance = result?.attendance ?? [];
  const gaveUp = result ? attendance.filter((one) => one.gaveUp) : round.aside;
  const clock = result?.duration ?? phaseClock(match, now);
  return match.seats.map(({ seat, handicap, awaySince, hereSince }) => {
    const calls = ofSeat((result ?? round).calls, seat);
    const right = calls.find(isRight);
    const unbuilt = gaveUp.some((other) => other.seat === seat) ? 'gave-up' : 'building';
    const standing = right ? 'built' : unbuilt;
    const wrongCalls = wrongCallsIn(calls);
    const wasThere = result
      ? ofSeat(attendance, seat).length > 0
      : match.phase === 'racing' && awaySince === null;
    const trace = wasThere && standing === 'building' ? traces[seat] : undefined;
    const began = Math.max((handicap.lock ?? 0) * 1000, result ? 0 : hereSince - match.since);
    return {
      seat,
      standing,
      time: right?.time ?? null,
      wrongCalls,
      stuck: trace ? whyStuck(trace, wrongCalls, began, clock) : null,
      points: totalsIn(match.past).get(seat) ?? 0,
    };
  });
}

function whyStuck(
  trace: Trace,
  wrongCalls: number,
  began: number,
  clock: number,
): HostViewRow['stuck'] {
  if (wrongCalls >= STUCK.wrongCalls) return 'wrong-calls';
  if (clock - Math.max(trace.at(-1)?.time ?? 0, began) >= STUCK.idle) return 'idle';
  return trace.length >= STUCK.moves ? 'many-moves' : null;
}
