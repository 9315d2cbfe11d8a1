import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import type { SeatColour } from '../../../../protocol/face.js';
import type { Appearance } from '../../../ui/face.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import './seat-window.css';

/** Three colour tokens. */
type Tints = readonly [string, string, string];

/** A person's window has the glass that goes with their colour. */
const TINTS: Record<SeatColour, Tints> = {
  coral: ['pink', 'orange', 'sun'],
  mint: ['mint', 'sky', 'sun'],
  lilac: ['mullion', 'pink', 'sky'],
  sand: ['sun', 'orange', 'sky'],
  denim: ['sky', 'mullion', 'mint'],
  olive: ['mint', 'sun', 'orange'],
};
const PLAIN_TINTS: Tints = ['sky', 'lilac', 'mullion'];

/** The arch is a half circle about the origin, where the face is. A border lies between its radii. */
const [INNER, OUTER, SILL] = [67, 80, 54];

/** The point at a distance from the origin, and at an angle clockwise from its left, in half turns. */
function at(distance: number, angle: number): string {
  const along = (share: number): string => (-distance * share).toFixed(1);
  return `${along(Math.cos(angle * Math.PI))} ${along(Math.sin(angle * Math.PI))}`;
}

function arch(count: number, from: number, to: number): string[] {
  return Array.from({ length: count }, (_, n) => {
    const [start, end] = [n / count, (n + 1) / count];
    return `M${at(from, start)}L${at(to, start)}A${to} ${to} 0 0 1 ${at(to, end)}L${at(from, end)}A${from} ${from} 0 0 0 ${at(from, start)}z`;
  });
}

/** What lies under the arch on one side: two rays, and two pieces of the border. */
function foot(side: 1 | -1): string[] {
  const [inner, outer, half] = [side * INNER, side * OUTER, SILL / 2];
  return [
    `M0 0H${inner}V${half}z`,
    `M0 0L${inner} ${half}V${SILL}H0z`,
    `M${inner} 0H${outer}V${half}H${inner}z`,
    `M${inner} ${half}H${outer}V${SILL}H${inner}z`,
  ];
}

const PIECES = [...arch(9, 0, INNER), ...foot(1), ...arch(11, INNER, OUTER), ...foot(-1)];
const STREAK = `M${at(INNER - 8, 0.13)}A${INNER - 8} ${INNER - 8} 0 0 1 ${at(INNER - 8, 0.32)}`;

function SeatGlass({ tints = PLAIN_TINTS }: { tints?: Tints }): JSX.Element {
  return (
    <svg class="seat-glass" viewBox="-84 -84 168 140" aria-hidden="true">
      {tints.map((tint, shade) => (
        <path
          key={tint}
          class="pieces"
          style={{ '--tint': `var(--${tint})` }}
          d={PIECES.filter((_, n) => n % tints.length === shade).join('')}
        />
      ))}
      <path class="gleam" d={STREAK} />
      <circle r="49" />
    </svg>
  );
}

function tintsOf(face: Appearance): Tints {
  return typeof face === 'object' && 'colour' in face ? TINTS[face.colour] : PLAIN_TINTS;
}

/** A seat that is taken: a lit window around its player's face. It goes in a `.seat-windows` list. */
export function SeatWindow(props: ComponentProps<typeof PlayerTile>): JSX.Element {
  return <PlayerTile {...props} upright leading={<SeatGlass tints={tintsOf(props.face)} />} />;
}

/** A seat that is free: the same window, unlit. */
export function FreeWindow(props: { label: string; children?: ComponentChildren }): JSX.Element {
  return (
    <li class="free">
      <SeatGlass />
      <span class="player-words">{props.label}</span>
      {props.children}
    </li>
  );
}
