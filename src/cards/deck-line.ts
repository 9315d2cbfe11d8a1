/** One line of a deck file that is neither empty nor a comment. */
export interface DeckLine {
  /** Counted from 1. */
  readonly number: number;
  /** As it was written. */
  readonly raw: string;
  /** Without a spreadsheet's quotes and padding. */
  readonly text: string;
  /** Whether an empty line lies between this line and the one before. */
  readonly afterGap: boolean;
  readonly isRow: boolean;
  /** Of a line like `name: Fish`, the key in lower case. */
  readonly field: { readonly key: string; readonly value: string } | undefined;
}

/** The letters of colours and of empty cells. */
export const CELL_LETTER = /[mcyvgo._-]/i;

const NOT_OF_A_ROW = /[^mcyvgo._\s,;"/-]/i;
const NOT_A_SEPARATOR = /[^\s,;"]/;
const LINE_END = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/;

/** Undoes full-width letters, zero-width spaces and a word processor's ellipsis for `...`. */
export function toAscii(text: string): string {
  return text
    .replaceAll('\u200b', '')
    .replace(/[\uff01-\uff5e…]/g, (char) => char.normalize('NFKC'));
}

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
  const isRow = (raw: string): boolean => !NOT_OF_A_ROW.test(toAscii(raw));
  // A comma in a name is part of it, unless the rows show that commas separate cells here.
  const separator =
    [';', ','].find((mark) => raws.some((raw) => raw.includes(mark) && isRow(raw))) ?? '\t';
  let afterGap = false;
  for (const [index, raw] of raws.entries()) {
    if (!NOT_A_SEPARATOR.test(toAscii(raw))) {
      afterGap = true;
      continue;
    }
    const text = unwrap(raw, separator);
    if (/^[#＃]/.test(text) || (index === 0 && /^sep=.?$/.test(text))) continue;
    yield { number: index + 1, raw, text, afterGap, isRow: isRow(raw), field: fieldOf(text) };
    afterGap = false;
  }
}

/** What a line says, if a spreadsheet has quoted it, padded it or put its key in a cell alone. */
function unwrap(raw: string, separator: string): string {
  const cells = cellsOf(raw, separator);
  const isFilled = (cell: string): boolean => cell.trim() !== '';
  const filled = cells.slice(cells.findIndex(isFilled), cells.findLastIndex(isFilled) + 1);
  const key = /^(format|title|set|name)\s*:?$/i.exec(filled[0]?.trim() ?? '')?.[1];
  const isSplit = key !== undefined && filled.length > 1 && !/^\s*:/.test(filled[1] ?? '');
  return (isSplit ? `${key}:${filled.slice(1).join(separator)}` : filled.join(separator)).trim();
}

function cellsOf(raw: string, separator: string): string[] {
  if (!raw.includes('"')) return raw.split(separator);
  const cell = new RegExp(`(?:"((?:[^"]|""){0,999})" *|([^${separator}]*))(${separator}|$)`, 'gy');
  const cells: string[] = [];
  for (const [, quoted, bare = '', end] of raw.matchAll(cell)) {
    cells.push(quoted?.replaceAll('""', '"') ?? bare);
    if (!end) break;
  }
  return cells;
}

function fieldOf(text: string): DeckLine['field'] {
  const colon = text.search(/[:：]/);
  const key = toAscii(text.slice(0, colon)).trim().toLowerCase();
  return colon > 0 && /^\S+$/.test(key) ? { key, value: text.slice(colon + 1).trim() } : undefined;
}
