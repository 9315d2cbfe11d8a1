import {
  boundsOf,
  CLOTH_SIZE,
  isOnCloth,
  minus,
  plus,
  rotate,
  sameCell,
  type Cell,
} from '../rules/cell.js';
import { tintsOf } from '../rules/colour.js';
import { mapCells, type Kumi, type SetName } from '../rules/kumi.js';
import { centred, type Layout } from '../rules/layout.js';
import { spotsOf, type Pattern, type Spot } from '../rules/pattern.js';
import { solve } from './solve.js';

/** How the card lies on the cloth: turned clockwise about its corner, then shifted. */
export interface Frame {
  readonly turns: number;
  readonly shift: Cell;
}

/** The nearest solution to a cloth. Its Kumi are in the card's own cells. */
export interface Target {
  readonly frame: Frame;
  /** The cloth's Kumi that are part of it, and those that are not. */
  readonly kept: Layout;
  readonly strays: Layout;
  /** What is still to lay, for each solution that keeps those Kumi. */
  readonly endings: readonly Layout[];
}

export function toCloth({ turns, shift }: Frame, cell: Cell): Cell {
  return plus(rotate(cell, turns), shift);
}

function toCard({ turns, shift }: Frame, cell: Cell): Cell {
  return rotate(minus(cell, shift), -turns);
}

/** The same tints on the same cells, whichever half is named first. */
export function sameKumi(a: Kumi, b: Kumi): boolean {
  const matches = (i: 0 | 1, j: 0 | 1): boolean =>
    a.tints[i] === b.tints[j] && sameCell(a.cells[i], b.cells[j]);
  return (matches(0, 0) && matches(1, 1)) || (matches(0, 1) && matches(1, 0));
}

/**
 * The solution, turn and shift that leave the most Kumi where they lie. It may hang over the
 * cloth's edge. Gives `undefined` if the card cannot be built.
 */
export function nearestTarget(pattern: Pattern, set: SetName, layout: Layout): Target | undefined {
  const solutions = solve(pattern, set);
  const spots = spotsOf(pattern);
  const [best] = framesFor(solutions, layout)
    .map((frame) => ({ frame, rank: rankOf(frame, spots, layout) }))
    .sort((a, b) => a.rank.map((n, i) => n - (b.rank[i] ?? 0)).find(Boolean) ?? 0);
  if (!best) return undefined;

  const { frame } = best;
  const onCard = layout.map((kumi) => mapCells(kumi, (cell) => toCard(frame, cell)));
  const fits = solutions.map((solution) => compare(onCard, solution));
  const { kept, strays } = fits.reduce((a, b) => (b.kept.length > a.kept.length ? b : a));
  const endings = fits
    .filter((fit) => kept.every((kumi) => fit.kept.includes(kumi)))
    .map((fit) => fit.rest);
  return { frame, kept, strays, endings };
}

function compare(layout: Layout, solution: Layout): Record<'kept' | 'strays' | 'rest', Kumi[]> {
  const [kept, strays, rest]: [Kumi[], Kumi[], Kumi[]] = [[], [], [...solution]];
  for (const kumi of layout) {
    const index = rest.findIndex((other) => sameKumi(kumi, other));
    if (index >= 0) rest.splice(index, 1);
    (index >= 0 ? kept : strays).push(kumi);
  }
  return { kept, strays, rest };
}

/** The frames that keep the most Kumi: each Kumi votes for the shifts that would explain it. */
function framesFor(solutions: readonly Layout[], layout: Layout): Frame[] {
  if (layout.length === 0) {
    return solutions.slice(0, 1).map((solution) => ({
      turns: 0,
      shift: boundsOf(centred(solution).flatMap(({ cells }) => cells)),
    }));
  }
  const frames = new Map<number, Frame>();
  let most = 0;
  for (const turns of [0, 1, 2, 3]) {
    const turnedBack = layout.map((kumi) => mapCells(kumi, (cell) => rotate(cell, -turns)));
    for (const solution of solutions) {
      const tried = new Set<number>();
      for (const kumi of turnedBack) {
        for (const wanted of solution) {
          const by = shiftOnto(wanted, kumi);
          const key = by ? (by.x * 64 + by.y) * 4 + turns : NaN;
          if (!by || tried.has(key)) continue;
          tried.add(key);
          const kept = countKept(turnedBack, solution, by);
          if (kept > most) frames.clear();
          most = Math.max(most, kept);
          if (kept === most) frames.set(key, { turns, shift: rotate(by, turns) });
        }
      }
    }
  }
  return [...frames.values()];
}

/** The shift that puts one Kumi exactly on another, if there is one. */
function shiftOnto(from: Kumi, to: Kumi): Cell | undefined {
  for (const half of [0, 1] as const) {
    const other = half === 0 ? 1 : 0;
    if (from.tints[0] !== to.tints[half] || from.tints[1] !== to.tints[other]) continue;
    const by = minus(to.cells[half], from.cells[0]);
    if (sameCell(plus(from.cells[1], by), to.cells[other])) return by;
  }
  return undefined;
}

function countKept(layout: Layout, solution: Layout, by: Cell): number {
  const taken: number[] = [];
  for (const kumi of layout) {
    const index = solution.findIndex((wanted, i) => {
      const shift = taken.includes(i) ? undefined : shiftOnto(wanted, kumi);
      return shift !== undefined && sameCell(shift, by);
    });
    if (index >= 0) taken.push(index);
  }
  return taken.length;
}

/** Lowest first: all on the cloth, then most like the cloth's colours, unturned, and central. */
function rankOf(frame: Frame, spots: readonly Spot[], layout: Layout): number[] {
  const placed = spots.map(({ colour, ...cell }) => ({ ...toCloth(frame, cell), colour }));
  const agreeing = layout.flatMap(({ tints, cells }) =>
    tints.filter((tint, half) =>
      placed.some((s) => sameCell(s, cells[half as 0 | 1]) && tintsOf(s.colour).includes(tint)),
    ),
  );
  const { x, y, width, height } = boundsOf(placed);
  const offCentre = (start: number, length: number): number =>
    Math.abs(start - Math.floor((CLOTH_SIZE - length) / 2));
  return [
    placed.every(isOnCloth) ? 0 : 1,
    -agreeing.length,
    frame.turns,
    offCentre(x, width) + offCentre(y, height),
  ];
}
