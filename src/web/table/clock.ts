import { useEffect, useState } from 'preact/hooks';
import { language } from '../app/words.js';
import type { TimedView } from './table.js';

/**
 * Counts one of a view's waits down in whole seconds, and renders again as each passes. Gives 0
 * when the wait is over, and `null` where there is none.
 */
export function useSecondsLeft(view: TimedView, wait: number | null | undefined): number | null {
  const [, render] = useState({});
  const passed = view.paused ? 0 : performance.now() - view.at;
  const left = wait === null || wait === undefined ? null : Math.max(0, wait - passed);
  useEffect(() => {
    if (!left || view.paused) return;
    const timer = setTimeout(() => render({}), Math.ceil(left % 1000) || 1000);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}

/** "12.3", or in French "12,3". Not by `Intl`, whose first use stalls a slow phone at a verdict. */
export function formatSeconds(milliseconds: number, digits = 1): string {
  const seconds = (milliseconds / 1000).toFixed(digits);
  return language.value === 'fr' ? seconds.replace('.', ',') : seconds;
}
