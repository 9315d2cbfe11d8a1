import { CLOTH_SIZE } from '../rules/cell.js';
import { parsePattern, type Pattern } from '../rules/pattern.js';
import { CELL_LETTER, isRow, toAscii } from './deck-cells.js';
import { excerpt, type Problem } from './deck-fault.js';
import type { DeckLine } from './deck-line.js';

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
  const read = lines.map((line) => rowOf(line, report));
  if (!read.every((row) => row !== undefined)) return undefined;
  // A slash ends a row wherever it stands, in a cell of its own too.
  const rows = read.flatMap((row) =>
    row.letters.split('/').map((letters) => ({ ...row, letters })),
  );
  const unclear = unclearRow(rows);
  if (unclear) {
    report(unclear.line, { code: 'unclear-spaces' });
    return undefined;
  }
  const text = rows.map((row) => row.letters).join('/');
  if (/[^./]/.test(text)) return fitsCloth(rows, report) ? parsePattern(text) : undefined;
  report(lines[0]?.number ?? 1, { code: 'empty-card' });
  return undefined;
}

/** If the rows do not fit, it reports one that is too wide by itself, or else the first too many. */
function fitsCloth(rows: readonly Row[], report: Report): boolean {
  const spans = rows.flatMap(({ line, letters }, y) => {
    const left = letters.search(/[^.]/);
    const right = Array.from(letters).findLastIndex((letter) => letter !== '.');
    return left < 0 ? [] : [{ line, y, left, right }];
  });
  const top = spans[0]?.y ?? 0;
  let [left, right] = [Infinity, -Infinity];
  const tooWide =
    spans.find((span) => span.right - span.left >= CLOTH_SIZE) ??
    spans.find((span) => {
      [left, right] = [Math.min(left, span.left), Math.max(right, span.right)];
      return right - left >= CLOTH_SIZE;
    });
  const tooLow = spans.find(({ y }) => y - top >= CLOTH_SIZE);
  if (tooWide) report(tooWide.line, { code: 'card-too-wide' });
  else if (tooLow) report(tooLow.line, { code: 'card-too-tall' });
  return !tooWide && !tooLow;
}

/** Whether a text that is no row is more likely a mistyped one than words. */
export function isNearlyRow(raw: string): boolean {
  const letters = Array.from(toAscii(raw).replace(/[\s,;"/]/g, ''));
  const good = letters.filter((letter) => CELL_LETTER.test(letter));
  return good.length >= (letters.length <= CLOTH_SIZE ? 0.5 : 0.75) * letters.length;
}

/** Why a line is no row: a wrong letter, or words. */
function whyNoRow(ascii: string): Problem {
  const cell =
    ascii
      .split(/[,;\t]/)
      .find((text) => !isRow(text))
      ?.trim() ?? '';
  const letters = Array.from(cell.replace(/[\s/]/g, ''));
  if (letters.length > 1 && !isNearlyRow(cell)) return { code: 'stray-text', text: excerpt(cell) };
  return { code: 'bad-letter', text: letters.find((char) => !CELL_LETTER.test(char)) ?? '' };
}

function rowOf({ number, raw }: DeckLine, report: Report): Row | undefined {
  const ascii = toAscii(raw).replaceAll('"', '');
  if (!isRow(ascii)) {
    report(number, whyNoRow(ascii));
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
  if (crowded?.includes('/')) return { line: number, letters: tidy(crowded), typed: undefined };
  if (!crowded && cells.length > 1) {
    const letters = tidy(cells.map((cell) => cell || '.').join(''));
    return { line: number, letters, typed: undefined };
  }
  const typed = ascii.replace(/[,;]/g, ' ').trimEnd();
  return { line: number, letters: lead + tidy(filled.join('')), typed };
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
