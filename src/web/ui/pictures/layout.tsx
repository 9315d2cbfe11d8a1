import type { JSX } from 'preact';
import { CELL } from '../../../art/geometry.js';
import { CLOTH, STITCH } from '../../../art/palette.js';
import { boundsOf, CLOTH_SIZE, formatCell, type Cell } from '../../../rules/cell.js';
import type { Layout } from '../../../rules/layout.js';
import { Glass } from './glass.js';

export { Glass };

/** Moves the origin to the centre of a cell. */
export function centreOf({ x, y }: Cell): string {
  return `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;
}

const SIDE = CLOTH_SIZE * CELL;
const SEAMS = Array.from({ length: CLOTH_SIZE - 1 }, (_, i) => (i + 1) * CELL)
  .map((at) => `M${at} 0V${SIDE}M0 ${at}H${SIDE}`)
  .join('');

export const CLOTH_VIEW_BOX = `0 0 ${SIDE} ${SIDE}`;

/**
 * The ground of a cloth or tray, behind its other children. It is drawn and not styled:
 * some browsers darken every background whatever the page says, but leave drawings alone.
 */
export function Ground(): JSX.Element {
  return (
    <svg class="ground" aria-hidden="true">
      <rect width="100%" height="100%" fill={CLOTH} />
    </svg>
  );
}

export function Stitches(): JSX.Element {
  return <path class="stitches" d={SEAMS} stroke={STITCH} />;
}

/** Points at cells, by a shape that needs no colour vision. */
export function Faults({ cells }: { cells: readonly Cell[] }): JSX.Element {
  return (
    <>
      {cells.map((cell) => (
        <g key={formatCell(cell)} class="fault" transform={centreOf(cell)}>
          <rect class="halo" x="-45" y="-45" width="90" height="90" rx="15" />
          <rect x="-45" y="-45" width="90" height="90" rx="15" />
          <circle cx="30" cy="-30" r="19" />
          <path d="M23-37l14 14m0-14l-14 14" />
        </g>
      ))}
    </>
  );
}

/** A square view of some cells, at least three wide, with a margin. */
export function viewBoxAround(cells: readonly Cell[], margin: number): string {
  if (cells.length === 0) return CLOTH_VIEW_BOX;
  const { x, y, width, height } = boundsOf(cells);
  const side = Math.max(width, height, 3) + 2 * margin;
  const box = [x + (width - side) / 2, y + (height - side) / 2, side, side];
  return box.map((length) => length * CELL).join(' ');
}

interface LayoutPictureProps {
  layout: Layout;
  faults?: readonly Cell[];
  /** Shows the whole cloth, and not just the part in use. */
  whole?: boolean;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
}

/** A cloth that cannot be played on. */
export function LayoutPicture(props: LayoutPictureProps): JSX.Element {
  const { layout, faults = [], label } = props;
  const cells = [...layout.flatMap((kumi) => kumi.cells), ...faults];
  return (
    <svg
      class="picture on-cloth"
      viewBox={props.whole ? CLOTH_VIEW_BOX : viewBoxAround(cells, 0.35)}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Stitches />
      <Glass layout={layout} />
      <Faults cells={faults} />
    </svg>
  );
}
