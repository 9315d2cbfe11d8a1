import { sameCell } from '../rules/cell.js';
import { TINTS, tintsOf } from '../rules/colour.js';
import { cover, coveredCellsOf, isFaceOf, type Face } from '../rules/face.js';
import { kindOf, packOf, type SetName } from '../rules/kumi.js';
import { STACK_LIMIT } from '../rules/layout.js';
import { spotsOf, type Pattern, type Spot } from '../rules/pattern.js';
import type { Card, Level } from './card.js';
import { hasRoom, needsUnder, placesFor, type Need } from './need.js';
import { shuffle, type Random } from './random.js';

/** The most cells that a Mystery card covers (V2). */
const MOST_COVERED: Record<Level, number> = { easy: 2, medium: 3, hard: 4 };

/**
 * The card with as many cells covered as its level asks, or as leave it with one completion. Gives
 * `undefined` if not one cell can be covered.
 */
export function asMystery(card: Card, set: SetName, random: Random): Card | undefined {
  const { pattern, level } = card;
  const covered: Spot[] = [];
  for (const spot of shuffle(spotsOf(pattern), random)) {
    if (hasOtherCompletion(pattern, [...covered, spot], set)) continue;
    if (covered.push(spot) === MOST_COVERED[level]) break;
  }
  if (covered.length === 0) return undefined;
  return { ...card, kind: 'mystery', face: cover(pattern, covered) };
}

/** Whether a text covers a few of the pattern's cells, and leaves them one completion (V2). */
export function isMysteryFace(text: string, pattern: Pattern, set: SetName): text is Face {
  if (!isFaceOf(text, pattern)) return false;
  const cells = coveredCellsOf(text);
  if (cells.length === 0 || cells.length > MOST_COVERED.hard) return false;
  const covered = spotsOf(pattern).filter((spot) => cells.some((cell) => sameCell(cell, spot)));
  return !hasOtherCompletion(pattern, covered, set);
}

/**
 * Whether some layout shows the cells in sight, and fills the covered ones with other colours than
 * the pattern's. One search that leaves them open is many times faster than solving each colouring.
 */
function hasOtherCompletion(pattern: Pattern, covered: readonly Spot[], set: SetName): boolean {
  const { shown, open } = needsUnder(pattern, covered);
  const cells = covered.map((spot) => ({
    spot,
    needs: open.filter((n) => sameCell(n.spot, spot)),
  }));
  const heightOf = (needs: readonly Need[]): number => needs.reduce((sum, n) => sum + n.laid, 0);
  const pack = packOf(set);
  const pieces = pack.map((tints) => ({
    kind: kindOf(tints),
    at: placesFor(tints, [...shown, ...open]),
  }));

  // Halves of each tint beyond those that the cells in sight need. Any other use takes one.
  const spare = { M: 0, C: 0, Y: 0 };
  for (const tint of pack.flat()) spare[tint]++;
  for (const { tint } of shown) spare[tint]--;
  const costOf = (need: Need): number => (need.laid > 0 || open.includes(need) ? 1 : 0);
  const isLegal = (): boolean =>
    TINTS.every((tint) => spare[tint] >= 0) &&
    cells.every(({ needs }) => heightOf(needs) <= STACK_LIMIT);
  const isOther = (): boolean =>
    cells.every(({ needs }) => heightOf(needs) > 0) &&
    cells.some(({ spot, needs }) =>
      needs.some(({ tint, laid }) => laid > 0 !== tintsOf(spot.colour).includes(tint)),
    );

  const search = (depth: number, previousPlace: number): boolean => {
    const piece = pieces[depth];
    if (!piece) return isOther();
    const first = pieces[depth - 1]?.kind === piece.kind ? previousPlace : 0;
    return piece.at.some((place, index) => {
      if (index < first || !hasRoom(place)) return false;
      for (const need of place) {
        spare[need.tint] -= costOf(need);
        need.laid++;
      }
      const found = isLegal() && search(depth + 1, index);
      for (const need of place) {
        need.laid--;
        spare[need.tint] += costOf(need);
      }
      return found;
    });
  };
  return search(0, 0);
}
