import type { ComponentChildren, JSX } from 'preact';
import { CELL, edgePath, kumiBox, KUMI_RADIUS } from '../../art/geometry.js';
import { layersOf } from '../../art/layers.js';
import { FILLS, PAPER } from '../../art/palette.js';
import type { Layout } from '../../rules/layout.js';
import { spotsOf, type Pattern } from '../../rules/pattern.js';
import { Mark } from './kumi.js';
import { centreOf, viewBoxAround } from './layout.js';

interface PatternPictureProps {
  pattern: Pattern;
  /** A solution whose Kumi are outlined, for a player with that handicap. */
  outlines?: Layout;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
  /** SVG drawn over it, 100 units to a cell. */
  children?: ComponentChildren;
}

/** What a card shows: flat colours, with no piece outlines and no darker shades (J4). */
export function PatternPicture({
  pattern,
  outlines = [],
  label,
  children,
}: PatternPictureProps): JSX.Element {
  const spots = spotsOf(pattern);
  const heights = layersOf(outlines);
  return (
    <svg
      class="picture on-paper"
      viewBox={viewBoxAround(spots, 0.3)}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {/* Drawn, like `Ground`, to hold against automatic darkening. */}
      <rect x="-1000" y="-1000" width="3000" height="3000" fill={PAPER} />
      {spots.map((spot) => (
        <g key={`${spot.x} ${spot.y}`} transform={centreOf(spot)}>
          <rect
            class="spot"
            x={-CELL / 2}
            y={-CELL / 2}
            width={CELL}
            height={CELL}
            fill={FILLS[spot.colour]}
          />
          <Mark colour={spot.colour} />
        </g>
      ))}
      <path class="edge" d={edgePath(spots)} />
      {['halo', 'line'].map((part) =>
        outlines.map(({ cells }, i) => (
          <rect
            key={part + String(i)}
            class={`outline ${part}`}
            {...kumiBox(cells, 7 + 12 * (heights[i] ?? 0))}
            rx={KUMI_RADIUS}
          />
        )),
      )}
      {children}
    </svg>
  );
}
