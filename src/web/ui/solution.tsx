import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { edgePath, kumiBox, KUMI_RADIUS } from '../../art/geometry.js';
import { layersOf } from '../../art/layers.js';
import type { Card } from '../../cards/card.js';
import { solve } from '../../cards/solve.js';
import type { SetName } from '../../rules/kumi.js';
import type { Layout } from '../../rules/layout.js';
import { spotsOf } from '../../rules/pattern.js';
import { Glass, viewBoxAround } from './pictures/layout.js';
import './solution.css';

/** One solution, in an order in which real pieces can be laid: the lower layer first. */
export function stepsOf({ pattern }: Card, set: SetName): Layout {
  const [layout = []] = solve(pattern, set);
  const heights = layersOf(layout);
  return [0, 1].flatMap((height) => layout.filter((_, i) => heights[i] === height));
}

interface SolutionProps {
  card: Card;
  steps: Layout;
  step: number;
  label: string;
}

/** The first Kumi of a solution inside the card's outline, with a ring around the newest. */
export function Solution({ card, steps, step, label }: SolutionProps): JSX.Element {
  const spots = spotsOf(card.pattern);
  const newest = steps[step - 1];
  return (
    <figure class="solution">
      <svg class="picture" viewBox={viewBoxAround(spots, 0.3)} role="img" aria-label={label}>
        <path class="to-fill" d={edgePath(spots)} />
        <Glass layout={steps.slice(0, step)} classOf={() => 'dropped'} />
        {newest && <rect class="newest" {...kumiBox(newest.cells, -2)} rx={KUMI_RADIUS + 5} />}
      </svg>
      <figcaption>{`${t`One solution`} · ${step} / ${steps.length}`}</figcaption>
    </figure>
  );
}
