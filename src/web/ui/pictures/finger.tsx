import type { JSX } from 'preact';
import type { Cell as Point } from '../../../rules/cell.js';
import './finger.css';

// Parts of a picture of a gesture, for an SVG in which a cell is 100 units.

const HAND =
  'M-9 2a9 9 0 0 1 18 0v27a8 8 0 0 1 16 2a8 8 0 0 1 15 4a7.5 7.5 0 0 1 14 5v19c0 17-10 27-26 27h-8' +
  'c-11 0-17-4-23-12l-23-29a8.5 8.5 0 0 1 13-11l4 5zM9 29v13M25 31v12M40 35v10';

/** A pointing hand, with its fingertip at the origin. */
export function Finger(): JSX.Element {
  return <path class="finger" d={HAND} transform="rotate(-18)" />;
}

/** Rings about the origin, for a tap. */
export function Ripple(): JSX.Element {
  return (
    <g class="ripple">
      <Haloed path="M0-22a22 22 0 1 0 .01 0M0-36a36 36 0 1 0 .01 0" />
    </g>
  );
}

/** A straight arrow, for a drag. */
export function Arrow({ from, to }: { from: Point; to: Point }): JSX.Element {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(x, y) - 22;
  return (
    <g transform={`translate(${from.x} ${from.y}) rotate(${(Math.atan2(y, x) * 180) / Math.PI})`}>
      <Haloed path={`M0 0H${tip}m-16-14l16 14-16 14`} />
    </g>
  );
}

/** A clockwise quarter turn about the origin, from the cell on its right to the cell below. */
export function Swing(): JSX.Element {
  return <Haloed path="M118 52A130 130 0 0 1 58 116m9-19l-9 19 21 3" />;
}

/** A small clock beside the origin, for a finger that waits there. */
export function Wait(): JSX.Element {
  return (
    <g transform="translate(62 -48)">
      <circle class="finger" r="27" />
      <path class="gesture-line" d="M0-16V0l12 8" />
    </g>
  );
}

/** A line that shows on any colour. */
export function Haloed({ path }: { path: string }): JSX.Element {
  return (
    <>
      <path class="gesture-line halo" d={path} />
      <path class="gesture-line" d={path} />
    </>
  );
}
