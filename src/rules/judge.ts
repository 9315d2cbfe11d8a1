import {
  byReadingOrder,
  formatCell,
  isOnCloth,
  minus,
  plus,
  rotate,
  sameCell,
  type Cell,
} from './cell.js';
import { coveredCellsOf, type Face, type FaceSpot } from './face.js';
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

/** What a caller may be told while the round goes on. */
export interface ShownJudgement extends Judgement {
  /** One of a Mystery card's covered cells is wrong. None of them is ever among `cells` (V2). */
  readonly coveredWrong?: true;
}

/** A cell of the card, which any colour seems to fit if it is covered. */
interface Wanted extends FaceSpot {
  readonly covered: boolean;
}

/** Judges a layout against a card's pattern, at any place and quarter turn (J5, J6). */
export function judge(pattern: Pattern, layout: Layout): Judgement {
  return judgeShown({ pattern }, layout);
}

/**
 * The verdict of `judge`, explained from the card's face alone, so that the cells at fault give no
 * covered colour away. For a card with nothing covered, the two agree.
 */
export function judgeShown(
  { pattern, face }: { readonly pattern: Pattern; readonly face?: Face },
  layout: Layout,
): ShownJudgement {
  const overstacked = overstackedCells(layout);
  if (overstacked.length > 0) return { verdict: 'overstacked', cells: overstacked.map(formatCell) };

  const shown = spotsShownBy(layout);
  const verdict = layout.length < PACK_SIZE ? 'incomplete' : compare(pattern, patternFrom(shown));
  if (verdict === 'correct') return { verdict, cells: [] };

  const hidden = face ? coveredCellsOf(face) : [];
  const spots = spotsOf(pattern).map((spot) => ({
    ...spot,
    covered: hidden.some((cell) => sameCell(cell, spot)),
  }));
  const wanted = nearestFit(spots, shown);
  if (!wanted) return { verdict, cells: [] };
  const covered = wanted.filter((spot) => spot.covered);
  const cells = differences(wanted, shown)
    .filter((cell) => isOnCloth(cell) && !covered.some((spot) => sameCell(spot, cell)))
    .sort(byReadingOrder)
    .map(formatCell);
  // A mirror image has every colour of the card, the covered ones too.
  const coveredRight =
    covered.length === 0 ||
    verdict === 'mirrored' ||
    hasCoveredRight(spots, shown, differences(wanted, shown).length);
  return coveredRight ? { verdict, cells } : { verdict, cells, coveredWrong: true };
}

/**
 * Whether the covered cells are right in any way that the caller may have meant the card to lie:
 * on their layout's very outline, or with no more than so many faults.
 */
function hasCoveredRight(card: readonly Wanted[], shown: readonly Spot[], most: number): boolean {
  return fitsOf(card, shown).some(({ spots, shift, faults }) => {
    const built = spots.map((spot) => shown.find((other) => sameCell(other, plus(spot, shift))));
    const hasOutline = shown.length === spots.length && built.every(Boolean);
    return (
      (hasOutline || faults <= most) &&
      spots.every(({ covered, colour }, i) => !covered || built[i]?.colour === colour)
    );
  });
}

function compare(pattern: Pattern, shown: Pattern): Verdict {
  const turns = turnsOf(shown);
  if (turns.includes(pattern)) return 'correct';
  if (turns.includes(mirror(pattern))) return 'mirrored';
  return turns.map(outlineOf).includes(outlineOf(pattern)) ? 'wrong-colours' : 'wrong-shape';
}

/**
 * The card's cells under the turn and shift with the fewest differences. The pattern may hang
 * over the edge, so that one slip near it is shown as one slip, but only if that leaves a cloth
 * cell to point at. Among equals, the fit with the most on the cloth is taken.
 */
export function nearestFit(card: readonly Wanted[], shown: readonly Spot[]): Wanted[] | undefined {
  let best: { wanted: Wanted[]; all: number; onCloth: number } | undefined;
  for (const { spots, shift, faults } of fitsOf(card, shown)) {
    if (best && faults > best.all) continue;
    const wanted = spots.map((spot) => ({ ...spot, ...plus(spot, shift) }));
    const all = differences(wanted, shown);
    if (all.length === 0) return wanted;
    const onCloth = all.filter(isOnCloth).length;
    const gain = best ? best.all - all.length || onCloth - best.onCloth : 1;
    if (onCloth > 0 && gain > 0) best = { wanted, all: all.length, onCloth };
  }
  return best?.wanted;
}

interface Fit {
  readonly spots: readonly Wanted[];
  readonly shift: Cell;
  /** How many cells differ. */
  faults: number;
}

/** The card at every turn and shift that shares a cell with what is shown. */
function fitsOf(card: readonly Wanted[], shown: readonly Spot[]): Fit[] {
  return [0, 1, 2, 3].flatMap((turns) => {
    const spots = card.map((spot) => ({ ...spot, ...rotate(spot, turns) })).sort(byReadingOrder);
    const fits = new Map<number, Fit>();
    for (const to of shown) {
      for (const from of spots) {
        const shift = minus(to, from);
        const key = shift.x * 100 + shift.y;
        const fit = fits.get(key) ?? { spots, shift, faults: spots.length + shown.length };
        fit.faults -= seemsRight(to, from) ? 2 : 1;
        fits.set(key, fit);
      }
    }
    return [...fits.values()];
  });
}

function seemsRight(shown: Spot, wanted: Wanted): boolean {
  return wanted.covered || wanted.colour === shown.colour;
}

function differences(wanted: readonly Wanted[], shown: readonly Spot[]): Cell[] {
  return [
    ...shown.filter((spot) => !wanted.some((w) => sameCell(w, spot) && seemsRight(spot, w))),
    ...wanted.filter((spot) => !shown.some((s) => sameCell(s, spot))),
  ];
}
