import type { Card } from '../../../cards/card.js';
import { sameCell } from '../../../rules/cell.js';
import { coveredCellsOf } from '../../../rules/face.js';
import { PACK_SIZE } from '../../../rules/kumi.js';
import type { Layout } from '../../../rules/layout.js';

/**
 * The Kumi of a solution that can be given as hints: never all of them, and none that lies on a
 * covered cell, whose colour it would give away (V2).
 */
export function hintsAmong(steps: Layout, { face }: Card): Layout {
  const covered = face ? coveredCellsOf(face) : [];
  return steps
    .filter(({ cells }) => !cells.some((cell) => covered.some((other) => sameCell(cell, other))))
    .slice(0, PACK_SIZE - 1);
}
