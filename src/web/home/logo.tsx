import type { JSX } from 'preact';
import { FILLS } from '../../art/palette.js';
import type { Colour } from '../../rules/colour.js';

/** Each is a colour, then its place and size in cells. The mixes come last. */
const PARTS: readonly (readonly [Colour, x: number, y: number, width: number, height: number])[] = [
  ['M', 0, 1, 2, 1],
  ['C', 1, 0, 1, 2],
  ['Y', 1, 0, 2, 1],
  ['M', 2, 0, 1, 2],
  ['Y', 2, 1, 2, 1],
  ['C', 3, 0, 1, 2],
  ['V', 1, 1, 1, 1],
  ['G', 1, 0, 1, 1],
  ['O', 2, 0, 1, 1],
  ['O', 2, 1, 1, 1],
  ['G', 3, 1, 1, 1],
];

/** Six Kumi fall into a chain, and their colours mix: the whole game in a second. */
export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="-10 -10 420 220" aria-hidden="true">
      {PARTS.map(([colour, x, y, width, height], i) => (
        <rect
          key={i}
          x={x * 100 + 4}
          y={y * 100 + 4}
          width={width * 100 - 8}
          height={height * 100 - 8}
          rx="16"
          fill={FILLS[colour]}
          class={width === height ? 'mixed' : undefined}
          style={{ '--order': width === height ? i - 4.2 : i }}
        />
      ))}
    </svg>
  );
}
