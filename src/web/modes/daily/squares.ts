import type { Trace } from '../../../match/trace.js';
import { PACK_SIZE, type SetName } from '../../../rules/kumi.js';
import { parseLayout } from '../../../rules/layout.js';

/** Each stands for up to twice the time of the one before. */
const SQUARES = ['🟩', '🟨', '🟧'];
const SLOWEST = '🟥';

/**
 * A square for each Kumi: how long it took to get that many down for good, against a sixth of
 * `starTime`. Only counts and times go in, so they say nothing of the card.
 */
export function paceSquares(trace: Trace, set: SetName, starTime: number): string {
  const counts = trace.map(({ layout }) => parseLayout(layout, set).length);
  const settled = (count: number): number => {
    const lastShort = counts.findLastIndex((down) => down < count);
    const step = count === PACK_SIZE ? trace.at(-1) : trace[lastShort + 1];
    return count === 0 ? 0 : (step?.time ?? 0);
  };
  return Array.from({ length: PACK_SIZE }, (_, i) => {
    const shares = ((settled(i + 1) - settled(i)) * PACK_SIZE) / starTime;
    return SQUARES.find((_, step) => shares <= 2 ** step) ?? SLOWEST;
  }).join('');
}
