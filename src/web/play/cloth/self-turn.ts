import { isOnCloth, minus } from '../../../rules/cell.js';
import { afterPause } from './pause.js';
import { cellsFrom } from './pieces.js';
import { distance, nearestCell, type Point } from './point.js';

/** `npm run bench:fingers` shows what other radii and pauses would do. */
export const SELF_TURN = {
  /**
   * How near its middle must be to the middle of a place that lies the other way, in cells. The two
   * ways' middles are 0.71 apart, so with any more a Kumi could turn to and fro on one spot.
   */
  radius: 0.35,
  /** How long it must be held there, in milliseconds. */
  pause: 250,
  /** A held finger may stray this many cells. One that goes further is passing. */
  tremor: 0.1,
};

/** Whether a Kumi with its middle here could cover two cells of the cloth by a quarter turn. */
export function fitsTurned(middle: Point, turns: number): boolean {
  const other = (turns + 1) % 2;
  const first = minus(middle, other ? { x: 0, y: 0.5 } : { x: 0.5, y: 0 });
  const cell = nearestCell(first);
  return distance(first, cell) <= SELF_TURN.radius && cellsFrom(cell, other).every(isOnCloth);
}

/**
 * Gives a function to be told of each place that a carried Kumi's middle reaches, or of `null`
 * where it should not turn. `onRest` runs once the Kumi has been held at a place.
 */
export function watchForRest(onRest: () => void): (place: Point | null) => void {
  let resting: Point | null = null;
  let callOff: (() => void) | null = null;
  return (place) => {
    if (place && resting && distance(place, resting) <= SELF_TURN.tremor) return;
    callOff?.();
    resting = place;
    callOff = place && afterPause(SELF_TURN.pause, onRest);
  };
}
