import type { Fault } from '../room/api.js';

const FIRST = 2_000;
const LONGEST = 120_000;

/** Up to half as long again, so that a class behind one address does not ask in step. */
export function spread(wait: number): number {
  return wait * (1 + Math.random() / 2);
}

/** How long to wait after so many failures in a row, of which this is the last. */
export function backOff(failures: number, { retryAfter = 0 }: Fault, first = FIRST): number {
  const doubled = Math.min(first * 2 ** (failures - 1), LONGEST);
  return Math.max(spread(doubled), 1000 * retryAfter + Math.random() * first);
}
