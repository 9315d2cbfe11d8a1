import { CLOTH_SIZE } from '../rules/cell.js';
import { NotationError } from '../rules/notation-error.js';
import { parsePattern, type Pattern } from '../rules/pattern.js';
import { excerpt, type Problem } from './deck-fault.js';
import { CELL_LETTER, toAscii, type DeckLine } from './deck-line.js';

interface Row {
  readonly line: number;
  /** One letter a cell, as in a pattern. */
  readonly letters: string;
  /** What was typed, or `undefined` where separators leave no doubt about the columns. */
  readonly typed: string | undefined;
}

type Report = (line: number, problem: Problem) => void;

/** The pattern of one card's lines, or `undefined` once every fault in them has been reported. */
export function patternOfRows(lines: readonly DeckLine[], report: Report): Pattern | undefined {
  const read = lines.map((line) => rowsOf(line, report));
  if (!read.every((rows) => rows !== undefined)) return undefined;
  const rows = read.flat();
  const unclear = unclearRow(rows);
  if (unclear) {
    report(unclear.line, { code: 'unclear-spaces' });
    return undefined;
  }
  const text = rows.map((row) => row.letters).join('/');
  try {
    return parsePattern(text);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    report(lines[0]?.number ?? 1, { code: /[^./]/.test(text) ? 'card-too-large' : 'empty-card' });
    return undefined;
  }
}

/** Whether a line that is no row is more likely a mistyped one than a title. */
export function isNearlyRow({ raw }: DeckLine): boolean {
  const letters = Array.from(toAscii(raw).replace(/[\s,;"/]/g, ''));
  const good = letters.filter((letter) => CELL_LETTER.test(letter));
  return good.length >= (letters.length <= CLOTH_SIZE ? 0.5 : 0.75) * letters.length;
}

function rowsOf({ number, raw, isRow }: DeckLine, report: Report): Row[] | undefined {
  const ascii = toAscii(raw).replaceAll('"', '');
  if (!isRow) {
    const text = Array.from(ascii.replace(/[\s,;/]/g, '')).find((char) => !CELL_LETTER.test(char));
    report(number, { code: 'bad-letter', text: text ?? '' });
    return undefined;
  }
  const cells = ascii.split(/[,;]/.test(ascii) ? /[,;]/ : '\t').map((c) => c.replace(/\s/g, ''));
  const filled = cells.filter((cell) => cell !== '');
  const crowded = filled.find((cell) => cell.length > 1);
  if (crowded && filled.length > 1) {
    report(number, { code: 'crowded-cell', text: excerpt(crowded) });
    return undefined;
  }
  const lead = '.'.repeat(cells.findIndex((cell) => cell !== ''));
  const tidy = (letters: string): string => letters.replace(/[-_]/g, '.');
  if (crowded?.includes('/')) {
    return crowded
      .split('/')
      .map((row) => ({ line: number, letters: tidy(row), typed: undefined }));
  }
  if (!crowded && cells.length > 1) {
    const letters = tidy(cells.map((cell) => cell || '.').join(''));
    return [{ line: number, letters, typed: undefined }];
  }
  const typed = ascii.replace(/[,;]/g, ' ').trimEnd();
  return [{ line: number, letters: lead + tidy(filled.join('')), typed }];
}

/**
 * Spaces between letters mean nothing. But some people leave a space for an empty cell, and reading
 * that as nothing would quietly give another card. Finds a row whose spaces could mean either.
 */
function unclearRow(all: readonly Row[]): Row | undefined {
  const rows = all.flatMap(({ typed, ...row }) => (typed ? [{ ...row, typed }] : []));
  const [first] = rows;
  if (!first) return undefined;
  const widest = rows.reduce((a, b) => (b.letters.length > a.letters.length ? b : a));
  const isShort = (row: Row): boolean => row.letters.length < widest.letters.length;
  const marksEmpties = (typed: string): boolean => /[._-]/.test(typed);
  if (!rows.some(isShort) && rows.some((row) => marksEmpties(row.typed))) return undefined;

  const indentOf = (typed: string): number => typed.search(/\S/);
  const gapsOf = (typed: string): string[] => typed.trim().split(/\S/).slice(1, -1);
  const margin = rows.reduce((least, row) => Math.min(least, indentOf(row.typed)), Infinity);
  const [usualGap] = gapsOf(widest.typed);
  return rows.find((row) => {
    if (indentOf(row.typed) > margin) return true;
    const gaps = gapsOf(row.typed);
    if (marksEmpties(row.typed) || gaps.every((gap) => gap === '')) return false;
    return gaps.includes('') || (isShort(row) && gaps.some((gap) => gap !== usualGap));
  });
}
