// A deck file as a spreadsheet saves it: cells, quotes, and notes beside the cards.

/** The letters of colours and of empty cells. */
export const CELL_LETTER = /[mcyvgo._-]/i;

/** A key that has a cell to itself. */
export const LONE_KEY = /^\s*(format|title|set|name)\s*:?\s*$/i;

/** A comment, a spreadsheet's word on its separator, or the fence that a chat puts round a text. */
const COMMENT = /^\s*([#＃]|sep=.?$|```)/;
const NOT_OF_A_ROW = /[^mcyvgo._\s,;"/-]/i;
/** How many lines a quoted cell may run on for. */
const MOST_BREAKS = 10;

/** A line of a file, cut into cells. */
export interface SheetLine {
  /** Counted from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Undoes full-width letters, zero-width spaces and a word processor's ellipsis for `...`. */
export function toAscii(text: string): string {
  return text
    .replaceAll('\u200b', '')
    .replace(/[\uff01-\uff5e…]/g, (char) => char.normalize('NFKC'));
}

/** Whether a text holds nothing but what a card's rows may. */
export function isRow(text: string): boolean {
  return !NOT_OF_A_ROW.test(toAscii(text));
}

/** The same, and more than spaces and separators. */
export function isLetteredRow(text: string): boolean {
  return CELL_LETTER.test(text) && isRow(text);
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

/** The lines of a file as cells, without comments, or the notes to the right of the cards. */
export function sheetOf(raws: readonly string[]): { separator: string; lines: SheetLine[] } {
  // A comma in a name is part of it, unless some line shows that commas separate cells here.
  const separator = [';', ','].find((mark) => raws.some((raw) => isSplitBy(mark, raw))) ?? '\t';
  const lines = Array.from(wholeLines(raws), ({ number, raw }) => ({
    number,
    cells: cellsOf(raw, separator),
  })).filter(({ cells }) => !COMMENT.test(cells.find(isFilled) ?? ''));
  const edge = lines.reduce((most, { cells }) => Math.max(most, lastLetterIn(cells)), -1);
  if (edge < 0) return { separator, lines };
  const first = lines.find(({ cells }) => cells.some(isFilled));
  const withoutNotes = (line: SheetLine): SheetLine => {
    const opening = line.cells.find(isFilled) ?? '';
    // A title or a name may stand in any column.
    if (hasKey(opening) || (line === first && !isRow(opening))) return line;
    // A letter or two that touch the cards are more likely a slip than a note.
    const isNote = (cell: string, at: number): boolean =>
      at > edge + 1 || (at > edge && cell.trim().length > 2);
    return { ...line, cells: line.cells.map((cell, at) => (isNote(cell, at) ? '' : cell)) };
  };
  return { separator, lines: lines.map(withoutNotes) };
}

function isSplitBy(mark: string, raw: string): boolean {
  if (!raw.includes(mark)) return false;
  const [first = '', second = '', third] = raw.split(mark, 3).map((c) => c.replaceAll('"', ''));
  const isCell = (cell: string): boolean => cell.trim().length <= 1 && isRow(cell);
  const isKey = LONE_KEY.test(first) && !/:\s/.test(first);
  return isRow(raw) || isKey || (third !== undefined && isCell(first) && isCell(second));
}

/** Joins the lines of a name or a note that has a line end inside its quotes. */
function* wholeLines(raws: readonly string[]): Generator<{ number: number; raw: string }> {
  const hasLoneQuote = (raw: string): boolean => raw.split('"').length % 2 === 0;
  for (let index = 0; index < raws.length; index++) {
    const raw = raws[index] ?? '';
    const isOpen = /(^|[,;\t])"/.test(raw) && hasLoneQuote(raw) && !isRow(raw);
    const next = isOpen ? raws.slice(index + 1, index + 1 + MOST_BREAKS) : [];
    const rest = next.slice(0, next.findIndex(hasLoneQuote) + 1);
    // The rows of a card may share a cell too, and are still a line each.
    const joined = rest.some((line) => isLetteredRow(line) || hasKey(line)) ? [] : rest;
    yield { number: index + 1, raw: [raw, ...joined].join(' ') };
    index += joined.length;
  }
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

function hasKey(cell: string): boolean {
  return LONE_KEY.test(cell) || /^\s*(format|title|set|name)\s*:/i.test(toAscii(cell));
}

/** The last column in which a line has part of a card, or -1. */
function lastLetterIn(cells: readonly string[]): number {
  if (hasKey(cells.find(isFilled) ?? '')) return -1;
  return cells.findLastIndex((cell) => isFilled(cell) && isRow(cell));
}
