// A card that is begun on one device and finished on another is one try (K4). The hints and wrong
// calls of the first therefore join its result, and it was not built alone (K7). A device tells its
// slips again and again, and then in its result, so each is looked for before it is added.
import type { Step } from '../../match/trace.js';
import { CLASS_LIMITS, keptCalls, type Result } from '../../protocol/class.js';
import type { StoredSlips } from '../store/class-slips.js';

/** Another device's call has no place in the replay, so it stands at the start. */
const ELSEWHERE = 0;

/** A slip that came after the try had ended is no part of it (K5). */
export function withSlips<Ended extends Result>(result: Ended, slips: StoredSlips): Ended {
  const unmatched = [...result.wrongCalls];
  const isNew = (call: Step): boolean => {
    const i = unmatched.findLastIndex(
      (had) => isSameCall(had, call) || isSameCall(had, { ...call, time: ELSEWHERE }),
    );
    if (i >= 0) unmatched.splice(i, 1);
    return i < 0;
  };
  const others = slips.calls
    .filter((call) => call.at <= result.at && isNew(call))
    .map(({ verdict, layout }) => ({ verdict, layout, time: ELSEWHERE }));
  const hints = Math.max(result.hints, slips.hints.filter((at) => at <= result.at).length);
  return { ...result, hints, wrongCalls: keptCalls([...others, ...result.wrongCalls]) };
}

/** A slip that is told again keeps its earliest moment. */
export function joinSlips(old: StoredSlips, told: StoredSlips): StoredSlips {
  const hints = Array.from({ length: Math.max(old.hints.length, told.hints.length) }, (_, i) =>
    Math.min(old.hints[i] ?? Infinity, told.hints[i] ?? Infinity),
  );
  const calls = [...old.calls, ...told.calls]
    .sort((a, b) => a.at - b.at)
    .filter((call, i, all) => all.findIndex((other) => isSameCall(other, call)) === i);
  return { hints, calls: calls.slice(0, CLASS_LIMITS.calls) };
}

function isSameCall(a: Step, b: Step): boolean {
  return a.time === b.time && a.layout === b.layout;
}
