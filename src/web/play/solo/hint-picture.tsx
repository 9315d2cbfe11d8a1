import type { JSX } from 'preact';
import { CELL, edgePath, type Box } from '../../../art/geometry.js';
import type { Hint } from '../../../cards/hint.js';
import { CLOTH_SIZE, isOnCloth, type Cell } from '../../../rules/cell.js';
import type { Face } from '../../../rules/face.js';
import type { Halves, SetName } from '../../../rules/kumi.js';
import type { Layout } from '../../../rules/layout.js';
import { Arrow, Finger, Haloed } from '../../ui/pictures/finger.js';
import { Flip, FLIP_BOX } from '../../ui/pictures/flip.js';
import { Glass } from '../../ui/pictures/glass.js';
import { KumiGlass } from '../../ui/pictures/kumi.js';
import { Mix } from '../../ui/pictures/mix.js';
import { Spots } from '../../ui/pictures/pattern.js';
import { Badge } from '../../ui/pictures/signs.js';
import './hint-picture.css';
import { placeBubble, RIM } from './hint-place.js';
import { signsOf, type Sign } from './hint-signs.js';

/** In cells. Each sign is one cell high, but for the edge and the flip. */
const WIDTHS = { kumi: 2, mix: 3, outside: 3, arrow: 0.8, edge: 2.4, flip: 3.4, call: 2.2 };
const FLIP_SIZE = (WIDTHS.flip * CELL) / FLIP_BOX.width;
const PADDING = 0.2;

export interface HintScene {
  set: SetName;
  layout: Layout;
  /** The card, if it is in sight. */
  face: Face | null;
}

function widthOf(sign: Sign): number {
  return sign.type === 'cells' ? sign.colours.length : WIDTHS[sign.type];
}

function heightOf({ type }: Sign): number {
  if (type === 'flip') return (FLIP_BOX.height * FLIP_SIZE) / CELL;
  return type === 'edge' ? WIDTHS.edge : 1;
}

/** SVG over the cloth: a hint's reason without words, in a bubble that is tied to its cell. */
export function HintPicture({ hint, ...scene }: HintScene & { hint: Hint | null }): JSX.Element {
  const signs = signsOf(hint?.reason, scene.set);
  const before = (count: number): number =>
    signs.slice(0, count).reduce((sum, sign) => sum + widthOf(sign), PADDING);
  const width = before(signs.length) + PADDING;
  const height = Math.max(...signs.map(heightOf)) + 2 * PADDING;
  const size = Math.min(0.9, (CLOTH_SIZE - 2 * RIM) / width);
  const about = hint?.onCloth ?? null;
  const outline = hint?.outline ?? [];
  const busy = [...scene.layout.flatMap(({ cells }) => cells), ...outline];
  const box = placeBubble({ width: width * size, height: height * size }, about, busy);
  return (
    <g class="hint-picture" data-reason={hint?.reason.kind}>
      {about && <Haloed path={tie(box, about)} />}
      <g transform={`translate(${box.x * CELL} ${box.y * CELL}) scale(${size})`}>
        <rect class="bubble" width={width * CELL} height={height * CELL} rx="30" />
        {signs.map((sign, i) => (
          <g key={i} transform={`translate(${before(i) * CELL} ${PADDING * CELL})`}>
            <Drawing sign={sign} outline={outline} {...scene} />
            {sign.wrong && (
              <Badge
                says="no"
                x={(widthOf(sign) * CELL) / 2}
                y={sign.type === 'arrow' ? 50 : 14}
                size={1.4}
              />
            )}
          </g>
        ))}
      </g>
    </g>
  );
}

/** The shortest line from a bubble to the border of its cell. */
function tie({ x, y, width, height }: Box, cell: Cell): string {
  const within = (at: number, least: number, most: number): number =>
    Math.min(Math.max(at, least), most);
  const from = {
    x: within(cell.x + 0.5, x + 0.2, x + width - 0.2),
    y: within(cell.y + 0.5, y + 0.2, y + height - 0.2),
  };
  const to = {
    x: within(from.x, cell.x + 0.05, cell.x + 0.95),
    y: within(from.y, cell.y + 0.05, cell.y + 0.95),
  };
  return `M${from.x * CELL} ${from.y * CELL}L${to.x * CELL} ${to.y * CELL}`;
}

/** From the origin to the right and down, as cells lie. */
function Drawing({
  sign,
  layout,
  face,
  outline,
}: HintScene & Pick<Hint, 'outline'> & { sign: Sign }): JSX.Element {
  switch (sign.type) {
    case 'kumi':
      return <Lying tints={sign.tints} />;
    case 'cells':
      return <Spots pattern={sign.colours.join('') as Face} />;
    case 'mix':
      return <Meeting {...sign} />;
    case 'arrow':
      return <Arrow from={{ x: 16, y: 50 }} to={{ x: 86, y: 50 }} />;
    case 'outside':
      return (
        <>
          <Lying tints={sign.tints} x={1} />
          <path class="hint-outline" d={edgePath([0, 1].map((x) => ({ x, y: 0 })))} />
          <Badge says="no" x={250} y={50} size={1.6} />
        </>
      );
    case 'edge':
      return (
        <g transform={`scale(${WIDTHS.edge / (CLOTH_SIZE + 2)}) translate(${CELL} ${CELL})`}>
          <rect class="hint-cloth" width={CLOTH_SIZE * CELL} height={CLOTH_SIZE * CELL} rx="40" />
          <Glass layout={layout} />
          {outline
            .filter((cell) => !isOnCloth(cell))
            .map(({ x, y }, i) => (
              <Badge key={i} says="no" x={justOff(x)} y={justOff(y)} size={3.4} />
            ))}
        </g>
      );
    case 'flip':
      return (
        <g transform={`scale(${FLIP_SIZE}) translate(${-FLIP_BOX.x} ${-FLIP_BOX.y})`}>
          <Flip layout={layout} face={face} />
        </g>
      );
    case 'call':
      return (
        <>
          <Badge says="yes" x={50} y={50} size={2.3} />
          <text transform="translate(165 78) scale(2)">📣</text>
        </>
      );
  }
}

/** The middle of a cell, or of the first one beyond the cloth if it lies farther out. */
function justOff(at: number): number {
  return (Math.min(Math.max(at, -1), CLOTH_SIZE) + 0.5) * CELL;
}

function Lying({ tints, x = 0 }: { tints: Halves; x?: number }): JSX.Element {
  return (
    <g transform={`translate(${(x + 0.5) * CELL} ${CELL / 2})`}>
      <KumiGlass tints={tints} />
    </g>
  );
}

/** Two Kumi slide together, and their colour shows where they meet. */
function Meeting({ tints, wanted }: Extract<Sign, { type: 'mix' }>): JSX.Element {
  return (
    <g class="meeting">
      {tints.map((tint, x) => (
        <g key={x} class="coming" style={{ '--way': 2 * x - 1 }}>
          <Lying tints={[tint, tint]} x={x} />
        </g>
      ))}
      <g class="met">
        <Mix of={tints} />
        <rect class="made" x="100" y="-3" width="100" height="106" rx="15" />
        {wanted && (
          <g transform="translate(272 62) scale(.6)">
            <Finger />
          </g>
        )}
      </g>
    </g>
  );
}
