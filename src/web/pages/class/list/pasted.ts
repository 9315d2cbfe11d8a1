// A class's list as teachers have it: typed, or pasted from a spreadsheet or a document.
import Papa from 'papaparse';
import { CLASS_LIMITS } from '../../../../protocol/class.js';
import { nameFault, nameKey, tidy, VISIBLE } from '../../../../protocol/name.js';
import { LANGUAGES } from '../../../../text/language.js';
import { headingKind, isTotal } from './headings.js';

/** A hundred rows of a wide register fit many times over. Beyond it nothing is read. */
export const MAX_PASTED = 200_000;
const MOST_COLUMNS = 200;
/** A sheet may have a title and a date above its headings. */
const HEADING_WITHIN = 4;
/** The "1." or the bullet of a document's list. */
const MARKER = /^(?:\p{Nd}{1,3}[.)．、）]\s*|\p{Nd}{1,3}\s+|[•·・*–-]\s+|[•・])(?=\p{L})/u;
/** As a mail program writes it after a name, in angle or round brackets. */
const ADDRESS = / ?[<(][^<>()@]*@[^<>()]*[>)]/g;
/** An address in brackets that ends a recipient, or one without them that is a whole recipient. */
const RECIPIENT_END = /(@[^\s<>()@;,]*[>)]?)(?:[;,]\s*|$)/g;
/** The "To:" or "Year 3:" before a list of one line. */
const LABEL = /^[^,;:："<(]{1,30}[:：]\s*(?=.*[,;、，،])/;
/** What the game's languages put before the last item of a list. */
const AND = new Set([
  '&',
  ...LANGUAGES.map((language) =>
    new Intl.ListFormat(language).format(['1', '2']).replace(/[\d\s]/g, ''),
  ),
]);

export type Table = readonly (readonly string[])[];

/** How a table is read. The teacher sees the guess, and can change each part of it. */
export interface Reading {
  /** How many rows at the top are not pupils. The last of them names the columns. */
  readonly skip: number;
  /** Those that make up a name, from the left. Nothing else of a row is kept. */
  readonly columns: readonly number[];
  /** Every cell is a pupil, as in one row that was copied across. */
  readonly byCell: boolean;
}

/** Its rows that hold anything, with every cell tidied. `null` if it is too large to be a list. */
export function tableOf(text: string): Table | null {
  if (text.length > MAX_PASTED) return null;
  const lines = text.replace(/\uFEFF/g, '').split(/\r\n|[\r\n\v\u2028\u2029]/);
  const filled = asItems(lines.filter(isVisible)).flatMap(withoutAddresses).filter(isVisible);
  const rows = split(filled, delimiterOf(filled))
    .map((row) => row.map((cell) => (isVisible(cell) ? tidy(cell) : '')))
    .filter((row) => row.some(Boolean));
  return rows.some((row) => row.findLastIndex(Boolean) >= MOST_COLUMNS) ? null : rows;
}

/** A line of recipients, "Ada <a@x>; Bo (b@x); c@x", becomes a line for each. */
function withoutAddresses(line: string): string[] {
  const isRecipients = !line.includes('\t') && line.search(ADDRESS) >= 0 && isRecipientLast(line);
  const lines = isRecipients ? line.trimEnd().replace(RECIPIENT_END, '$1\n') : line;
  return lines.replace(ADDRESS, '').split('\n');
}

/** In a row of CSV, other cells follow the address. */
function isRecipientLast(line: string): boolean {
  return line.split(/[;,]/).findLast(isVisible)?.includes('@') ?? false;
}

/** A list of one line may be a sentence: "Year 3: Ada, Bo and Cy." */
function asItems(lines: readonly string[]): readonly string[] {
  const [line = '', ...others] = lines;
  if (others.length > 0 || line.includes('\t')) return lines;
  // The stop after an initial, as in "Cy B.", is part of the name.
  const items = line
    .replace(LABEL, '')
    .trimEnd()
    .replace(/(\p{L}{3})[.。]$/u, '$1');
  const comma = items.lastIndexOf(',');
  const last = items.slice(comma + 1).split(' ');
  // With no comma, "Ortega y Gasset" is as likely one pupil as two. A longer word joins no names.
  const and = last.findIndex((word) => AND.has(word) && (comma >= 0 || !/^\p{L}$/u.test(word)));
  if (and < 0) return [items];
  const pair = [last.slice(0, and), last.slice(and + 1)].map((words) => words.join(' '));
  return comma < 0 ? pair : [items.slice(0, comma + 1) + pair.join(',')];
}

function isVisible(text: string): boolean {
  return VISIBLE.test(text);
}

function split(lines: readonly string[], delimiter: string): string[][] {
  const parse = (fastMode: boolean): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n', fastMode });
  const quoted = parse(false);
  // The quotes of `"Bo" Smith` are part of a name, which the fast mode leaves alone.
  return quoted.errors.length > 0 ? parse(true).data : quoted.data;
}

/** A comma alone proves nothing, since "Smith, Jo" is one pupil. */
function delimiterOf(lines: readonly string[]): string {
  if (lines.some((line) => line.trim().includes('\t'))) return '\t';
  const found = [';', ',', '、', '，', '،'].find((mark) => {
    const rows = split(lines, mark);
    const top = rows.slice(0, HEADING_WITHIN);
    if (top.some((row) => row.length > 1 && isHeading(row, top))) return true;
    // Names typed with commas between them, over several lines.
    if (rows.every((row) => row.filter(isVisible).length > 2)) return true;
    const [first = [], ...rest] = rows;
    if (first.length < 2 || rest.some((row) => row.length !== first.length)) return false;
    return mark === ';' || first.length > 2 || first.some((cell) => !isNameLike(cell));
  });
  return found ?? '\t';
}

/** Only titles stand above a heading, so under another pupil's row "Child" is a surname. */
function isHeading(row: readonly string[], rows: Table): boolean {
  const above = rows.slice(0, rows.indexOf(row));
  const cellsIn = (one: readonly string[]): number => one.filter(Boolean).length;
  return (
    row.some(headingKind) && above.every((title) => cellsIn(title) < Math.max(2, cellsIn(row)))
  );
}

/** Not a number, a date or an address. */
function isNameLike(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/[@\p{Nd}]/u.test(cell);
}

/** The columns in which these rows hold anything. */
export function columnsIn(rows: Table): number[] {
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, i) => (cell ? i : []))));
  return [...used].sort((a, b) => a - b);
}

