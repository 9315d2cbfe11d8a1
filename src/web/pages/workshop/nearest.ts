import { pick, shuffle, type Random } from '../../../cards/random.js';
import { areNeighbours, CLOTH_CELLS, type Cell } from '../../../rules/cell.js';
import { mix, TINTS, tintsOf, type Tint } from '../../../rules/colour.js';
import { packOf, type Halves, type Kumi, type SetName } from '../../../rules/kumi.js';
import type { Layout } from '../../../rules/layout.js';
import { brushAt, indexOf, spotsIn, type Painting } from './painting.js';

const ROUNDS = 600;
/** The shape matters more to a painter than the colours do. */
const COSTS = { lostCell: 6, addedCell: 4, eachStepAway: 2, otherColour: 3, relatedColour: 2 };

const PLACES = CLOTH_CELLS.flatMap((a) =>
  CLOTH_CELLS.filter((b) => areNeighbours(a, b)).map((b) => [a, b] as const),
);

/**
 * Six Kumi that look as much like a painting as a short search can make them. Each round lifts a
 * few, lays each again where it does most good, and now and then keeps a worse result.
 */
export function nearestLayout(painting: Painting, set: SetName, random: Random): Layout {
  const costs = CLOTH_CELLS.map((cell) => costsAt(painting, cell));
  const costOf = (cell: Cell, stack: string): number =>
    costs[indexOf(cell)]?.get(stack) ?? Infinity;

  function complete(kept: Layout, lifted: readonly Halves[]): { layout: Layout; cost: number } {
    const stacks = CLOTH_CELLS.map(() => '');
    const stackOn = (cell: Cell): string => stacks[indexOf(cell)] ?? '';
    const change = (cell: Cell, tint: Tint): number =>
      costOf(cell, stackOn(cell) + tint) - costOf(cell, stackOn(cell));
    const lay = (kumi: Kumi): Kumi => {
      for (const half of [0, 1] as const) {
        stacks[indexOf(kumi.cells[half])] = stackOn(kumi.cells[half]) + kumi.tints[half];
      }
      return kumi;
    };
    const bestPlace = (tints: Halves): Kumi['cells'] => {
      const changes = PLACES.map(([a, b]) => change(a, tints[0]) + change(b, tints[1]));
      const least = Math.min(...changes);
      return pick(
        PLACES.filter((_, i) => changes[i] === least),
        random,
      );
    };
    const layout = [
      ...kept.map(lay),
      ...lifted.map((tints) => lay({ tints, cells: bestPlace(tints) })),
    ];
    return {
      layout,
      cost: CLOTH_CELLS.reduce((sum, cell) => sum + costOf(cell, stackOn(cell)), 0),
    };
  }

  let current = complete([], packOf(set));
  let best = current;
  for (let round = 0; round < ROUNDS && best.cost > 0; round++) {
    const kept = shuffle(current.layout, random);
    const lifted = kept.splice(0, pick([2, 3, 4], random)).map(({ tints }) => tints);
    const next = complete(kept, lifted);
    if (next.cost <= current.cost + COSTS.lostCell * random()) current = next;
    if (next.cost < best.cost) best = next;
  }
  return best.layout;
}

/** What each legal stack of tints (``, `M`, `MC`…) would cost on a cell. */
function costsAt(painting: Painting, cell: Cell): Map<string, number> {
  const wanted = brushAt(painting, cell);
  const steps = spotsIn(painting).map(({ x, y }) => Math.abs(x - cell.x) + Math.abs(y - cell.y));
  const added = COSTS.addedCell + COSTS.eachStepAway * Math.min(CLOTH_CELLS.length, ...steps);
  const costs = new Map([['', wanted === '.' ? 0 : COSTS.lostCell]]);
  for (const lower of TINTS) {
    for (const upper of [undefined, ...TINTS]) {
      const shown = mix(lower, upper);
      const stack = lower + (upper ?? '');
      if (wanted === '.') costs.set(stack, added);
      else if (shown === wanted) costs.set(stack, 0);
      else {
        const related = tintsOf(shown).some((tint) => tintsOf(wanted).includes(tint));
        costs.set(stack, related ? COSTS.relatedColour : COSTS.otherColour);
      }
    }
  }
  return costs;
}
