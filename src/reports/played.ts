import type { Card } from '../cards/card.js';
import { layoutAt, type Trace } from '../match/trace.js';
import type { Attempt, Report, ReportPlayer } from '../protocol/report.js';
import type { SetName } from '../rules/kumi.js';

/**
 * One person's try at one card, with all that is needed to read it. A party's report and a pupil's
 * record are both lists of these, and in a record each may be of another set.
 */
export interface Played extends Pick<Attempt, 'result' | 'time' | 'wrongCalls'> {
  readonly card: Card;
  readonly set: SetName;
  readonly duration: number;
  /** The layout when the try ended. */
  readonly cloth: string;
}

export type Replayable = Played & { readonly trace: Trace };

/** One for each of the report's cards. */
export function playedBy({ cards, set }: Report, { attempts }: ReportPlayer): Replayable[] {
  return cards.map(({ card, duration }, i) => {
    const { result = 'absent', time = null, wrongCalls = [], trace = [] } = attempts[i] ?? {};
    // A restart can lose the moves, but not the calls.
    const cloth = layoutAt(trace.length > 0 ? trace : wrongCalls, Infinity);
    return { card, set, duration, result, time, wrongCalls, trace, cloth };
  });
}
