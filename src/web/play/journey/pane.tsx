import type { JSX } from 'preact';
import { CELL } from '../../../art/geometry.js';
import { FILLS, PAPER } from '../../../art/palette.js';
import type { Card } from '../../../cards/card.js';
import type { Cell } from '../../../rules/cell.js';
import { COVERED, faceSpotsOf, type Face } from '../../../rules/face.js';
import { Icon } from '../../ui/icon.js';
import { ColourMark } from '../../ui/pictures/kumi.js';
import { viewBoxAround } from '../../ui/pictures/layout.js';
import { Query, VEIL } from '../../ui/pictures/pattern.js';
import './pane.css';

// An emblem's shapes, as paths from a cell's corner. Joined, they draw a pane in a few elements.
const TILE = 'm24 4h52q20 0 20 20v52q0 20-20 20h-52q-20 0-20-20v-52q0-20 20-20z';
const THICKNESS = 'm4 68q0 18 20 18h52q20 0 20-18v8q0 20-20 20h-52q-20 0-20-20z';
const STREAK = 'm22 15h36a4 4 0 0 1 0 8h-36a4 4 0 0 1 0-8z';

function onEach(cells: readonly Cell[], shape: string): string {
  return cells.map(({ x, y }) => `M${x * CELL} ${y * CELL}${shape}`).join('');
}

/** A pattern in glowing glass. Without `paper` it lies on whatever is behind it. */
export function GlassTiles({ face, paper }: { face: Face; paper?: boolean }): JSX.Element {
  const spots = faceSpotsOf(face);
  return (
    <svg class="picture glass-tiles" viewBox={viewBoxAround(spots, 0.2)} aria-hidden="true">
      {/* Drawn, like `Ground`, to hold against automatic darkening. */}
      {paper && <rect x="-1000" y="-1000" width="3000" height="3000" fill={PAPER} />}
      {[...new Set(spots.map(({ colour }) => colour))].map((colour) => (
        <path
          key={colour}
          fill={colour === COVERED ? VEIL : FILLS[colour]}
          d={onEach(
            spots.filter((spot) => spot.colour === colour),
            TILE,
          )}
        />
      ))}
      <path class="thickness" d={onEach(spots, THICKNESS)} />
      <path class="streak" d={onEach(spots, STREAK)} />
      {spots.map(({ x, y, colour }, i) =>
        colour === COVERED ? (
          <Query key={i} x={x} y={y} />
        ) : (
          <ColourMark key={i} colour={colour} x={(x + 0.5) * CELL} y={(y + 0.5) * CELL} />
        ),
      )}
    </svg>
  );
}

/**
 * A card that has been built, or else only its outline: colours would give away a Mystery, and let
 * any card be worked out before its clock starts. Of a Memory card even the outline is hidden.
 */
export function PanePicture(props: {
  card: Pick<Card, 'pattern' | 'kind'>;
  lit: boolean;
}): JSX.Element {
  const { pattern, kind } = props.card;
  if (props.lit) return <GlassTiles face={pattern} paper />;
  if (kind === 'memory') return <Icon icon="eye" />;
  const cells = faceSpotsOf(pattern);
  return (
    <svg class="picture glass-tiles waiting" viewBox={viewBoxAround(cells, 0.2)} aria-hidden="true">
      <path d={onEach(cells, TILE)} />
    </svg>
  );
}
