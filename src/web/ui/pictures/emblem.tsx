import type { JSX } from 'preact';
import { CELL } from '../../../art/geometry.js';
import { FILLS, PAPER } from '../../../art/palette.js';
import { spotsOf, type Pattern } from '../../../rules/pattern.js';
import { ColourMark } from './kumi.js';
import { viewBoxAround } from './layout.js';

/**
 * A small picture in glass on a white tile, for a door or a heading. `pattern` is written as a
 * card's is, such as `M.C/MVC`, but need not be one that can be built. It is told by its shape, so
 * it has no marks, unless it is a real card's and `marked`. It is `--emblem` wide.
 */
export function Emblem({ pattern, marked }: { pattern: string; marked?: boolean }): JSX.Element {
  const spots = spotsOf(pattern as Pattern);
  return (
    <svg class="picture emblem" viewBox={viewBoxAround(spots, 0.65)} aria-hidden="true">
      {/* Drawn, like `Ground`, to hold against automatic darkening. */}
      <rect x="-1000" y="-1000" width="3000" height="3000" fill={PAPER} />
      {spots.map(({ x, y, colour }, i) => (
        <g key={i} transform={`translate(${x * CELL} ${y * CELL})`}>
          <rect x="4" y="4" width="92" height="92" rx="20" fill={FILLS[colour]} />
          <path class="thickness" d="M4 68q0 18 20 18h52q20 0 20-18v8q0 20-20 20H24Q4 96 4 76" />
          <rect class="streak" x="18" y="15" width="44" height="8" rx="4" />
          {marked && <ColourMark colour={colour} x={CELL / 2} y={CELL / 2} />}
        </g>
      ))}
    </svg>
  );
}
