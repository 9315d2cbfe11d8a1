import { byReadingOrder, formatCell, isOnCloth, minus, plus, sameCell, type Cell } from './cell.js';
import { PACK_SIZE } from './kumi.js';
import { overstackedCells, type Layout } from './layout.js';
import {
  mirror,
  outlineOf,
  patternFrom,
  spotsOf,
  spotsShownBy,
  turnsOf,
  type Pattern,
  type Spot,
} from './pattern.js';

export const VERDICTS = [
  'overstacked',
  'incomplete',
  'correct',
  'mirrored',
  'wrong-colours',
  'wrong-shape',
] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  readonly verdict: Verdict;
  /** The cloth cells at fault, named like `b3`, in reading order. */
  readonly cells: string[];
}

/** Judges a layout against a card's pattern, at any place and quarter turn (J5, J6). */
export function judge(pattern: Pattern, layout: Layout): Judgement {
  const overstacked = overstackedCells(layout);
  if (overstacked.length > 0) return { verdict: 'overstacked', cells: overstacked.map(formatCell) };

  const shown = spotsShownBy(layout);
  const verdict = layout.length < PACK_SIZE ? 'incomplete' : compare(pattern, patternFrom(shown));
  const cells = verdict === 'correct' ? [] : cellsAtFault(pattern, shown);
  return { verdict, cells: cells.map(formatCell) };
}

function compare(pattern: Pattern, shown: Pattern): Verdict {
  const turns = turnsOf(shown);
  if (turns.includes(pattern)) return 'correct';
  if (turns.includes(mirror(pattern))) return 'mirrored';
  return turns.map(outlineOf).includes(outlineOf(pattern)) ? 'wrong-colours' : 'wrong-shape';
}

/**
 * The cells that differ under the turn and shift with the fewest differences. The pattern may hang
 * over the edge, so that one slip near it is shown as one slip, but only if that leaves a cloth
 * cell to point at. Among equals, the fit with the most on the cloth is taken.
 */
function cellsAtFault(pattern: Pattern, shown: readonly Spot[]): Cell[] {
  let best: { all: number; onCloth: Cell[] } | undefined;
  for (const { spots, shift, faults } of fitsOf(pattern, shown)) {
    if (best && faults > best.all) continue;
    const wanted = spots.map((spot) => ({ colour: spot.colour, ...plus(spot, shift) }));
    const all = differences(wanted, shown);
    if (all.length === 0) return [];
    const onCloth = all.filter(isOnCloth);
    const gain = best ? best.all - all.length || onCloth.length - best.onCloth.length : 1;
    if (onCloth.length > 0 && gain > 0) best = { all: all.length, onCloth };
  }
  return best?.onCloth.sort(byReadingOrder) ?? [];
}

interface Fit {
  readonly spots: readonly Spot[];
  readonly shift: Cell;
  /** How many cells differ. */
  faults: number;
}

/** The pattern at every turn and shift that shares a cell with what is shown. */
function fitsOf(pattern: Pattern, shown: readonly Spot[]): Fit[] {
  return turnsOf(pattern).flatMap((turned) => {
    const spots = spotsOf(turned);
    const fits = new Map<number, Fit>();
    for (const to of shown) {
      for (const from of spots) {
        const shift = minus(to, from);
        const key = shift.x * 100 + shift.y;
        const fit = fits.get(key) ?? { spots, shift, faults: spots.length + shown.length };
        fit.faults -= to.colour === from.colour ? 2 : 1;
        fits.set(key, fit);
      }
    }
    return [...fits.values()];
  });
}

function differences(wanted: readonly Spot[], shown: readonly Spot[]): Cell[] {
  return [
    ...shown.filter((spot) => wanted.find((w) => sameCell(w, spot))?.colour !== spot.colour),
    ...wanted.filter((spot) => !shown.some((s) => sameCell(s, spot))),
  ];
}
