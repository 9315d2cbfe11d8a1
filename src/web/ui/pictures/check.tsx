import type { ComponentChildren, JSX } from 'preact';
import { CELL } from '../../../art/geometry.js';
import { boundsOf, type Cell } from '../../../rules/cell.js';
import type { Judgement } from '../../../rules/judge.js';
import type { Layout } from '../../../rules/layout.js';
import type { Pattern } from '../../../rules/pattern.js';
import { cellsPassed, facingCard, faultsOf } from './check-steps.js';
import './check.css';
import { centreOf, Faults, Glass } from './layout.js';

interface CheckMarksProps {
  layout: Layout;
  judgement: Judgement;
  /** Leaves out the ticks, which on a Mystery card would give covered colours away (V2). */
  secret?: boolean;
  /** In the place of a cross on each cell at fault. */
  children?: ComponentChildren;
}

/** SVG over a layout: a tick on one cell after another, and then whatever is at fault. */
export function CheckMarks({ layout, judgement, secret, children }: CheckMarksProps): JSX.Element {
  const passed = secret ? [] : cellsPassed(layout, judgement);
  return (
    <g class="check-marks">
      {passed.map((cell, step) => (
        <g key={step} transform={`${centreOf(cell)} translate(31 -31)`}>
          <g class="tick" style={{ '--step': step }}>
            <circle r="15" />
            <path d="M-7 0.5l5 5 9-10.5" />
          </g>
        </g>
      ))}
      <g class="check-stop" style={{ '--step': passed.length }}>
        {children ?? <Faults cells={faultsOf(judgement)} />}
      </g>
    </g>
  );
}

/** In cells. A small layout is shown no larger than one of this size. */
const LEAST_SIDE = 3.6;
const MARGIN = 0.2;
/** Enough seams to fill a picture of any shape. */
const SEAMS = Array.from({ length: 33 }, (_, i) => (i - 16) * CELL)
  .map((at) => `M${at} -1600V1600M-1600 ${at}H1600`)
  .join('');

export interface CheckProps {
  layout: Layout;
  pattern: Pattern;
  /** Without one the layout is only shown, as a solution is. */
  judgement?: Judgement | undefined;
  /** The cells at fault, and what marks them, if not the judgement's crosses. */
  faults?: readonly Cell[];
  children?: ComponentChildren;
}

/** A called layout, as large as its box allows. A right one first turns to match the card. */
export function Check(props: CheckProps): JSX.Element {
  const { layout: called, pattern, judgement, faults = faultsOf(judgement ?? null) } = props;
  const right = judgement?.verdict === 'correct';
  const { layout, turns } = right ? facingCard(called, pattern) : { layout: called, turns: 0 };
  const cells: Cell[] = [...layout.flatMap((kumi) => kumi.cells), ...faults];
  const { x, y, width, height } = boundsOf(cells.length > 0 ? cells : [{ x: 0, y: 0 }]);
  const [midX, midY] = [(x + width / 2) * CELL, (y + height / 2) * CELL];
  const span = (length: number): number => (Math.max(length, LEAST_SIDE) + 2 * MARGIN) * CELL;
  const box = [midX - span(width) / 2, midY - span(height) / 2, span(width), span(height)];
  return (
    <svg class="picture check" viewBox={box.join(' ')} aria-hidden="true">
      <g class="check-turn" style={{ '--turns': turns, transformOrigin: `${midX}px ${midY}px` }}>
        <path class="check-seams" d={SEAMS} />
        <Glass layout={layout} />
      </g>
      {judgement && (
        <CheckMarks layout={layout} judgement={judgement}>
          {props.children}
        </CheckMarks>
      )}
    </svg>
  );
}
