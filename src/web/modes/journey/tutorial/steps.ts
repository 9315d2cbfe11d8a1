import type { Card } from '../../../../cards/card.js';
import { hint } from '../../../../cards/hint.js';
import { formatCell, plus, type Cell } from '../../../../rules/cell.js';
import { kindOf, mapCells, type Kumi } from '../../../../rules/kumi.js';
import { parseLayout, type Layout } from '../../../../rules/layout.js';
import { patternOf } from '../../../../rules/pattern.js';
import type { Gesture } from '../../../play/coach/demonstration.js';

/** One gesture. A `lay` or a `turn` leads to `kumi`; a `try` is a drop that will be refused. */
export interface Step extends Gesture {
  readonly lesson: 'place' | 'turn' | 'mix' | 'copy' | 'limit' | 'hide' | 'call' | 'own';
  readonly before: Layout;
  readonly after: Layout;
}

/** Every Kumi is laid as the tray shows it, so that one drag is enough. */
const SCRIPT = [
  ['place', 'lay', 'M:c2-d2'],
  ['turn', 'turn', 'M:c2-c3'],
  ['mix', 'lay', 'C:c3-d3'],
  ['copy', 'lay', 'C:b4-c4'],
  ['copy', 'lay', 'M:c4-d4'],
  ['copy', 'lay', 'Y:d2-e2'],
  ['limit', 'try', 'Y:c3-d3'],
  ['hide', 'lay', 'Y:d2-e2'],
  ['call', 'call', 'Y:d2-e2'],
] as const;

function stepsAt(shift: Cell): Step[] {
  return SCRIPT.reduce<Step[]>((steps, [lesson, gesture, text]) => {
    const kumi = mapCells((parseLayout(text) as [Kumi])[0], (cell) => plus(cell, shift));
    const before = steps.at(-1)?.after ?? [];
    const kept = gesture === 'turn' ? before.slice(0, -1) : before;
    const after = gesture === 'lay' || gesture === 'turn' ? [...kept, kumi] : before;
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
  return { lesson: 'own', gesture: 'lay', kumi, before: cloth, after: [...cloth, kumi] };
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
