import { solve } from '../../src/cards/solve.js';
import { COLOURS } from '../../src/rules/colour.js';
import { COVERED, isUncovered, type Face } from '../../src/rules/face.js';
import type { SetName } from '../../src/rules/kumi.js';
import type { Pattern } from '../../src/rules/pattern.js';

const TINTS_IN = [/[MVO]/g, /[CVG]/g, /[YGO]/g];

/** Every colouring of a face's covered cells that can be built, found by trying them all. */
export function completionsOf(face: Face, set: SetName): Pattern[] {
  // A pack of either set has four halves of each tint.
  if (TINTS_IN.some((colours) => (face.match(colours)?.length ?? 0) > 4)) return [];
  if (isUncovered(face)) return solve(face, set).length > 0 ? [face] : [];
  return COLOURS.flatMap((colour) => completionsOf(face.replace(COVERED, colour) as Face, set));
}
