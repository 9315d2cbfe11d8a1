import {
  areNeighbours,
  DIRECTIONS,
  isOnCloth,
  minus,
  plus,
  rotate,
  sameCell,
  type Cell,
} from '../../../rules/cell.js';
import { directionOf } from '../../../rules/kumi.js';
import type { Hand, LaidBy } from './hand.js';
import { allowedSlide, cellsFrom, piecesOn, type Piece } from './pieces.js';
import { distance, nearestCell, type Point } from './point.js';
import { fitsTurned, watchForRest } from './self-turn.js';

/** A Kumi's middle, from the centre of its first half. */
const MIDDLE = { x: 0.5, y: 0 };
/** How far a stroke may go, in cells, when it ends outside the two that it is meant for. */
const SLOPPY = { fromKumi: 1.6, fromEmpty: 1.9, across: 0.65 };
/** How far a tap may slip, in cells. */
const WOBBLE = 0.4;

/** A drag under way. To cancel one, let go of the hand. */
export interface Drag {
  move(point: Point): void;
  finish(): void;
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
  hand.next.value = undefined;
  if (!hand.held.value) hand.turnAt(cell);
  else if (anchor && areNeighbours(anchor, cell)) layAcross(hand, anchor, cell, 'taps');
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

export function layAcross(hand: Hand, from: Cell, to: Cell, by: LaidBy): void {
  aimAcross(hand, from, to);
  hand.drop(by);
}

/** `along` runs from 0 to 1 over the Kumi as the tray shows it, from the left or from the top. */
export function gripInTray(hand: Hand, id: number, along: Point): Point {
  const x = 0.5 + 2 * rotate(minus(along, { x: 0.5, y: 0.5 }), -hand.turnsOf(id)).x;
  return { x: Math.min(1, Math.max(0, x)), y: 0 };
}

export function dragFromTray(hand: Hand, id: number, along: Point): Drag {
  return carry(hand, id, gripInTray(hand, id, along));
}

/** `long` says that the press lasted before it moved, which takes the lowest Kumi under it. */
export function dragFromCloth(hand: Hand, start: Point, long: boolean): Drag {
  if (hand.held.value) return stroke(hand, start);
  const piece = piecesOn(hand.pieces.value, nearestCell(start)).at(long ? 0 : -1);
  const move = (): Drag =>
    piece ? carry(hand, piece.id, gripOn(piece, start)) : slideLayout(hand, start);
  return hand.next.value === undefined || (piece && long) ? move() : strokeOr(move, hand, start);
}

function gripOn(piece: Piece, point: Point): Point {
  return rotate(minus(point, piece.cells[0]), -directionOf(piece));
}

function carry(hand: Hand, id: number, grip: Point): Drag {
  hand.hold(id, grip);
  /** Its turns, unless the player has turned it by hand. After that it stays as they put it. */
  let ownTurns = hand.turnsOf(id);
  const restAt = watchForRest(() => {
    if (hand.grip.value !== grip) return;
    // About its middle, and to and fro, so that the same tint stays on the left or on top.
    const turns = ownTurns ^ 1;
    grip = plus(MIDDLE, rotate(minus(grip, MIDDLE), ownTurns - turns));
    ownTurns = turns;
    hand.turnByItself(turns, grip);
    move(hand.pointer.value);
  });
  function move(point: Point): void {
    const turns = hand.turnsOf(id);
    const first = minus(point, rotate(grip, turns));
    const middle = plus(first, rotate(MIDDLE, turns));
    hand.pointer.value = point;
    hand.aim(cellsFrom(nearestCell(first), turns));
    restAt(turns === ownTurns && fitsTurned(middle, turns) ? middle : null);
  }
  return { move, finish: () => hand.drop('drag') };
}

/** The step to the neighbour that a stroke is heading for. */
function headingOf({ x, y }: Point): Cell {
  return DIRECTIONS[Math.abs(x) > Math.abs(y) ? (x > 0 ? 0 : 2) : y > 0 ? 1 : 3];
}

function stroke(hand: Hand, start: Point): Drag {
  const from = nearestCell(start);
  return {
    move(point) {
      if (sameCell(nearestCell(point), from)) hand.aim(null);
      else aimAcross(hand, from, plus(from, headingOf(minus(point, start))));
    },
    // A stroke that stays in its cell was a wobbly tap.
    finish: () => (hand.ghost.value ? hand.drop('stroke') : tapCell(hand, from)),
  };
}

/**
 * For a Kumi that came into the hand by itself. A drag that is more than a stroke does what it
 * would with an empty hand. A slide leaves the Kumi there until it ends, and so can turn back.
 */
function strokeOr(move: () => Drag, hand: Hand, start: Point): Drag {
  const stroking = stroke(hand, start);
  let moving: Drag | undefined;
  let end = start;
  const isInHand = (): boolean => hand.next.value !== undefined;
  return {
    move(point) {
      end = point;
      if (isInHand() && isStroke(hand, start, point)) {
        moving?.move(start);
        moving = undefined;
        stroking.move(point);
        return;
      }
      if (isInHand() && !moving) {
        hand.aim(null);
        moving = move();
      }
      moving?.move(point);
    },
    finish() {
      // One that stopped short of the next cell was no tap, and leaves the Kumi in hand.
      const fellShort = !hand.ghost.value && distance(start, end) > WOBBLE;
      if (moving) moving.finish();
      else if (isInHand() && !fellShort) stroking.finish();
    },
  };
}

function isStroke(hand: Hand, start: Point, point: Point): boolean {
  const [from, reached, travel] = [nearestCell(start), nearestCell(point), minus(point, start)];
  const to = plus(from, headingOf(travel));
  const onKumi = piecesOn(hand.pieces.value, from).length > 0;
  if (sameCell(reached, from)) return true;
  // A Kumi at the edge is being taken off the cloth.
  if (onKumi && !isOnCloth(to)) return false;
  const [x, y] = [Math.abs(travel.x), Math.abs(travel.y)];
  const longest = onKumi ? SLOPPY.fromKumi : SLOPPY.fromEmpty;
  return sameCell(reached, to) || (Math.max(x, y) < longest && Math.min(x, y) < SLOPPY.across);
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
