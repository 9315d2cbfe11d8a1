import { mirror, outlineOf, turnsOf, type Pattern } from '../src/rules/pattern.js';

/** The turn of a pattern whose outline is the same on the left and the right, if there is one. */
export function upright(pattern: Pattern): Pattern | undefined {
  return turnsOf(pattern).find((turn) => outlineOf(turn) === outlineOf(mirror(turn)));
}
