import type { ComponentChildren, JSX } from 'preact';
import { CELL } from '../../../art/geometry.js';
import type { Tint } from '../../../rules/colour.js';
import { parseLayout } from '../../../rules/layout.js';
import { Finger } from '../../ui/pictures/finger.js';
import { KumiGlass } from '../../ui/pictures/kumi.js';
import { Glass, Stitches } from '../../ui/pictures/layout.js';
import type { Point } from '../cloth/point.js';
import './gesture-picture.css';

/** One moment of a gesture, on the cloth's top left corner, 100 units to a cell. */
export interface Moment {
  readonly layout: string;
  readonly finger: Point;
  /** The finger is on its way, and touches nothing. */
  readonly lifted?: boolean;
  /** What is in the tray, which is left out if this is. */
  readonly tray?: readonly Tint[];
  /** The Kumi that is lit in the tray. */
  readonly inHand?: Tint | undefined;
  /** How a magenta Kumi lies under the finger. */
  readonly carried?: 'lying' | 'standing';
  /** Arrows and the like, under the finger. */
  readonly marks?: ComponentChildren;
}

/** The middle of each Kumi's place in the tray. */
export const SLOTS: Readonly<Record<Tint, Point>> = {
  M: { x: 58, y: 262 },
  C: { x: 185, y: 262 },
  Y: { x: 312, y: 262 },
};

/** Given one moment after another, its finger and its Kumi move between them. */
export function GesturePicture(moment: Moment): JSX.Element {
  const { layout, finger, lifted, tray, inHand, carried, marks } = moment;
  const at = { transform: `translate(${finger.x}px, ${finger.y}px)` };
  return (
    <svg class="picture on-cloth gesture" viewBox="-15 -15 400 340" aria-hidden="true">
      <Stitches />
      {tray && <SmallTray tray={tray} inHand={inHand} />}
      <Glass layout={parseLayout(layout)} />
      <g class="glides" style={at}>
        {carried && (
          <g class={`glides ${carried}`}>
            <Centred tint="M" />
          </g>
        )}
      </g>
      {marks}
      <g class="glides" style={at}>
        <g class={lifted ? 'glides hovering' : 'glides'}>
          <Finger />
        </g>
      </g>
    </svg>
  );
}

function SmallTray(props: { tray: readonly Tint[]; inHand: Tint | undefined }): JSX.Element {
  return (
    <g class="small-tray">
      <rect x="-15" y="204" width="400" height="121" />
      {(Object.keys(SLOTS) as Tint[]).map((tint) => (
        <g key={tint} transform={`translate(${SLOTS[tint].x} ${SLOTS[tint].y}) scale(0.5)`}>
          <rect
            class={tint === props.inHand ? 'small-slot chosen' : 'small-slot'}
            {...{ x: -118, y: -72, width: 236, height: 144, rx: 30 }}
          />
          {props.tray.includes(tint) && <Centred tint={tint} />}
        </g>
      ))}
    </g>
  );
}

function Centred({ tint }: { tint: Tint }): JSX.Element {
  return (
    <g transform={`translate(${-CELL / 2} 0)`}>
      <KumiGlass tints={[tint, tint]} />
    </g>
  );
}
