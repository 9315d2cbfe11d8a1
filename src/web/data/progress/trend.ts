import type { Level } from '../../../cards/card.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Progress, Timing } from './progress.js';

/** How many cards make a typical time. */
export const LATELY = 5;

/** A change of less than this share is chance. */
const STEADY = 0.05;

export function timingsOf({ timings }: Progress, set: SetName, level: Level): Timing[] {
  return timings.filter((timing) => timing.set === set && timing.level === level);
}

/** The median of the last few, so that one interrupted card does not spoil it. */
export function typical(timings: readonly Timing[]): number | undefined {
  const times = timings
    .slice(-LATELY)
    .map(({ time }) => time)
    .sort((a, b) => a - b);
  const [low, high] = [times[(times.length - 1) >> 1], times[times.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

export interface Trend {
  readonly direction: 'faster' | 'steady' | 'slower';
  readonly from: number;
  readonly to: number;
}

/** The first few against the last few. It takes two timings. */
export function trendOf(timings: readonly Timing[]): Trend | undefined {
  const few = Math.min(LATELY, timings.length >> 1);
  const [from, to] = [typical(timings.slice(0, few)), typical(timings.slice(-few))];
  if (from === undefined || to === undefined) return undefined;
  const direction =
    Math.abs(to - from) <= from * STEADY ? 'steady' : to < from ? 'faster' : 'slower';
  return { direction, from, to };
}
