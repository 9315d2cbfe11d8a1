import {
  areNeighbours,
  boundsOf,
  CLOTH_SIZE,
  byReadingOrder,
  formatCell,
  parseCell,
  sameCell,
  type Cell,
} from './cell.js';
import { isTint, type Tint } from './colour.js';
import { DEFAULT_SET, kindOf, packOf, shiftKumi, type Kumi, type SetName } from './kumi.js';
import { NotationError, quote } from './notation-error.js';

/** The Kumi on a cloth, from bottom to top. */
export type Layout = readonly Kumi[];

/** No more Kumi than this may lie on one cell (R5). */
export const STACK_LIMIT = 2;

/** A covered cell, with its tints from bottom to top. */
export interface Stack extends Cell {
  readonly tints: readonly [Tint, ...Tint[]];
}

/**
 * Reads a layout such as `M:b3-c3 CY:c3-c2`. Pieces outside the set are an error; too few or
 * overstacked ones are for the judge.
 */
export function parseLayout(text: string, set: SetName = DEFAULT_SET): Layout {
  const pack = packOf(set).map(kindOf);
  const left = [...pack];
  return (text.match(/\S+/g) ?? []).map((word) => {
    const kumi = parseKumi(word);
    const kind = kindOf(kumi.tints);
    if (!left.includes(kind)) {
      const count = pack.filter((other) => other === kind).length;
      const has = count === 0 ? 'no' : `only ${count}`;
      throw fault(word, `the ${set} set has ${has} ${kind} Kumi`);
    }
    left.splice(left.indexOf(kind), 1);
    return kumi;
  });
}

export function formatLayout(layout: Layout): string {
  return layout.map(formatKumi).join(' ');
}

function parseKumi(word: string): Kumi {
  const parts = /^([a-z])([a-z])?:(\w+)-(\w+)$/i.exec(word);
  if (!parts) throw fault(word, 'a Kumi is written like M:b3-c3');
  const [, first = '', second = first, from = '', to = ''] = parts;
  const kumi: Kumi = {
    tints: [tintIn(word, first), tintIn(word, second)],
    cells: [cellIn(word, from), cellIn(word, to)],
  };
  if (!areNeighbours(...kumi.cells)) throw fault(word, 'the two cells must be neighbours');
  return kumi;
}

function tintIn(word: string, letter: string): Tint {
  const upper = letter.toUpperCase();
  if (isTint(upper)) return upper;
  throw fault(word, `${quote(letter)} is not a tint: use M, C or Y`);
}

function cellIn(word: string, name: string): Cell {
  const cell = parseCell(name.toLowerCase());
  if (cell) return cell;
  throw fault(word, `${quote(name)} is not a cell of the cloth, which runs from a1 to f6`);
}

function fault(word: string, cause: string): NotationError {
  return new NotationError(`${quote(word)}: ${cause}`);
}

function formatKumi({ tints: [a, b], cells: [from, to] }: Kumi): string {
  return `${a === b ? a : a + b}:${formatCell(from)}-${formatCell(to)}`;
}

/** Every covered cell, in reading order. */
export function stacksOf(layout: Layout): Stack[] {
  const stacks: (Cell & { tints: [Tint, ...Tint[]] })[] = [];
  for (const { cells, tints } of layout) {
    for (const half of [0, 1] as const) {
      const { x, y } = cells[half];
      const stack = stacks.find((other) => other.x === x && other.y === y);
      if (stack) stack.tints.push(tints[half]);
      else stacks.push({ x, y, tints: [tints[half]] });
    }
  }
  return stacks.sort(byReadingOrder);
}

/** The tints on one cell, from bottom to top. */
export function tintsOn(layout: Layout, cell: Cell): Tint[] {
  return layout.flatMap(({ tints, cells }) =>
    tints.filter((_, half) => sameCell(cells[half as 0 | 1], cell)),
  );
}

export function overstackedCells(layout: Layout): Cell[] {
  return stacksOf(layout).filter((stack) => stack.tints.length > STACK_LIMIT);
}

/** The same layout in the middle of the cloth. */
export function centred(layout: Layout): Layout {
  const { x, y, width, height } = boundsOf(layout.flatMap(({ cells }) => cells));
  const by = {
    x: Math.floor((CLOTH_SIZE - width) / 2) - x,
    y: Math.floor((CLOTH_SIZE - height) / 2) - y,
  };
  return layout.map((kumi) => shiftKumi(kumi, by));
}
