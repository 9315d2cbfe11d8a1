import { TINTS } from '../rules/colour.js';
import { DEFAULT_SET, kindOf, packOf, type Kumi, type SetName } from '../rules/kumi.js';
import type { Layout } from '../rules/layout.js';
import type { Pattern } from '../rules/pattern.js';
import { hasRoom, needsOf, placesFor, type Place } from './need.js';

/**
 * Every layout that shows the pattern unturned, with its bounding box's corner at `a1`. Layouts
 * that differ only in stacking order or by swapping twins count once. Empty if it cannot be built.
 */
export function solve(pattern: Pattern, set: SetName = DEFAULT_SET): Layout[] {
  const pack = packOf(set);
  const needs = needsOf(pattern);
  const pieces = pack.map((tints) => ({ tints, kind: kindOf(tints), at: placesFor(tints, needs) }));

  // Halves of each tint beyond those that the pattern needs. Each must hide on its own colour.
  const spare = { M: 0, C: 0, Y: 0 };
  for (const tint of pack.flat()) spare[tint]++;
  for (const { tint } of needs) spare[tint]--;
  const enough = (): boolean => TINTS.every((tint) => spare[tint] >= 0);

  const solutions: Layout[] = [];
  const search = (layout: readonly Kumi[], previousPlace: number): void => {
    const piece = pieces[layout.length];
    if (!piece) return void solutions.push(layout);
    const first = pieces[layout.length - 1]?.kind === piece.kind ? previousPlace : 0;
    for (const [index, halves] of piece.at.entries()) {
      if (index < first || !hasRoom(halves)) continue;
      for (const need of halves) if (need.laid++ > 0) spare[need.tint]--;
      if (enough()) search([...layout, kumiOn(halves)], index);
      for (const need of halves) if (--need.laid > 0) spare[need.tint]++;
    }
  };
  if (enough()) search([], 0);
  return solutions;
}

export function kumiOn([a, b]: Place): Kumi {
  return {
    tints: [a.tint, b.tint],
    cells: [
      { x: a.spot.x, y: a.spot.y },
      { x: b.spot.x, y: b.spot.y },
    ],
  };
}
