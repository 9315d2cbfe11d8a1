import { isFilled, isRow, LONE_KEY, sheetOf, toAscii } from './deck-cells.js';

/** One line of a deck file that is neither empty nor a comment. */
export interface DeckLine {
  /** Counted from 1. */
  readonly number: number;
  /** As it was written, without a spreadsheet's quotes and notes. */
  readonly raw: string;
  /** Its first filled cells, without padding. */
  readonly text: string;
  /** A cell of `text` that may as well be a note beside it. */
  readonly beside: string | undefined;
  /** Whether an empty line lies between this line and the one before. */
  readonly afterGap: boolean;
  readonly isRow: boolean;
  /** Of a line like `name: Fish`, the key in lower case. */
  readonly field: { readonly key: string; readonly value: string } | undefined;
}

const NOT_A_SEPARATOR = /[^\s,;"]/;
const LINE_END = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/;

/** False for what a spreadsheet or a word processor saves in its own format, and for a PDF. */
export function isText(file: string): boolean {
  return !/\0|^%PDF-|^\{\\rtf/.test(file);
}

export function splitLines(file: string): string[] {
  // Files that were joined have byte-order marks inside, and old ones end in Ctrl-Z.
  return file
    .replace(/\ufeff/g, '')
    .replace(/\cZ$/, '')
    .split(LINE_END);
}

export function* linesOf(raws: readonly string[]): Generator<DeckLine> {
  const { separator, lines } = sheetOf(raws);
  let afterGap = false;
  for (const { number, cells } of lines) {
    const raw = cells.join(separator);
    if (!NOT_A_SEPARATOR.test(toAscii(raw))) {
      afterGap = true;
      continue;
    }
    const { text, beside } = unwrap(cells, separator);
    yield { number, raw, text, beside, afterGap, isRow: isRow(raw), field: fieldOf(text) };
    afterGap = false;
  }
}

/** What a line says, if a spreadsheet has padded it or put its key in a cell alone. */
function unwrap(cells: readonly string[], separator: string): Pick<DeckLine, 'text' | 'beside'> {
  const filledFrom = (start: number): number =>
    cells.findIndex((cell, at) => at >= start && isFilled(cell) && cell.trim() !== ':');
  const start = Math.max(0, filledFrom(0));
  const key = LONE_KEY.exec(cells[start] ?? '')?.[1];
  const value = key === undefined ? -1 : filledFrom(start + 1);
  // Tabs may only line a value up, but in a sheet a cell so far off is a note.
  const isBlank = value < 0 || (separator !== '\t' && value > start + 2);
  if (key !== undefined && cells.length > 1 && isBlank)
    return { text: `${key}:`, beside: undefined };
  // Whatever follows an empty cell is a note.
  const rest = cells.slice(Math.max(start, value));
  const gap = rest.findIndex((cell) => !isFilled(cell));
  const run = gap < 0 ? rest : rest.slice(0, gap);
  const said = run.join(separator).trim();
  // A space shows a comma that was typed as part of the text, unless every cell has one.
  const isTyped = (cell: string): boolean =>
    /^\s/.test(cell) && (value < 0 || !/^\s/.test(run[0] ?? ''));
  return {
    text: value < 0 ? said : `${key}:${said.replace(/^:/, '')}`,
    beside: run.slice(1).find((cell) => !isTyped(cell)),
  };
}

function fieldOf(text: string): DeckLine['field'] {
  const colon = text.search(/[:：]/);
  const key = toAscii(text.slice(0, colon)).trim().toLowerCase();
  return colon > 0 && /^\S+$/.test(key) ? { key, value: text.slice(colon + 1).trim() } : undefined;
}
