import { DIRECTIONS, plus, rotate, sameCell, type Cell } from '../rules/cell.js';
import { tintsOf, type Colour, type Tint } from '../rules/colour.js';

/** All art is drawn in units where a cell is this wide. */
export const CELL = 100;

/** The gap between a Kumi and its cells' borders, and the radius of its corners. */
const KUMI_INSET = 4;
export const KUMI_RADIUS = 15;

/** Marks are stroked at this width, with round caps and no fill. */
export const MARK_WIDTH = 7;

/** About the pen, which it leaves where it was. */
function circle(radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `m${-radius} 0${arc} ${2 * radius} 0${arc} ${-2 * radius} 0zm${radius} 0`;
}

/** A dot, a ring and corner ticks: they fit inside one another, and look alike at every turn. */
const MARKS: Record<Tint, (size: number) => string> = {
  // A bar fills the dot: WebKit leaves a hole in a circle that is smaller than its stroke.
  M: (size) => `${circle(6 * size)}m${-3 * size} 0h${6 * size}`,
  C: (size) => circle(22 * size),
  Y: (size) =>
    'm-33-33l10 10m56-10l-10 10m-56 56l10-10m56 10l-10-10'.replace(/\d+/g, (length) =>
      String(Number(length) * size),
    ),
};

/** The path of a colour's mark, about a cell's centre. Marks add up as colours do. */
export function markPath(colour: Colour, x = CELL / 2, y = CELL / 2, size = 1): string {
  return tintsOf(colour)
    .map((tint) => `M${x} ${y}${MARKS[tint](size)}`)
    .join('');
}

/** The path of one cell of a shape, rounded at those corners that are also the shape's own. */
export function tilePath(cell: Cell, shape: readonly Cell[], radius: number): string {
  const isOpen = (step: Cell): boolean => !shape.some((other) => sameCell(other, plus(cell, step)));
  const corners = DIRECTIONS.map((side, i) => {
    const next = rotate(side, 1);
    const cut = isOpen(side) && isOpen(next) && isOpen(plus(side, next)) ? radius : 0;
    const point = (back: Cell): string =>
      (['x', 'y'] as const)
        .map((axis) => (cell[axis] + (1 + side[axis] + next[axis]) / 2) * CELL - back[axis] * cut)
        .join(' ');
    return `${i === 0 ? 'M' : 'L'}${point(next)}Q${point({ x: 0, y: 0 })} ${point(side)}`;
  });
  return `${corners.join('')}z`;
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
