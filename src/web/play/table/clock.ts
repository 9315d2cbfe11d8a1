import { useEffect, useState } from 'preact/hooks';
import type { TimedView } from './table.js';

/**
 * Counts one of a view's waits down in whole seconds, and renders again as each passes. Gives 0
 * when the wait is over, and `null` where there is none.
 */
export function useSecondsLeft(
  view: Pick<TimedView, 'at' | 'paused' | 'stopped'>,
  wait: number | null | undefined,
): number | null {
  const [, render] = useState({});
  const still = view.paused || view.stopped;
  const passed = still ? 0 : performance.now() - view.at;
  const left = wait === null || wait === undefined ? null : Math.max(0, wait - passed);
  useEffect(() => {
    if (!left || still) return;
    const timer = setTimeout(() => render({}), Math.ceil(left % 1000) || 1000);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}
