import { isRight, timeOf, type Call } from '../../match/match.js';
import { VERDICT_LABELS } from '../../text/labels.js';
import { formatTime } from '../platform/format.js';
import { say } from '../platform/i18n.js';

/** A right call's time, or the verdict of a call that has none to show. */
export function callDetail(call: Call, digits: number): string {
  const time = isRight(call) ? timeOf(call) : null;
  return time === null ? say(VERDICT_LABELS[call.verdict]) : formatTime(time, digits);
}
