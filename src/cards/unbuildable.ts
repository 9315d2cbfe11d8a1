import { formatCell, type Cell } from '../rules/cell.js';
import { TINTS, type Tint } from '../rules/colour.js';
import { packOf, type SetName } from '../rules/kumi.js';
import type { Pattern } from '../rules/pattern.js';
import { needsOf, placesFor } from './need.js';
import { solve } from './solve.js';

/** Why a card cannot be built. `cells` are those to look at, with the pattern's corner at `a1`. */
export type Cause = { readonly cells: readonly string[] } & (
  | {
      /** More cells contain the tint than the pack has `halves` of it, or too few to hold them. */
      readonly code: 'too-much-tint' | 'too-little-tint';
      readonly tint: Tint;
      readonly halves: number;
    }
  | {
      /** No cell contains the tint, or no Kumi can bring it to a cell. */
      readonly code: 'missing-tint' | 'lonely-cell';
      readonly tint: Tint;
    }
  | { readonly code: 'no-fit' }
);

/** The plainest reason why a pattern cannot be built, or `undefined` if it can. */
export function whyUnbuildable(pattern: Pattern, set: SetName): Cause | undefined {
  if (solve(pattern, set).length > 0) return undefined;
  const pack = packOf(set);
  const needs = needsOf(pattern);
  const named = (cells: readonly Cell[]): string[] => cells.map(formatCell);
  const tints = TINTS.map((tint) => {
    const own = needs.filter((need) => need.tint === tint);
    const halves = pack.flat().filter((half) => half === tint).length;
    const room = own.reduce((sum, need) => sum + need.room, 0);
    return { room, facts: { tint, halves, cells: named(own.map((need) => need.spot)) } };
  });

  const over = tints.find(({ facts }) => facts.cells.length > facts.halves);
  if (over) return { code: 'too-much-tint', ...over.facts };
  const missing = tints.find(({ room }) => room === 0);
  if (missing) return { code: 'missing-tint', tint: missing.facts.tint, cells: [] };
  const under = tints.find(({ room, facts }) => room < facts.halves);
  if (under) return { code: 'too-little-tint', ...under.facts };
  const met = pack.flatMap((halves) => placesFor(halves, needs).flat());
  const lonely = needs.find((need) => !met.includes(need));
  if (lonely) return { code: 'lonely-cell', tint: lonely.tint, cells: named([lonely.spot]) };
  return { code: 'no-fit', cells: [] };
}
