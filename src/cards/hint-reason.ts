import { areNeighbours, sameCell, type Cell } from '../rules/cell.js';
import type { Colour, Tint } from '../rules/colour.js';
import { coveredCellsOf, type Face } from '../rules/face.js';
import { kindOf, packOf, type Halves, type Kumi, type SetName } from '../rules/kumi.js';
import { STACK_LIMIT, tintsOn, type Layout } from '../rules/layout.js';
import type { Pattern } from '../rules/pattern.js';
import { sameKumi } from './hint-target.js';
import { hasRoom, needsUnder, placesFor, type Need, type Place } from './need.js';
import { kumiOn } from './solve.js';

/** A cell of `colour` that needs `tint`, or that has been given it by mistake. */
interface About {
  readonly colour: Colour;
  readonly tint: Tint;
}

/** Why a Kumi belongs somewhere. Each holds once the Kumi that are right stay where they are. */
export type PlaceReason =
  /** Only one neighbour has the tint in it at all, or can still take it. */
  | ({ readonly kind: 'one-neighbour' | 'one-neighbour-left' } & About)
  /** Only one Kumi, lying one way, can bring the tint. */
  | ({ readonly kind: 'one-kumi' } & About)
  /** Several Kumi could, but all reach to the same neighbour. */
  | ({ readonly kind: 'one-partner' } & About)
  /** There are `ways` to bring the tint: all lead to a solution, or only some do. */
  | ({ readonly kind: 'any-way' | 'look-ahead'; readonly ways: number } & About)
  /** This Kumi fits in one place only; or every colour shows already, and it has to hide. */
  | { readonly kind: 'one-place' | 'hidden'; readonly tints: Halves }
  /** Every colour that the card shows is there, and this Kumi is left for a covered cell. */
  | { readonly kind: 'left-over'; readonly tints: Halves };

/** Why a Kumi cannot stay where it is, the plainest first. */
export type StrayReason =
  /** It covers a cell that the card leaves empty. */
  | { readonly kind: 'outside'; readonly tints: Halves }
  /** The cell has none of that tint in it; or has it already, and needs its other one. */
  | ({ readonly kind: 'wrong-tint' | 'twice' } & About)
  /** It lies on its own tint, and then too little of it is left. */
  | { readonly kind: 'wasted'; readonly tint: Tint }
  /** It lies on a covered cell, and then too little of its tint is left for those that show. */
  | { readonly kind: 'needed-elsewhere'; readonly tint: Tint }
  /** With it there, nothing can bring this cell its tint. */
  | ({ readonly kind: 'stranded'; readonly tints: Halves } & About)
  /** Its colours fit, but no solution has it. */
  | { readonly kind: 'dead-end'; readonly tints: Halves };

/** A reason, the cell that it is about and its Kumi, all in the card's own cells. */
export interface Argument<Reason> {
  readonly reason: Reason;
  readonly cell: Cell;
  readonly kumi: Kumi;
}

/** A card, with its face if some cells are covered. */
export interface Puzzle {
  readonly pattern: Pattern;
  readonly face: Face;
  readonly set: SetName;
}

/** What a careful player can see of a card once some Kumi are down. */
interface Position {
  readonly needs: readonly Need[];
  readonly isCovered: (cell: Cell) => boolean;
  readonly missing: readonly Need[];
  readonly tray: readonly Halves[];
  /** Where the Kumi in the tray could go next. */
  readonly open: readonly Place[];
  /** Halves of a tint beyond those still needed. */
  readonly spare: (tint: Tint) => number;
}

function positionOf({ pattern, face, set }: Puzzle, laid: Layout): Position {
  const covered = coveredCellsOf(face);
  const isCovered = (cell: Cell): boolean => covered.some((other) => sameCell(other, cell));
  const { shown, open: unknown } = needsUnder(pattern, covered);
  const needs = [...shown, ...unknown];
  const tray = [...packOf(set)];
  for (const kumi of laid) {
    const index = tray.findIndex((tints) => kindOf(tints) === kindOf(kumi.tints));
    tray.splice(index, 1);
    for (const half of [0, 1] as const) {
      const need = needAt(needs, kumi.cells[half], kumi.tints[half]);
      if (need) need.laid++;
    }
  }
  const missing = shown.filter((need) => need.laid === 0);
  const spare = (tint: Tint): number =>
    tray.flat().filter((half) => half === tint).length -
    missing.filter((need) => need.tint === tint).length;
  const affordable = (place: Place): boolean =>
    place.every(
      (need) =>
        missing.includes(need) ||
        place.filter((n) => n.tint === need.tint && !missing.includes(n)).length <=
          spare(need.tint),
    );
  const isFull = ({ spot }: Need): boolean =>
    isCovered(spot) && tintsOn(laid, spot).length >= STACK_LIMIT;
  const open = [...new Map(tray.map((tints) => [kindOf(tints), tints])).values()]
    .flatMap((tints) => placesFor(tints, needs))
    .filter((place) => hasRoom(place) && !place.some(isFull) && affordable(place));
  return { needs, isCovered, missing, tray, open, spare };
}

