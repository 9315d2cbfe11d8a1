import type { JSX } from 'preact';
import { CELL } from '../../../art/geometry.js';
import { PAPER } from '../../../art/palette.js';
import { boundsOf } from '../../../rules/cell.js';
import { faceSpotsOf, type Face } from '../../../rules/face.js';
import { Haloed } from './finger.js';
import { Spots } from './pattern.js';
import { middleOf } from './signs.js';

/** The side of the square that each card fits in, and its distance from the middle. */
const SIDE = 124;
const APART = 92;
const ROUND_ARROW = 'M-19 12A22 22 0 1 1 19 12m13-6l-13 6-3-14';

/** The card as it lies, a round arrow, and the card at the turn that a wrong call's marks suppose. */
export function TurnedCard({ from, to }: { from: Face; to: Face }): JSX.Element {
  return (
    <svg class="picture on-paper" viewBox="-166 -82 332 164" aria-hidden="true">
      <rect x="-166" y="-82" width="332" height="164" rx="24" fill={PAPER} />
      <Small face={from} x={-APART} />
      <Small face={to} x={APART} />
      <g transform="scale(.8)">
        <Haloed path={ROUND_ARROW} />
      </g>
    </svg>
  );
}

function Small({ face, x }: { face: Face; x: number }): JSX.Element {
  const spots = faceSpotsOf(face);
  const { width, height } = boundsOf(spots);
  const size = SIDE / (Math.max(width, height, 3) * CELL);
  const middle = middleOf(spots);
  return (
    <g
      data-face={face}
      transform={`translate(${x}) scale(${size}) translate(${-middle.x} ${-middle.y})`}
    >
      <Spots pattern={face} />
    </g>
  );
}
