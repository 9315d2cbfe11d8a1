import type { Card } from '../../cards/card.js';
import { formatCell, type Cell } from '../../rules/cell.js';
import { kindOf, type Kumi } from '../../rules/kumi.js';
import { parseLayout, type Layout } from '../../rules/layout.js';
import { patternOf } from '../../rules/pattern.js';

/** One gesture. A `lay` or a `turn` leads to `kumi`; a `try` is a drop that will be refused. */
export interface Step {
  readonly lesson: 'place' | 'turn' | 'mix' | 'copy' | 'limit' | 'hide' | 'call';
  readonly gesture: 'lay' | 'turn' | 'try' | 'call';
  readonly kumi: Kumi;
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

export const STEPS: readonly Step[] = SCRIPT.reduce<Step[]>((steps, [lesson, gesture, text]) => {
  const [kumi] = parseLayout(text) as [Kumi];
  const before = steps.at(-1)?.after ?? [];
  const kept = gesture === 'turn' ? before.slice(0, -1) : before;
  const after = gesture === 'lay' || gesture === 'turn' ? [...kept, kumi] : before;
  return [...steps, { lesson, gesture, kumi, before, after }];
}, []);

export const SOLUTION: Layout = STEPS.at(-1)?.after ?? [];
export const CARD: Card = { name: null, pattern: patternOf(SOLUTION), level: 'easy' };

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
