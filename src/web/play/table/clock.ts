import { useSeconds, type TimeSource } from '../../ui/clock.js';
import type { TimedView } from './table.js';

/** When a view arrived, and whether its times have run since. */
type Moment = Pick<TimedView, 'at' | 'paused' | 'stopped'>;
type Wait = number | null | undefined;

/** Counts one of a view's waits down, or is `null` where there is none. */
export function countdown(view: Moment, wait: Wait): TimeSource | null {
  if (wait === null || wait === undefined) return null;
  return { read: () => wait - timeSince(view), counts: 'down', stopped: isStill(view) };
}

/** Counts the time that a view's phase has lasted. */
export function stopwatch(view: TimedView): TimeSource {
  return { read: () => view.clock + timeSince(view), counts: 'up', stopped: isStill(view) };
}

/** The whole seconds left of a wait, rendering again as each passes. It is 0 when the wait is over. */
export function useSecondsLeft(view: Moment, wait: Wait): number | null {
  return useSeconds(countdown(view, wait));
}

function isStill({ paused, stopped = false }: Moment): boolean {
  return paused || stopped;
}

function timeSince(view: Moment): number {
  return isStill(view) ? 0 : performance.now() - view.at;
}
