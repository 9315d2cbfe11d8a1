import type { JSX } from 'preact';
import { CELL } from '../../../art/geometry.js';
import { boundsOf, type Cell } from '../../../rules/cell.js';
import { faceSpotsOf, type Face } from '../../../rules/face.js';
import type { Layout } from '../../../rules/layout.js';
import { turnFace, turnsBeforeFlip } from '../../../rules/mends.js';
import { mirror, patternOf } from '../../../rules/pattern.js';
import { Haloed } from './finger.js';
import './flip.css';
import { Glass } from './layout.js';
import { Spots } from './pattern.js';
import { Badge, middleOf } from './signs.js';

/** Two squares of this side lie left and right of a mirror, whose middle is the origin. */
const SIDE = 270;
const APART = 155;
const PANEL = { x: -SIDE / 2, y: -SIDE / 2, width: SIDE, height: SIDE, rx: 26 };
export const FLIP_BOX = { x: -300, y: -215, width: 600, height: 370 };

interface FlipProps {
  /** A mirror image of the card. */
  layout: Layout;
  /** While it is out of sight, the layout's own reflection stands in. */
  face: Face | null;
  /** The clockwise quarter turns at which the viewer sees it. */
  cardTurns?: number | undefined;
  /** Where the layout comes from, at its own size. Without it, it starts beside the mirror. */
  from?: Cell;
}

/** SVG: a layout turns to face the card in a mirror, and then flips over onto it like a page. */
export function Flip({ layout, face, cardTurns = 0, from }: FlipProps): JSX.Element {
  const card = face ? turnFace(face, cardTurns) : mirror(patternOf(layout));
  const [built, shown] = [layout.flatMap(({ cells }) => cells), faceSpotsOf(card)];
  const { width, height } = boundsOf(shown);
  const size = (SIDE - 36) / (Math.max(width, height, 3) * CELL);
  const middle = middleOf(built);
  const style = {
    '--there': `translate(${-APART}px) scale(${size}) rotate(${90 * turnsBeforeFlip(card, layout)}deg)`,
    '--from': from
      ? `translate(${from.x + middle.x}px, ${from.y + middle.y}px) scale(1) rotate(0deg)`
      : `translate(${-APART}px) scale(${size}) rotate(0deg)`,
  };
  const glass = (
    <g class="flip-layout">
      <g transform={toOrigin(built)}>
        <Glass layout={layout} />
      </g>
    </g>
  );
  return (
    <g class="flip" style={style}>
      <g class="flip-scene">
        <rect class="flip-cloth" {...PANEL} transform={`translate(${-APART})`} />
        <g class="flip-card" transform={`translate(${APART})`}>
          <rect {...PANEL} />
          <g transform={`scale(${size}) ${toOrigin(shown)}`}>
            <Spots pattern={card} />
          </g>
        </g>
        <path class="flip-mirror" d="M0-140V140" />
        <g transform="translate(0 -150) scale(2.6)">
          <Haloed path="M-32 0Q0-36 32 0m-1-14l1 14-14-1" />
        </g>
      </g>
      {glass}
      <g class="flip-page">
        <rect class="flip-cloth" {...PANEL} transform={`translate(${-APART})`} />
        {glass}
      </g>
      <g class="flip-verdict">
        <Badge says="no" x={-APART - 100} y={-145} size={1.9} />
        <Badge says="yes" x={APART + 100} y={-145} size={1.9} />
      </g>
    </g>
  );
}

/** The flip as a picture by itself. */
export function FlipPicture(props: FlipProps): JSX.Element {
  return (
    <svg class="picture" viewBox={Object.values(FLIP_BOX).join(' ')} aria-hidden="true">
      <Flip {...props} />
    </svg>
  );
}

function toOrigin(cells: readonly Cell[]): string {
  const { x, y } = middleOf(cells);
  return `translate(${-x} ${-y})`;
}
