import type { JSX } from 'preact';
import { CELL } from '../../../art/geometry.js';
import { boundsOf, type Cell } from '../../../rules/cell.js';
import type { Face, FaceSpot } from '../../../rules/face.js';
import { Spots } from './pattern.js';
import './signs.css';

// What the pictures of a reason are made of. Each is SVG about its own middle, which is at `x, y`.

interface Placed {
  x?: number;
  y?: number;
  size?: number;
}

function placed({ x = 0, y = 0, size = 1 }: Placed): string {
  return `translate(${x} ${y}) scale(${size})`;
}

export function middleOf(cells: readonly Cell[]): Cell {
  const { x, y, width, height } = boundsOf(cells);
  return { x: (x + width / 2) * CELL, y: (y + height / 2) * CELL };
}

/** One cell as a card shows it. */
export function Tile({ colour, ...at }: Placed & { colour: FaceSpot['colour'] }): JSX.Element {
  return (
    <g class="tile" transform={`${placed(at)} translate(${-CELL / 2} ${-CELL / 2})`}>
      <Spots pattern={colour as Face} />
    </g>
  );
}

const BADGES = {
  no: 'M-7-7l14 14m0-14l-14 14',
  yes: 'M-9 1l6 6 12-13',
  add: 'M-9 0H9M0-9V9',
  doubt: 'M-6.5-5a6.5 6.5 0 1 1 9.5 5.8Q0 2 0 4.5M0 11v.1',
};

/** Told apart by shape as well as by colour. */
export function Badge({ says, ...at }: Placed & { says: keyof typeof BADGES }): JSX.Element {
  return (
    <g class={`sign ${says}`} transform={placed(at)}>
      <circle r="19" />
      <path d={BADGES[says]} />
    </g>
  );
}
