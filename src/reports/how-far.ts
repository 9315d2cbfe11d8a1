import { nearestTarget, toCloth } from '../cards/hint-target.js';
import { formatCell, type Cell } from '../rules/cell.js';
import { packOf } from '../rules/kumi.js';
import { parseLayout, type Layout } from '../rules/layout.js';
import { turnsOf, type Pattern } from '../rules/pattern.js';
import type { Played } from './played.js';

export interface HowFar {
  readonly layout: Layout;
  /** How many Kumi lay as in one solution, and how many a solution has. */
  readonly right: number;
  readonly of: number;
  /** The cells of the cloth's other Kumi. */
  readonly astray: readonly Cell[];
  /** The card, turned as that solution lies. */
  readonly pattern: Pattern;
}

/**
 * How far a cloth had come, by the solution, turn and place that do it most credit, as a hint
 * would take it. `null` if nothing is known to have lain on it.
 */
export function howFar({
  card,
  set,
  cloth,
}: Pick<Played, 'card' | 'set' | 'cloth'>): HowFar | null {
  const layout = parseLayout(cloth, set);
  if (layout.length === 0) return null;
  const target = nearestTarget(card.pattern, set, layout);
  const right = target?.kept.length ?? 0;
  const cells = target?.strays.flatMap((kumi) =>
    kumi.cells.map((cell) => toCloth(target.frame, cell)),
  );
  const astray = cells ?? layout.flatMap((kumi) => kumi.cells);
  return {
    layout,
    right,
    of: packOf(set).length,
    astray: [...new Map(astray.map((cell) => [formatCell(cell), cell])).values()],
    pattern: turnsOf(card.pattern)[target?.frame.turns ?? 0] ?? card.pattern,
  };
}
