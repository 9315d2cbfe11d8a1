import {
  boundsOf,
  CLOTH_SIZE,
  DIRECTIONS,
  isOnCloth,
  minus,
  plus,
  rotate,
  sameCell,
  type Cell,
} from '../../../rules/cell.js';
import {
  kindOf,
  mapCells,
  PACK_SIZE,
  shiftKumi,
  type Halves,
  type Kumi,
} from '../../../rules/kumi.js';
import { overstackedCells, type Layout } from '../../../rules/layout.js';

/** A Kumi that remembers its place in the pack. Its tints are in the pack's order. */
export interface Piece extends Kumi {
  readonly id: number;
}

/** From bottom to top. */
export type Pieces = readonly Piece[];

/** Gives each Kumi of a layout its place in the pack. */
export function piecesOf(layout: Layout, pack: readonly Halves[]): Pieces {
  const pieces: Piece[] = [];
  for (const { tints, cells } of layout) {
    const id = pack.findIndex(
      (halves, i) => kindOf(halves) === kindOf(tints) && !pieces.some((piece) => piece.id === i),
    );
    const halves = pack[id];
    if (!halves) continue;
    pieces.push({
      id,
      tints: halves,
      cells: halves[0] === tints[0] ? cells : [cells[1], cells[0]],
    });
  }
  return pieces;
}

/** The two cells of a Kumi whose first half is on `first`, after some quarter turns. */
export function cellsFrom(first: Cell, turns: number): [Cell, Cell] {
  return [first, plus(first, rotate(DIRECTIONS[0], turns))];
}

export function without(pieces: Pieces, id: number | undefined): Pieces {
  return pieces.filter((piece) => piece.id !== id);
}

/** The first Kumi that is still in the tray, from a place in it onward and then from its start. */
export function nextInTray(pieces: Pieces, from: number): number | undefined {
  return Array.from({ length: PACK_SIZE }, (_, i) => (from + i) % PACK_SIZE).find((id) =>
    pieces.every((piece) => piece.id !== id),
  );
}

/** The Kumi on a cell, from bottom to top. */
export function piecesOn(pieces: Pieces, cell: Cell): Pieces {
  return pieces.filter(({ cells }) => cells.some((other) => sameCell(other, cell)));
}

export interface Refused {
  readonly refused: 'overstacked' | 'no-room';
  readonly cells: readonly Cell[];
}

/** Lays a Kumi on top. If it is half over the edge, the whole layout slides inward by `slid`. */
export function lay(pieces: Pieces, piece: Piece): { pieces: Pieces; slid: Cell } | Refused {
  const laid = [...without(pieces, piece.id), piece];
  const cells = overstackedCells(laid);
  if (cells.length > 0) return { refused: 'overstacked', cells };
  const slid = allowedSlide(laid, { x: 0, y: 0 });
  const inward = slide(laid, slid);
  if (inward.every((other) => other.cells.every(isOnCloth))) return { pieces: inward, slid };
  return { refused: 'no-room', cells: piece.cells.filter(isOnCloth) };
}

/** Turns a Kumi clockwise about one of its cells to the next legal position, if there is one. */
export function turnAbout(pieces: Pieces, piece: Piece, pivot: Cell): Pieces | undefined {
  return [1, 2, 3]
    .map((turns) => mapCells(piece, (cell) => plus(pivot, rotate(minus(cell, pivot), turns))))
    .filter(({ cells }) => cells.every(isOnCloth))
    .map((turned) => [...without(pieces, piece.id), turned])
    .find((layout) => overstackedCells(layout).length === 0);
}

/** The shift nearest to the one wanted that leaves every Kumi on the cloth. */
export function allowedSlide(pieces: Pieces, wanted: Cell): Cell {
  if (pieces.length === 0) return { x: 0, y: 0 };
  const { x, y, width, height } = boundsOf(pieces.flatMap(({ cells }) => cells));
  const limit = (by: number, start: number, length: number): number =>
    Math.min(Math.max(start + by, 0), CLOTH_SIZE - length) - start;
  return { x: limit(wanted.x, x, width), y: limit(wanted.y, y, height) };
}

export function slide(pieces: Pieces, by: Cell): Pieces {
  return pieces.map((piece) => shiftKumi(piece, by));
}
