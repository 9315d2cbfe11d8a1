import { boundsOf, CLOTH_SIZE, isOnCloth, plus, sameCell, type Cell } from '../rules/cell.js';
import type { Face } from '../rules/face.js';
import { kindOf, mapCells, PACK_SIZE, type Kumi, type SetName } from '../rules/kumi.js';
import { overstackedCells, type Layout } from '../rules/layout.js';
import { mirror, patternOf, spotsOf, turnsOf, type Pattern } from '../rules/pattern.js';
import {
  byEase,
  placeArguments,
  strayArgument,
  type PlaceReason,
  type StrayReason,
} from './hint-reason.js';
import { nearestTarget, toCloth, type Target } from './hint-target.js';

export type Reason =
  | PlaceReason
  | StrayReason
  /** The cloth shows the card's mirror image. */
  | { readonly kind: 'mirrored' }
  /** The rest of the card would hang over the cloth's edge. */
  | { readonly kind: 'edge' };

/** One gesture, in the cloth's cells. */
export type Advice =
  | { readonly type: 'place'; readonly to: Kumi }
  | { readonly type: 'move'; readonly from: Kumi; readonly to: Kumi }
  | { readonly type: 'take-back'; readonly from: Kumi }
  | { readonly type: 'slide'; readonly by: Cell };

export interface Hint {
  readonly reason: Reason;
  /** The cell that the reason is about, on the card and on the cloth, where it is on them. */
  readonly onCard: Cell | null;
  readonly onCloth: Cell | null;
  /** The cells that the nearest solution covers. Some may be off the cloth. */
  readonly outline: readonly Cell[];
  /** Its clockwise quarter turns from the card. */
  readonly turns: number;
  readonly advice: Advice;
}

/**
 * A reason, and one step from a legal layout toward the nearest solution. Gives `null` when the
 * layout is right already, and throws if the card cannot be built. Given a Mystery card's `face`,
 * the reason rests on what the player can see, and only the step shows what is covered.
 */
export function hint(
  pattern: Pattern,
  set: SetName,
  layout: Layout,
  face: Face = pattern,
): Hint | null {
  const puzzle = { pattern, face, set };
  const target = nearestTarget(pattern, set, layout);
  if (!target) throw new RangeError(`${pattern} cannot be built with the ${set} set`);
  const { frame, kept, strays, endings } = target;
  const spots = spotsOf(pattern);
  const outline = spots.map((spot) => toCloth(frame, spot));
  const laid = (kumi: Kumi): Kumi => mapCells(kumi, (cell) => toCloth(frame, cell));
  const about = (reason: Reason, cell: Cell, advice: Advice): Hint => ({
    reason,
    onCard: spots.some((spot) => sameCell(spot, cell)) ? { x: cell.x, y: cell.y } : null,
    onCloth: [toCloth(frame, cell)].find(isOnCloth) ?? null,
    outline,
    turns: frame.turns,
    advice,
  });

  // Kumi that would be pushed off the far side are dealt with before the slide.
  const by = slideInward(outline);
  const overhang = spots.find((spot) => !isOnCloth(toCloth(frame, spot)));
  const inTheWay = strays.filter((kumi) => laid(kumi).cells.some((c) => !isOnCloth(plus(c, by))));
  const mirrored = kept.length < PACK_SIZE && isMirrored(pattern, layout);
  if (overhang && inTheWay.length === 0 && !mirrored) {
    return about({ kind: 'edge' }, overhang, { type: 'slide', by });
  }

  const [stray] = (inTheWay.length > 0 ? inTheWay : strays)
    .map((kumi) => strayArgument(puzzle, kept, kumi))
    .sort(byEase);
  if (stray) {
    const from = laid(stray.kumi);
    const to = homesFor(stray.kumi, target)
      .map(laid)
      .find(({ cells }) => cells.every(isOnCloth));
    const advice: Advice = to ? { type: 'move', from, to } : { type: 'take-back', from };
    return about(mirrored ? { kind: 'mirrored' } : stray.reason, stray.cell, advice);
  }

  const [next] = placeArguments(puzzle, kept, endings.flat()).sort(byEase);
  return next ? about(next.reason, next.cell, { type: 'place', to: laid(next.kumi) }) : null;
}

/** The right places for a stray Kumi that other strays do not block. */
function homesFor(stray: Kumi, { kept, strays, endings }: Target): Kumi[] {
  const others = [...kept, ...strays.filter((kumi) => kumi !== stray)];
  return endings
    .flat()
    .filter((home) => kindOf(home.tints) === kindOf(stray.tints))
    .filter((home) => overstackedCells([...others, home]).length === 0);
}

function slideInward(cells: readonly Cell[]): Cell {
  const { x, y, width, height } = boundsOf(cells);
  const inward = (start: number, length: number): number =>
    Math.min(Math.max(start, 0), CLOTH_SIZE - length) - start;
  return { x: inward(x, width), y: inward(y, height) };
}

function isMirrored(pattern: Pattern, layout: Layout): boolean {
  return layout.length === PACK_SIZE && turnsOf(mirror(pattern)).includes(patternOf(layout));
}
