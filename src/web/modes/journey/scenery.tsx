import type { JSX } from 'preact';
import { FILLS } from '../../../art/palette.js';
import { Icon } from '../../ui/icon.js';
import { STAR } from '../../play/solo/parts.js';
import './scenery.css';

// What stands around the windows. Like them, it is all made of rounded tiles and of light.

const SPARK = 'M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10';

/** The tiles of a shape that is written in rows, as a card is. A dot is a gap. */
function tilesOf(shape: string): { x: number; y: number; letter: string }[] {
  return shape
    .split('/')
    .flatMap((row, y) => Array.from(row, (letter, x) => ({ x, y, letter })))
    .filter(({ letter }) => letter !== '.');
}

/** A drawing in the game's glass. A letter that is no colour of the game's is left to the styles. */
function Mosaic({ shape, class: name }: { shape: string; class: string }): JSX.Element {
  const rows = shape.split('/');
  const tiles = tilesOf(shape);
  const fills: Partial<Record<string, string>> = FILLS;
  return (
    <svg
      class={`mosaic ${name}`}
      viewBox={`0 0 ${10 * (rows[0]?.length ?? 0)} ${10 * rows.length}`}
    >
      {tiles.map(({ x, y, letter }, i) => (
        <rect
          key={i}
          x={10 * x + 0.4}
          y={10 * y + 0.4}
          width="9.2"
          height="9.2"
          rx="2"
          fill={fills[letter]}
        />
      ))}
      <path d={tiles.map(({ x, y }) => `M${10 * x + 2.2} ${10 * y + 2}h3.6`).join('')} />
    </svg>
  );
}

/** Places on the sky, in hundredths of it, and sizes. The middle is behind the tower. */
// prettier-ignore
const STARS = [
  [2, 22, 0.6], [97, 34, 0.7], [3, 58, 0.5], [98, 71, 0.5], [21, 14, 1], [27, 47, 0.6],
  [19, 72, 0.8], [25, 90, 0.5], [72, 9, 0.7], [79, 24, 0.5], [93, 14, 1], [75, 80, 0.9],
  [90, 86, 0.6], [44, 4, 0.5], [58, 6, 0.7],
] as const;

/** Day in the light theme, and night in the dark. It stays still while the tower is climbed. */
export function Sky(): JSX.Element {
  return (
    <div class="tower-sky" aria-hidden="true">
      <svg class="stars">
        {STARS.map(([x, y, size], i) => (
          <svg key={i} x={`${x}%`} y={`${y}%`}>
            <path d={SPARK} transform={`scale(${size})`} />
          </svg>
        ))}
      </svg>
      <Mosaic class="sun" shape="O.O.O/.YYY./OYYYO/.YYY./O.O.O" />
      <Mosaic class="moon" shape="..YY.../.YY..../YYY..../YYY...Y/YYYYYYY/.YYYYY./..YYY.." />
      <Mosaic class="cloud high" shape="..##../.####./######" />
      <Mosaic class="cloud low" shape=".##.#../#######" />
    </div>
  );
}

/** The tower's wall: one course of stones, repeated. */
export function Stones(): JSX.Element {
  return (
    <svg class="tower-stones" aria-hidden="true">
      <pattern id="tower-stones" x="50%" width="128" height="64" patternUnits="userSpaceOnUse">
        {[0, 64].map((x) => (
          <rect key={x} x={x + 2} y="2" width="60" height="28" rx="7" />
        ))}
        {[-32, 32, 96].map((x) => (
          <rect
            key={x}
            class={x === 32 ? 'pale' : undefined}
            x={x + 2}
            y="34"
            width="60"
            height="28"
            rx="7"
          />
        ))}
        <path d="M10 8h22m42 0h22M42 40h22m42 0h22" />
      </pattern>
      <rect width="100%" height="100%" fill="url(#tower-stones)" />
    </svg>
  );
}

const ROOF = [
  '......Y......',
  '.....OYO.....',
  '....MOYOM....',
  '...VMOYOMV...',
  '..CVMOYOMVC..',
  '.GCVMOYOMVCG.',
  'YGCVMOYOMVCGY',
].join('/');

/** The top of the tower, whose star is lit at the journey's end. */
export function Roof({ lit }: { lit: boolean }): JSX.Element {
  return (
    <div class={lit ? 'spire lit' : 'spire'} aria-hidden="true">
      <Icon icon={STAR} />
      <Mosaic class="slates" shape={ROOF} />
    </div>
  );
}

// prettier-ignore
const SPARKS = [[3, 6, 1.3], [99, 30, 0.8], [94, 96, 1.1], [0, 72, 0.7]] as const;

/** Around what has just been lit. They stay, so that it is told without motion too. */
export function Sparks(): JSX.Element {
  return (
    <svg class="sparks" viewBox="0 0 100 100" aria-hidden="true">
      {SPARKS.map(([x, y, size], i) => (
        <path key={i} d={SPARK} transform={`translate(${x} ${y}) scale(${size})`} />
      ))}
    </svg>
  );
}
