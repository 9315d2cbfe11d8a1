import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { edgePath, kumiBox, KUMI_RADIUS } from '../../art/geometry.js';
import { inLayingOrder } from '../../art/layers.js';
import type { Card } from '../../cards/card.js';
import { solve } from '../../cards/solve.js';
import { PACK_SIZE, type SetName } from '../../rules/kumi.js';
import type { Layout } from '../../rules/layout.js';
import { spotsOf } from '../../rules/pattern.js';
import { KumiPicture } from './pictures/kumi.js';
import { Glass, viewBoxAround } from './pictures/layout.js';
import './solution.css';

/** One solution, in an order in which real pieces can be laid. Empty if there is none. */
export function stepsOf({ pattern }: Pick<Card, 'pattern'>, set: SetName): Layout {
  return inLayingOrder(solve(pattern, set)[0] ?? []);
}

interface SolutionProps {
  card: Pick<Card, 'pattern'>;
  steps: Layout;
  step: number;
  label: string;
  /** What stands before the step's number. With `null`, that stands alone. */
  title?: string | null;
}

/**
 * The first Kumi of a solution inside the card's outline, with a ring around the newest. That one
 * is also shown by itself, since on another its own colours cannot be seen.
 */
export function Solution(props: SolutionProps): JSX.Element {
  const { card, steps, step, label, title = t`One solution` } = props;
  const spots = spotsOf(card.pattern);
  const newest = steps[step - 1];
  return (
    <figure class="solution">
      <svg class="picture" viewBox={viewBoxAround(spots, 0.3)} role="img" aria-label={label}>
        <path class="to-fill" d={edgePath(spots)} />
        <Glass layout={steps.slice(0, step)} classOf={() => 'dropped'} />
        {newest && <rect class="newest" {...kumiBox(newest.cells, -2)} rx={KUMI_RADIUS + 5} />}
      </svg>
      <figcaption class={title ? undefined : 'short'}>
        {newest && <KumiPicture tints={newest.tints} />}
        <span>
          {title && `${title} · `}
          <b dir="ltr">{`${step} / ${PACK_SIZE}`}</b>
        </span>
      </figcaption>
    </figure>
  );
}
