import type { JSX } from 'preact';
import { CELL } from '../../../../art/geometry.js';
import type { Colour, Tint } from '../../../../rules/colour.js';
import type { Kumi } from '../../../../rules/kumi.js';
import { ROSE_BOX, ROSE_PIECES } from '../../../play/journey/leading.js';
import { BACKLIT } from '../../../play/journey/window-glass.js';
import { Glass } from '../../../ui/pictures/glass.js';

/** In this order, violet lies behind the yellow crown. */
const RAINBOW: readonly Colour[] = ['G', 'C', 'V', 'M', 'O', 'Y'];
const RADIUS = ROSE_BOX.width / 2;
const CENTRE = { cx: ROSE_BOX.x + RADIUS, cy: ROSE_BOX.y + RADIUS };
/** A second, larger ring of petals shows between those of the first. */
const OUTER = 1.3;
const REACH = RADIUS * OUTER;

/** The journey's rose in all six colours. `share` of its petals are lit. */
export function Rose({ share }: { share: number }): JSX.Element {
  const { cx, cy } = CENTRE;
  const lit = Math.floor(share * ROSE_PIECES.length);
  const petals = RAINBOW.concat(RAINBOW).map((colour, i) => (
    <g key={i} class={i < lit ? 'lit' : 'unlit'}>
      <path d={ROSE_PIECES[i]?.path} fill={BACKLIT[colour]} />
    </g>
  ));
  const turn = 180 / ROSE_PIECES.length;
  return (
    <svg
      class="picture window-glass"
      viewBox={`${cx - REACH} ${cy - REACH} ${2 * REACH} ${2 * REACH}`}
      aria-hidden="true"
    >
      <circle class="rose won" {...CENTRE} r={REACH - 2} />
      <g
        transform={`translate(${cx} ${cy}) rotate(${turn}) scale(${OUTER}) translate(${-cx} ${-cy})`}
      >
        {petals}
      </g>
      <circle fill="var(--night)" {...CENTRE} r={RADIUS - 13} />
      {petals}
      <circle class="heart" {...CENTRE} r={RADIUS / 2} />
    </svg>
  );
}

/** Rows of Kumi from the top down. Each letter is the tint of one that starts in that cell. */
export type Courses = readonly string[];

/** A step of the podium, built of Kumi. */
export function Step({ courses }: { courses: Courses }): JSX.Element {
  const layout = courses.flatMap((course, y) =>
    [...course.matchAll(/[MYC]/g)].map(({ 0: tint, index: x }): Kumi => ({
      tints: [tint as Tint, tint as Tint],
      cells: [
        { x, y },
        { x: x + 1, y },
      ],
    })),
  );
  const across = Math.max(...layout.map(({ cells }) => cells[1].x + 1));
  return (
    <svg
      class="picture lone"
      viewBox={`0 0 ${across * CELL} ${courses.length * CELL}`}
      aria-hidden="true"
    >
      {/* Glass shows its colours only on white. */}
      {layout.map(({ cells: [{ x, y }] }, i) => (
        <rect key={i} x={x * CELL} y={y * CELL} width={2 * CELL} height={CELL} rx={CELL / 5} />
      ))}
      <Glass layout={layout} />
    </svg>
  );
}
