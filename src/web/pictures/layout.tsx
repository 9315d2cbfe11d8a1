import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CELL, KUMI_INSET, KUMI_RADIUS } from '../../art/geometry.js';
import { CLOTH, STITCH } from '../../art/palette.js';
import { boundsOf, CLOTH_SIZE, formatCell, minus, sameCell, type Cell } from '../../rules/cell.js';
import { mix } from '../../rules/colour.js';
import { directionOf, type Kumi } from '../../rules/kumi.js';
import { stacksOf, type Layout, type Stack } from '../../rules/layout.js';
import { fillOf, HALF, KumiBody, KumiRim, Mark } from './kumi.js';

/** Moves the origin to the centre of a cell. */
export function centreOf({ x, y }: Cell): string {
  return `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;
}

/** A Kumi with an `id` keeps its element, and so glides from place to place. */
type Drawn = Kumi & { readonly id?: number };

interface GlassProps {
  layout: readonly Drawn[];
  /** A class for some of the Kumi, by `id`. */
  classOf?: (id: number) => string | undefined;
}

/** A layout as coloured glass, with its overlaps painted from the rules. */
export function Glass({ layout, classOf }: GlassProps): JSX.Element {
  // In a fixed order: an element that moves in the document loses its transition.
  const pieces = layout.map((kumi, id) => ({ id, ...kumi })).sort((a, b) => a.id - b.id);
  const overlaps = stacksOf(layout).filter(({ tints }) => tints.length > 1);
  const layer = (Part: typeof KumiRim): JSX.Element[] =>
    pieces.map((piece) => (
      <Placed key={piece.id} kumi={piece} class={classOf?.(piece.id)}>
        <Part tints={piece.tints} />
      </Placed>
    ));
  return (
    <>
      <g>{layer(KumiBody)}</g>
      <g>
        {overlaps.map((stack) => (
          <Overlap key={`${stack.x} ${stack.y}`} stack={stack} layout={layout} />
        ))}
      </g>
      <g>{layer(KumiRim)}</g>
      {overlaps
        .filter(({ tints }) => tints[0] === tints[1])
        .map((stack) => (
          <g key={`${stack.x} ${stack.y}`} class="two" transform={centreOf(stack)}>
            <circle cy="-36" r="14" />
            <path d="M-4.5-40a4.5 4.5 0 1 1 7.7 3.2L-4.5-29h9.5" />
          </g>
        ))}
    </>
  );
}

function Placed(props: { kumi: Kumi; class?: string; children: ComponentChildren }): JSX.Element {
  const [{ x, y }] = props.kumi.cells;
  // The angle runs on past 360°, so that a turn takes the short way round.
  const turns = useRef(0);
  turns.current += ((((directionOf(props.kumi) - turns.current) % 4) + 5) % 4) - 1;
  const place = `translate(${(x + 0.5) * CELL}px,${(y + 0.5) * CELL}px)`;
  return (
    <g class="placed" style={{ transform: `${place} rotate(${turns.current * 90}deg)` }}>
      <g class={props.class}>{props.children}</g>
    </g>
  );
}

function Overlap({ stack, layout }: { stack: Stack; layout: Layout }): JSX.Element {
  const [lower, upper] = stack.tints;
  const [a, b] = layout
    .filter(({ cells }) => cells.some((cell) => sameCell(cell, stack)))
    .map(({ cells }) => cells[sameCell(cells[0], stack) ? 1 : 0]);
  // Where two Kumi lie exactly on each other, the overlap runs on into the next cell.
  const onward = a && b && sameCell(a, b) ? minus(a, stack) : undefined;
  const half = CELL / 2 - KUMI_INSET;
  return (
    <g class="overlap" transform={centreOf(stack)} fill={fillOf(lower, upper)}>
      {onward ? (
        <path
          d={HALF}
          transform={`matrix(${[onward.x, onward.y, -onward.y, onward.x].join()},0,0)`}
        />
      ) : (
        <rect x={-half} y={-half} width={2 * half} height={2 * half} rx={KUMI_RADIUS} />
      )}
      <Mark colour={mix(lower, upper)} />
    </g>
  );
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

/** A square view of some cells, with a margin. */
export function viewBoxAround(cells: readonly Cell[], margin: number, least = 3): string {
  if (cells.length === 0) return CLOTH_VIEW_BOX;
  const { x, y, width, height } = boundsOf(cells);
  const side = Math.max(width, height, least) + 2 * margin;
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
