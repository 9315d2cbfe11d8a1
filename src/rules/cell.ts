/** The cloth is this many cells wide and high (J3). */
export const CLOTH_SIZE = 6;

/** Counted from 0, from the left and from the top. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** One step right, down, left and up: each is a clockwise quarter turn of the one before. */
export const DIRECTIONS: readonly [Cell, Cell, Cell, Cell] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** Every cell of the cloth, in reading order. */
export const CLOTH_CELLS: readonly Cell[] = Array.from({ length: CLOTH_SIZE ** 2 }, (_, i) => ({
  x: i % CLOTH_SIZE,
  y: Math.floor(i / CLOTH_SIZE),
}));

const COLUMNS = 'abcdef';

/** Reads a name like `b3`. Gives `undefined` for anything that is not a cell of the cloth. */
export function parseCell(name: string): Cell | undefined {
  const cell = { x: COLUMNS.indexOf(name.charAt(0)), y: Number(name.charAt(1)) - 1 };
  return name.length === 2 && isOnCloth(cell) ? cell : undefined;
}

export function formatCell({ x, y }: Cell): string {
  return `${COLUMNS.charAt(x)}${y + 1}`;
}

export function isOnCloth({ x, y }: Cell): boolean {
  return x >= 0 && x < CLOTH_SIZE && y >= 0 && y < CLOTH_SIZE;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function areNeighbours(a: Cell, b: Cell): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
}

export function plus(a: Cell, b: Cell): Cell {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Cell, b: Cell): Cell {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** Turned clockwise about `a1`, by any whole number of quarter turns. */
export function rotate({ x, y }: Cell, turns: number): Cell {
  const { x: cos, y: sin } = DIRECTIONS[(turns & 3) as 0 | 1 | 2 | 3];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A comparator for reading order. */
export function byReadingOrder(a: Cell, b: Cell): number {
  return a.y - b.y || a.x - b.x;
}

/** The bounding box of some cells: its top left corner and its size. */
export function boundsOf(cells: readonly Cell[]): Cell & { width: number; height: number } {
  const xs = cells.map((cell) => cell.x);
  const ys = cells.map((cell) => cell.y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}
