import type { Cell } from '../../../rules/cell.js';

/** A place between cells: `{ x: 0, y: 0 }` is the centre of `a1`, and `{ x: 1, y: 0 }` of `b1`. */
export type Point = Cell;

export function nearestCell({ x, y }: Point): Cell {
  return { x: Math.floor(x + 0.5), y: Math.floor(y + 0.5) };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
