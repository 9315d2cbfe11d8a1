import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CELL, kumiBox, KUMI_RADIUS, tilePath } from '../../../art/geometry.js';
import { layersOf } from '../../../art/layers.js';
import { FILLS, PAPER } from '../../../art/palette.js';
import type { Cell } from '../../../rules/cell.js';
import { COVERED, coveredCellsOf, faceSpotsOf, type Face } from '../../../rules/face.js';
import type { Layout } from '../../../rules/layout.js';
import { ColourMark } from './kumi.js';
import { viewBoxAround } from './layout.js';

/** A covered cell (V2) is a grey that is none of the six colours, with a question mark. */
export const VEIL = '#e4e1ec';
const QUERY = 'm-15-13a15 15 0 1 1 22 13q-7 4-7 11m0 17v.1';

interface PatternPictureProps {
  pattern: Face;
  /** A solution whose Kumi are outlined, for a player with that handicap. */
  outlines?: Layout;
  /** What a Mystery card showed until now. Its covers come off one by one. */
  lifted?: Face | undefined;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
  /** SVG drawn over it, 100 units to a cell. */
  children?: ComponentChildren;
}

/** What a card shows: flat colours, with no piece outlines and no darker shades (J4). */
export function PatternPicture({
  pattern,
  outlines = [],
  lifted,
  label,
  children,
}: PatternPictureProps): JSX.Element {
  const spots = faceSpotsOf(pattern);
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
      <Spots pattern={pattern} />
      {lifted &&
        coveredCellsOf(lifted).map((cell, step) => (
          <g key={step} class="lifted" style={{ '--step': step }}>
            <path d={tilePath(cell, spots, 20)} fill={VEIL} />
            <Query {...cell} />
          </g>
        ))}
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

export function Query({ x, y }: Cell): JSX.Element {
  return <path class="query" d={`M${(x + 0.5) * CELL} ${(y + 0.5) * CELL}${QUERY}`} />;
}

/** Worked out once for a pattern, since a card is drawn again at each rival's move. */
export function Spots({ pattern }: { pattern: Face }): JSX.Element {
  return useMemo(() => {
    const spots = faceSpotsOf(pattern);
    const tiles = spots.map((spot) => tilePath(spot, spots, 20));
    return (
      <>
        <path class="edge" d={tiles.join('')} />
        {spots.map(({ colour }, i) => (
          <path
            key={i}
            class="spot"
            d={tiles[i]}
            fill={colour === COVERED ? VEIL : FILLS[colour]}
          />
        ))}
        {spots.map(({ x, y, colour }, i) =>
          colour === COVERED ? (
            <Query key={i} x={x} y={y} />
          ) : (
            <ColourMark key={i} colour={colour} x={(x + 0.5) * CELL} y={(y + 0.5) * CELL} />
          ),
        )}
      </>
    );
  }, [pattern]);
}
