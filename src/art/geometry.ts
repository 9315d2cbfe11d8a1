import { DIRECTIONS, plus, sameCell, type Cell } from '../rules/cell.js';
import { tintsOf, type Colour, type Tint } from '../rules/colour.js';

/** All art is drawn in units where a cell is this wide. */
export const CELL = 100;

/** The gap between a Kumi and its cells' borders, and the radius of its corners. */
export const KUMI_INSET = 4;
export const KUMI_RADIUS = 15;

/** Marks are stroked at this width, with round caps and no fill. */
export const MARK_WIDTH = 7;

function circle(radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${50 - radius} 50${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}

/** A dot, a ring and corner ticks: they fit inside one another, and look alike at every turn. */
const MARKS: Record<Tint, string> = {
  // A bar fills the dot: WebKit leaves a hole in a circle that is smaller than its stroke.
  M: 'M47 50h6' + circle(6),
  C: circle(22),
  Y: 'M17 17l10 10M83 17l-10 10M17 83l10-10M83 83l-10-10',
};

/** The path of a colour's mark in one cell. Marks add up as colours do. */
export function markPath(colour: Colour): string {
  return tintsOf(colour)
    .map((tint) => MARKS[tint])
    .join('');
}

/** The path of every cell border that has a cell on one side only. Stroke it with round caps. */
export function edgePath(cells: readonly Cell[]): string {
  return cells
    .flatMap((cell) =>
      DIRECTIONS.filter((step) => !cells.some((other) => sameCell(other, plus(cell, step)))).map(
        (step) => {
          const [x, y] = [cell.x + Math.max(step.x, 0), cell.y + Math.max(step.y, 0)];
          return `M${x * CELL} ${y * CELL}${step.x === 0 ? 'h' : 'v'}${CELL}`;
        },
      ),
    )
    .join('');
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The rectangle of a Kumi that lies on two cells. */
export function kumiBox([a, b]: readonly [Cell, Cell], inset: number = KUMI_INSET): Box {
  return {
    x: Math.min(a.x, b.x) * CELL + inset,
    y: Math.min(a.y, b.y) * CELL + inset,
    width: (Math.abs(a.x - b.x) + 1) * CELL - 2 * inset,
    height: (Math.abs(a.y - b.y) + 1) * CELL - 2 * inset,
  };
}