function needAt(needs: readonly Need[], cell: Cell, tint: Tint): Need | undefined {
  return needs.find((need) => need.tint === tint && sameCell(need.spot, cell));
}

const EASIEST_FIRST: readonly (PlaceReason | StrayReason)['kind'][] = [
  ...(['outside', 'wrong-tint', 'twice', 'wasted', 'needed-elsewhere'] as const),
  ...(['stranded', 'dead-end'] as const),
  ...(['one-neighbour', 'one-neighbour-left', 'one-place', 'one-kumi', 'one-partner'] as const),
  ...(['any-way', 'look-ahead', 'left-over', 'hidden'] as const),
];

/** A comparator that puts first what is easiest to follow. */
export function byEase(...pair: [Argued, Argued]): number {
  const [a = 0, b = 0] = pair.map(
    ({ reason }) => 100 * EASIEST_FIRST.indexOf(reason.kind) + ('ways' in reason ? reason.ways : 0),
  );
  return a - b;
}

type Argued = Argument<PlaceReason | StrayReason>;

/** Every argument for a next Kumi. `rightKumi` are those that lead on to a solution. */
export function placeArguments(
  puzzle: Puzzle,
  kept: Layout,
  rightKumi: Layout,
): Argument<PlaceReason>[] {
  const { needs, isCovered, missing, tray, open } = positionOf(puzzle, kept);
  // The first solution is preferred, since it is the one that a handicap outlines on the card.
  const rankOf = (kumi: Kumi): number => rightKumi.findIndex((right) => sameKumi(kumi, right));
  const rightAmong = (places: readonly Place[]): Kumi[] =>
    places
      .map(kumiOn)
      .filter((kumi) => rankOf(kumi) >= 0)
      .sort((a, b) => rankOf(a) - rankOf(b));
  const plain = packOf(puzzle.set).every(([a, b]) => a === b);

  const forCells = missing.flatMap((need) => {
    const ways = open.filter((place) => place.includes(need));
    const right = rightAmong(ways);
    const about = { colour: need.spot.colour, tint: need.tint };
    const reasonFor = (): PlaceReason => {
      const alike = needs.filter((n) => n.tint === need.tint && areNeighbours(n.spot, need.spot));
      const partners = new Set(ways.map(([a, b]) => (a === need ? b : a).spot));
      const inSight = !alike.some(({ spot }) => isCovered(spot));
      if (plain && inSight && alike.length === 1) return { kind: 'one-neighbour', ...about };
      if (ways.length === 1) return { kind: plain ? 'one-neighbour-left' : 'one-kumi', ...about };
      if (partners.size === 1) return { kind: 'one-partner', ...about };
      const kind = right.length === ways.length ? 'any-way' : 'look-ahead';
      return { kind, ways: ways.length, ...about };
    };
    return right.slice(0, 1).map((kumi) => ({ reason: reasonFor(), cell: need.spot, kumi }));
  });

  const forKumi = tray.flatMap((tints) => {
    const places = open.filter(([a, b]) => kindOf([a.tint, b.tint]) === kindOf(tints));
    if (missing.length > 0 && places.length > 1) return [];
    return rightAmong(places).map((kumi): Argument<PlaceReason> => {
      const covered = kumi.cells.find(isCovered);
      const kind = missing.length > 0 ? 'one-place' : covered ? 'left-over' : 'hidden';
      return { reason: { kind, tints }, cell: covered ?? kumi.cells[0], kumi };
    });
  });
  return [...forCells, ...forKumi];
}

/** Why no solution has this Kumi together with the kept ones. */
export function strayArgument(puzzle: Puzzle, kept: Layout, kumi: Kumi): Argument<StrayReason> {
  const { needs, isCovered, missing, open, spare } = positionOf(puzzle, [...kept, kumi]);
  const { tints, cells } = kumi;
  const found: Argument<StrayReason>[] = [];
  const note = (reason: StrayReason, cell: Cell): number => found.push({ reason, cell, kumi });

  for (const half of [0, 1] as const) {
    const [cell, tint] = [cells[half], tints[half]];
    const colour = needs.find(({ spot }) => sameCell(spot, cell))?.spot.colour;
    const need = needAt(needs, cell, tint);
    if (!colour) note({ kind: 'outside', tints }, cell);
    else if (isCovered(cell)) {
      if (spare(tint) < 0) note({ kind: 'needed-elsewhere', tint }, cell);
    } else if (!need) note({ kind: 'wrong-tint', colour, tint }, cell);
    else if (need.laid > need.room) note({ kind: 'twice', colour, tint }, cell);
    else if (need.laid > 1 && spare(tint) < 0) note({ kind: 'wasted', tint }, cell);
  }
  for (const need of missing.filter((n) => !open.some((place) => place.includes(n)))) {
    note({ kind: 'stranded', tints, colour: need.spot.colour, tint: need.tint }, need.spot);
  }
  return found.sort(byEase)[0] ?? { reason: { kind: 'dead-end', tints }, cell: cells[0], kumi };
}
