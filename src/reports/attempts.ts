import { isRight, type RoundResult } from '../match/match.js';
import { ofSeat } from '../match/memo.js';
import { pointsIn } from '../match/party-score.js';
import { sum } from '../match/sum.js';
import type { Traces } from '../match/trace.js';
import type { Attempt, ReportPerson, ReportPlayer } from '../protocol/report.js';

/** Of someone who never saw the card. */
export const ABSENT: Attempt = {
  result: 'absent',
  time: null,
  points: 0,
  wrongCalls: [],
  trace: [],
};

/** What one seat did in a party's round. With no `traces`, it has no replay. */
export function attemptIn(round: RoundResult, seat: number, traces?: Traces): Attempt {
  const [attendee] = ofSeat(round.attendance ?? [], seat);
  const calls = ofSeat(round.calls, seat);
  const steps = traces?.[seat] ?? [];
  if (!attendee && calls.length === 0 && steps.length === 0) return ABSENT;
  const right = calls.find(isRight);
  // The call that ends a round is stored with it, before the trace has taken it in.
  const lacksEnd = traces && right && steps.at(-1)?.layout !== right.layout;
  const end = Math.max(steps.at(-1)?.time ?? 0, Math.round(right?.time ?? 0));
  const unbuilt = attendee?.gaveUp ? 'gave-up' : attendee ? 'unfinished' : 'absent';
  return {
    result: right ? 'correct' : unbuilt,
    time: right?.time ?? null,
    points: pointsIn(round).get(seat) ?? 0,
    wrongCalls: calls
      .filter((call) => call !== right)
      .map(({ verdict, layout, time }) => ({ verdict, layout, time })),
    trace: lacksEnd ? [...steps, { time: end, layout: right.layout }] : steps,
  };
}

/** Without whatever else the object holds. */
export function personOf({ seat, name, look, team, removed, pupil }: ReportPerson): ReportPerson {
  return { seat, name, look, team, ...(removed && { removed }), ...(pupil && { pupil }) };
}

export function withAttempts(person: ReportPerson, attempts: readonly Attempt[]): ReportPlayer {
  return { ...personOf(person), points: sum(attempts.map(({ points }) => points)), attempts };
}

/** Only a fair chance counts against a player (P8), so every figure is made of these. */
export function counts({ result }: Pick<Attempt, 'result'>): boolean {
  return result !== 'absent';
}

/** How many of these attempts count, and how many of those built the card. */
export function shareOf(attempts: readonly Attempt[]): { built: number; there: number } {
  const built = attempts.filter(({ result }) => result === 'correct').length;
  return { built, there: attempts.filter(counts).length };
}

/** The attempts that count, on the card with this index. */
export function attemptsOn(players: readonly ReportPlayer[], index: number): Attempt[] {
  return players.flatMap(({ attempts }) => attempts[index] ?? []).filter(counts);
}
