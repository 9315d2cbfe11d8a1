import { byReadingOrder, parseCell, rotate, type Cell } from '../../../rules/cell.js';
import type { Judgement } from '../../../rules/judge.js';
import { stacksOf, type Layout } from '../../../rules/layout.js';
import { patternOf, turnsOf, type Pattern } from '../../../rules/pattern.js';

export function faultsOf(call: Judgement | null): Cell[] {
  return call?.cells.flatMap((name) => parseCell(name) ?? []) ?? [];
}

/** A right layout as the card shows it (J5), and the clockwise quarter turns that brought it there. */
export function facingCard(layout: Layout, pattern: Pattern): { layout: Layout; turns: number } {
  const found = Math.max(0, turnsOf(patternOf(layout)).indexOf(pattern));
  const turns = found === 3 ? -1 : found;
  return {
    turns,
    layout: layout.map(({ cells: [a, b], ...kumi }) => ({
      ...kumi,
      cells: [rotate(a, turns), rotate(b, turns)],
    })),
  };
}

/** The cells that a check passes, in reading order, until it meets the first one at fault. */
export function cellsPassed(layout: Layout, judgement: Judgement): Cell[] {
  const cells = stacksOf(layout).sort(byReadingOrder);
  if (judgement.verdict === 'correct') return cells;
  const [first] = faultsOf(judgement).sort(byReadingOrder);
  return first ? cells.filter((cell) => byReadingOrder(cell, first) < 0) : [];
}