export function guessReading(table: Table): Reading {
  const skip = headingRows(table);
  const rows = table.slice(skip);
  const used = columnsIn(rows);
  const [only = []] = rows;
  const headed = namedColumns(table[skip - 1] ?? []).filter((i) => used.includes(i));
  const cells = only.filter(Boolean);
  if (rows.length === 1 && headed.length === 0 && cells.length > 2 && cells.every(isNameLike)) {
    const isHeaded = headingKind(cells[0] ?? '') !== undefined;
    return { skip, columns: used.slice(Number(isHeaded)), byCell: true };
  }
  const likely = headed.length > 0 ? headed : likelyColumns(rows, used);
  // Where nothing looks like a name, the list may be of numbers or of logins, on purpose.
  const lettered = used.filter((i) => rows.some((row) => /\p{L}/u.test(row[i] ?? '')));
  const columns = likely.length > 0 ? likely : [...lettered, ...used].slice(0, 1);
  return { skip, columns, byCell: false };
}

function headingRows(table: Table): number {
  if (table.length < 2)
    return Number((table[0] ?? []).slice(0, 2).filter(Boolean).every(headingKind));
  const named = table.slice(0, HEADING_WITHIN).findIndex((row) => isHeading(row, table));
  if (named >= 0) return named + 1;
  const [first = [], ...rest] = table;
  const isAboveNumbers = first.some(
    (cell, i) => isNameLike(cell) && rest.every((row) => /^[\p{Nd}./-]+$/u.test(row[i] ?? '')),
  );
  return Number(isAboveNumbers || /[:：]$/.test(first.findLast(Boolean) ?? ''));
}

/** A given and a family name, or else a whole name with whichever part stands beside it. */
function namedColumns(headings: readonly string[]): number[] {
  const first = (kind: string): number[] => {
    const index = headings.findIndex((heading) => headingKind(heading) === kind);
    return index < 0 ? [] : [index];
  };
  const parts = [...first('given'), ...first('family')];
  const either = parts.length === 2 ? [] : first('either');
  const whole = parts.length + either.length === 2 ? [] : first('whole');
  return whole.length > 0 ? whole : [...parts, ...either].sort((a, b) => a - b);
}

/** Beside names with capitals, words without any are notes such as "asthma", and not for a pass. */
function likelyColumns(rows: Table, used: readonly number[]): number[] {
  const named = used.filter((i) => holdsNames(rows, i));
  const isNote = (cell = ''): boolean => /\p{Ll}/u.test(cell) && !/\p{Lu}/u.test(cell);
  const proper = named.filter(
    (i) => 2 * rows.filter((row) => isNote(row[i])).length <= rows.length,
  );
  return (proper.length > 0 ? proper : named).slice(0, 2);
}

/** Most of its cells look like names, and they are not one or two words over again, as a year is. */
function holdsNames(rows: Table, column: number): boolean {
  const cells = rows.map((row) => row[column] ?? '');
  const names = cells.filter((cell) => isNameLike(cell) && !/^[a-z]$/i.test(cell));
  const kinds = new Set(names).size;
  const repeats = (kinds === 1 && names.length > 2) || (kinds === 2 && names.length > 5);
  return 2 * names.length > cells.length && !repeats;
}

export interface ReadName {
  readonly name: string;
  readonly isTooLong: boolean;
  /** Another pupil has it too. */
  readonly isShared: boolean;
}

/** `present` are the names that the class has already. */
export function namesIn(
  table: Table,
  reading: Reading,
  present: readonly string[] = [],
): ReadName[] {
  const names = table
    .slice(reading.skip, isTotal(table.at(-1) ?? []) ? -1 : undefined)
    .map((row) => reading.columns.map((i) => row[i] ?? '').filter(Boolean))
    .flatMap((cells) => (reading.byCell ? cells : cells.join(' ')))
    .map((name) => name.replace(MARKER, ''))
    .filter(Boolean)
    .map((name) => ({ name, isTooLong: nameFault(name, CLASS_LIMITS.name) !== null }));
  const uses = new Map<string, number>();
  const keys = names.map(({ name, isTooLong }) => (isTooLong ? name : nameKey(name)));
  for (const key of [...present.map(nameKey), ...keys]) uses.set(key, (uses.get(key) ?? 0) + 1);
  return names.map((read, i) => ({ ...read, isShared: uses.get(keys[i] ?? '') !== 1 }));
}
