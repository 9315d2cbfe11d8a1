import { DIRECTIONS, minus, plus, sameCell, type Cell } from './cell.js';
import { TINTS, type Tint } from './colour.js';
import { NotationError, quote } from './notation-error.js';

/** The tints of a Kumi's two halves. */
export type Halves = readonly [Tint, Tint];

/** A Kumi on the cloth: `tints[i]` lies on `cells[i]`. */
export interface Kumi {
  readonly tints: Halves;
  readonly cells: readonly [Cell, Cell];
}

export type SetName = 'classic' | 'two-tone';

export const SET_NAMES = ['classic', 'two-tone'] as const satisfies readonly SetName[];
export const DEFAULT_SET: SetName = 'classic';

/** A pack has this many Kumi, and a right layout uses them all (R1, R7). */
export const PACK_SIZE = 6;

// prettier-ignore
const PACKS: Record<SetName, readonly Halves[]> = {
  'classic':  [['M', 'M'], ['M', 'M'], ['C', 'C'], ['C', 'C'], ['Y', 'Y'], ['Y', 'Y']],
  'two-tone': [['M', 'M'], ['C', 'C'], ['Y', 'Y'], ['M', 'C'], ['C', 'Y'], ['M', 'Y']],
};

export function parseSet(text: string): SetName {
  const set = SET_NAMES.find((name) => name === text);
  if (set) return set;
  throw new NotationError(`unknown set ${quote(text)}: use ${SET_NAMES.join(' or ')}`);
}

/** The six Kumi of a set, twins side by side (J1). */
export function packOf(set: SetName): readonly Halves[] {
  // Checked here because callers of the library may have no type checker.
  return PACKS[parseSet(set)];
}

/** Names a piece whichever way it points: `M`, `C`, `Y`, `MC`, `CY` or `MY`. */
export function kindOf([a, b]: Halves): string {
  if (a === b) return a;
  return TINTS.indexOf(a) < TINTS.indexOf(b) ? a + b : b + a;
}

/** The same Kumi with each of its cells sent elsewhere. */
export function mapCells<K extends Kumi>(kumi: K, send: (cell: Cell) => Cell): K {
  return { ...kumi, cells: [send(kumi.cells[0]), send(kumi.cells[1])] };
}

export function shiftKumi<K extends Kumi>(kumi: K, by: Cell): K {
  return mapCells(kumi, (cell) => plus(cell, by));
}

/** Clockwise quarter turns from lying left to right: an index into `DIRECTIONS`. */
export function directionOf({ cells: [first, second] }: Kumi): number {
  return DIRECTIONS.findIndex((step) => sameCell(step, minus(second, first)));
}
