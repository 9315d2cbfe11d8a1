import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';
import { slot } from '../../platform/storage.js';

/** For this long after a hint or a shown solution, a try at that card is one with help. */
export const HELP_LASTS = 3_600_000;

/** By `SET PATTERN`, the date of the latest help. */
const stored = slot<Readonly<Record<string, number>>>('help', 1);

function isRecent(date: number | undefined): boolean {
  return date !== undefined && Math.abs(Date.now() - date) < HELP_LASTS;
}

export function noteHelp(set: SetName, pattern: Pattern): void {
  stored.update((before = {}) => ({
    ...Object.fromEntries(Object.entries(before).filter(([, date]) => isRecent(date))),
    [`${set} ${pattern}`]: Date.now(),
  }));
}

export function hadHelp(set: SetName, pattern: Pattern): boolean {
  return isRecent(stored.read()?.[`${set} ${pattern}`]);
}
