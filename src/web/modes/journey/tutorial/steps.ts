import type { Card } from '../../../../cards/card.js';
import { hint } from '../../../../cards/hint.js';
import { formatCell, plus, sameCell, type Cell } from '../../../../rules/cell.js';
import { directionOf, kindOf, mapCells, type Kumi } from '../../../../rules/kumi.js';
import { parseLayout, type Layout } from '../../../../rules/layout.js';
import { patternOf } from '../../../../rules/pattern.js';
import type { Gesture } from '../../../play/coach/demonstration.js';

/** One move, which leads to `kumi`. That of the `limit` will be refused. */
export interface Step extends Gesture {
  readonly lesson: (typeof SCRIPT)[number][0] | 'turn' | 'own';
  readonly before: Layout;
  readonly after: Layout;
}

/** The Kumi come in the tray's order, so that each stroke leaves the next one in hand. */
const SCRIPT = [
  ['place', 'lay', 'M:c4-d4'],
  ['stand', 'stand', 'M:c2-c3'],
  ['mix', 'lay', 'C:c3-d3'],
  ['stroke', 'stroke', 'C:b4-c4'],
  ['next', 'stroke', 'Y:d2-e2'],
  ['limit', 'stroke', 'Y:c3-d3'],
  ['hide', 'stroke', 'Y:d2-e2'],
  ['call', 'call', 'Y:d2-e2'],
] as const;

function stepsAt(shift: Cell): Step[] {
  return SCRIPT.reduce<Step[]>((steps, [lesson, gesture, text]) => {
    const kumi = mapCells((parseLayout(text) as [Kumi])[0], (cell) => plus(cell, shift));
    const before = steps.at(-1)?.after ?? [];
    const after = lesson === 'limit' || lesson === 'call' ? before : [...before, kumi];
    return [...steps, { lesson, gesture, kumi, before, after }];
  }, []);
}

export const STEPS: readonly Step[] = stepsAt({ x: 0, y: 0 });

/** The script wherever it fits on the cloth, so that a first Kumi laid beside the frame leads on. */
export const SCRIPTS: readonly (readonly Step[])[] = [0, -1, 1].flatMap((x) =>
  [0, -1, 1, 2].map((y) => stepsAt({ x, y })),
);

export const SOLUTION: Layout = STEPS.at(-1)?.after ?? [];
export const CARD: Card = { name: null, pattern: patternOf(SOLUTION), level: 'easy' };

/**
 * What comes next on a cloth that is right so far, in whatever order or place it was built, or
 * `null` if it cannot become the card. The step points where a hint would.
 */
export function stepAfter(cloth: Layout): Step | null {
  const advice = hint(CARD.pattern, 'classic', cloth)?.advice;
  if (!advice) return { ...(STEPS.at(-1) as Step), before: cloth, after: cloth };
  if (advice.type !== 'place') return null;
  const kumi = advice.to;
  const gesture = directionOf(kumi) % 2 ? 'stand' : 'lay';
  return { lesson: 'own', gesture, kumi, before: cloth, after: [...cloth, kumi] };
}

/**
 * For a Kumi that was to stand, and was dropped before it turned: the tap that turns it about the
 * half that is in place. It is `null` if the cloth shows anything else.
 */
export function stepToTurn(stand: Step, cloth: Layout): Step | null {
  const last = cloth.at(-1);
  const pivot = last?.cells.find((cell) => stand.kumi.cells.some((own) => sameCell(own, cell)));
  const other = pivot && last?.cells.find((cell) => !sameCell(cell, pivot));
  if (!last || !pivot || !other || kindOf(last.tints) !== kindOf(stand.kumi.tints)) return null;
  if (!sameLayout(cloth.slice(0, -1), stand.before)) return null;
  const kumi = { ...last, cells: [pivot, other] } as const;
  return { lesson: 'turn', gesture: 'turn', kumi, before: cloth, after: stand.after };
}

/** What the hand shows. A stroke needs its Kumi in hand, and whoever prefers to drag is left to. */
export function gestureOf({ lesson, gesture }: Step, inHand: boolean): Gesture['gesture'] {
  if (gesture !== 'stroke' || inHand) return gesture;
  return lesson === 'stroke' ? 'pick' : 'lay';
}

/** Whether the same Kumi lie on the same cells, in any order and pointing either way. */
export function sameLayout(a: Layout, b: Layout): boolean {
  const names = (cells: readonly Cell[]): string => cells.map(formatCell).sort().join();
  const key = (layout: Layout): string =>
    layout
      .map(({ tints, cells }) => kindOf(tints) + names(cells))
      .sort()
      .join();
  return key(a) === key(b);
}
