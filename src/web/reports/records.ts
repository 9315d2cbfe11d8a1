import type { Call, RoundRecord } from '../../match/match.js';
import type { Replayable } from '../../reports/played.js';
import { judge } from '../../rules/judge.js';
import { parseLayout } from '../../rules/layout.js';

/** One player's cards as rounds of their own, for the replay. A round's number is its card's index. */
export function recordsOf(cards: readonly Replayable[], seat: number): RoundRecord[] {
  return cards.map(({ card, set, duration, time, wrongCalls, trace, cloth }, round) => {
    const calls: Call[] = wrongCalls.map((call) => {
      const { cells } = judge(card.pattern, parseLayout(call.layout, set));
      return { ...call, seat, cells, forgiven: true };
    });
    const record = { round, card, calls, duration, traces: { [seat]: trace } };
    if (time === null) return { ...record, winner: null, reason: 'skipped', solution: '' };
    const right: Call = {
      seat,
      layout: cloth,
      time,
      verdict: 'correct',
      cells: [],
      forgiven: false,
    };
    return { ...record, winner: seat, calls: [...calls, right], duration: time };
  });
}
