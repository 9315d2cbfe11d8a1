import type { Call, RoundRecord } from '../../match/match.js';
import { layoutAt } from '../../match/trace.js';
import type { Report, ReportPlayer } from '../../protocol/report.js';
import { judge } from '../../rules/judge.js';
import { parseLayout } from '../../rules/layout.js';

/** One player's cards as rounds of their own, for the replay. A round's number is its card's index. */
export function recordsOf({ cards, set }: Report, { seat, attempts }: ReportPlayer): RoundRecord[] {
  return cards.map(({ card, duration }, round) => {
    const { time = null, wrongCalls = [], trace = [] } = attempts[round] ?? {};
    const calls: Call[] = wrongCalls.map((call) => {
      const { cells } = judge(card.pattern, parseLayout(call.layout, set));
      return { ...call, seat, cells, forgiven: true };
    });
    const record = { round, card, calls, duration, traces: { [seat]: trace } };
    if (time === null) return { ...record, winner: null, reason: 'skipped', solution: '' };
    const layout = layoutAt(trace, Infinity);
    const right: Call = { seat, layout, time, verdict: 'correct', cells: [], forgiven: false };
    return { ...record, winner: seat, calls: [...calls, right], duration: time };
  });
}
