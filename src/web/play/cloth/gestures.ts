import {
  areNeighbours,
  DIRECTIONS,
  minus,
  plus,
  rotate,
  sameCell,
  type Cell,
} from '../../../rules/cell.js';
import { directionOf } from '../../../rules/kumi.js';
import type { Hand } from './hand.js';
import { allowedSlide, cellsFrom, piecesOn, type Piece } from './pieces.js';

/** A place between cells: `{ x: 0, y: 0 }` is the centre of `a1`, and `{ x: 1, y: 0 }` of `b1`. */
export type Point = Cell;

/** A drag under way. To cancel one, let go of the hand. */
export interface Drag {
  move(point: Point): void;
  finish(): void;
}

export function nearestCell({ x, y }: Point): Cell {
  return { x: Math.floor(x + 0.5), y: Math.floor(y + 0.5) };
}

/** A tap selects a tray Kumi, and another turns it. */
export function tapTray(hand: Hand, id: number): void {
  if (hand.held.value?.id === id) hand.swivel();
  else hand.hold(id);
}

/** With a Kumi selected, two taps on neighbours lay it. With none, a tap turns the top Kumi. */
export function tapCell(hand: Hand, cell: Cell): void {
  const anchor = hand.anchor.value;
  hand.cursor.value = cell;
  if (!hand.held.value) hand.turnAt(cell);
  else if (anchor && areNeighbours(anchor, cell)) layAcross(hand, anchor, cell);
  else hand.anchor.value = cell;
}

/** Whether the held Kumi has been turned so far that its second tint is on the left, or on top. */
export function isReversed(hand: Hand): boolean {
  return (hand.held.value?.turns ?? 0) % 4 >= 2;
}

/** The first cell takes the tint that the tray shows first. */
export function aimAcross(hand: Hand, from: Cell, to: Cell): void {
  hand.aim(isReversed(hand) ? [to, from] : [from, to]);
}

export function layAcross(hand: Hand, from: Cell, to: Cell): void {
  aimAcross(hand, from, to);
  hand.drop();
}

/** `along` runs from 0 to 1 over the Kumi as the tray shows it, from the left or from the top. */
export function dragFromTray(hand: Hand, id: number, along: Point): Drag {
  const turns = hand.held.value?.id === id ? hand.held.value.turns : 0;
  const x = 0.5 + 2 * rotate(minus(along, { x: 0.5, y: 0.5 }), -turns).x;
  return carry(hand, id, { x: Math.min(1, Math.max(0, x)), y: 0 });
}

/** `lower` asks for the lower of two stacked Kumi. */
export function dragFromCloth(hand: Hand, start: Point, lower: boolean): Drag {
  const cell = nearestCell(start);
  if (hand.held.value) return stroke(hand, cell, start);
  const piece = piecesOn(hand.pieces.value, cell).at(lower ? 0 : -1);
  return piece ? carry(hand, piece.id, gripOn(piece, start)) : slideLayout(hand, start);
}

function gripOn(piece: Piece, point: Point): Point {
  return rotate(minus(point, piece.cells[0]), -directionOf(piece));
}

function carry(hand: Hand, id: number, grip: Point): Drag {
  hand.hold(id, grip);
  return {
    move(point) {
      const turns = hand.held.value?.turns ?? 0;
      hand.pointer.value = point;
      hand.aim(cellsFrom(nearestCell(minus(point, rotate(grip, turns))), turns));
    },
    finish: () => hand.drop(),
  };
}

function stroke(hand: Hand, from: Cell, start: Point): Drag {
  return {
    move(point) {
      const { x, y } = minus(point, start);
      const step = DIRECTIONS[Math.abs(x) > Math.abs(y) ? (x > 0 ? 0 : 2) : y > 0 ? 1 : 3];
      if (sameCell(nearestCell(point), from)) hand.aim(null);
      else aimAcross(hand, from, plus(from, step));
    },
    // A stroke that stays in its cell was a wobbly tap.
    finish: () => (hand.ghost.value ? hand.drop() : tapCell(hand, from)),
  };
}

function slideLayout(hand: Hand, start: Point): Drag {
  return {
    move(point) {
      const by = allowedSlide(hand.pieces.value, nearestCell(minus(point, start)));
      if (!sameCell(by, hand.shift.value)) hand.shift.value = by;
    },
    finish: () => hand.slideBy(hand.shift.value),
  };
}
