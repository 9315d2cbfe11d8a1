import Papa from 'papaparse';
import type { Look } from '../protocol/face.js';
import type { Attempt, Report } from '../protocol/report.js';
import { named } from './names.js';

export const COLUMNS = [
  'player',
  'card',
  'pattern',
  'result',
  'seconds',
  'wrong_calls',
  'points',
  'team',
] as const;

export type Column = (typeof COLUMNS)[number];

/** What a spreadsheet takes for the start of a formula. A Japanese one reads the wide signs too. */
const FORMULA = /^\s*[=+\-@＝＋－−＠]|^[\t\r]/;
/** A spreadsheet may split at another separator than ours, and find a formula after it. */
const INNER_FORMULA = /([,;\t])(?=["\s]*[=+\-@＝＋－−＠])/g;

export type DecimalMark = '.' | ',';

/** Rows as lines of a file, in which no text is a formula. */
export function csvLines(rows: readonly (readonly unknown[])[], decimalMark: DecimalMark): string {
  if (rows.length === 0) return '';
  // Where a comma marks the decimals, spreadsheets split at a semicolon.
  const delimiter = decimalMark === ',' ? ';' : ',';
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell.replace(INNER_FORMULA, "$1'") : cell)),
  );
  return `${Papa.unparse(cells, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}

export function secondsCell(time: number | null, decimalMark: DecimalMark): string {
  return time === null ? '' : (time / 1000).toFixed(2).replace('.', decimalMark);
}

export interface CsvStyle {
  readonly columns: readonly Column[];
  /** Words a heading or a result. */
  readonly word: (id: Column | Attempt['result']) => string;
  readonly lookName: (look: Look) => string;
  readonly teamName: (team: number) => string;
  readonly decimalMark: DecimalMark;
}

/** As `api/report` is documented. The ids of colours and faces are English words. */
export const API_STYLE: CsvStyle = {
  columns: COLUMNS,
  word: String,
  lookName: ({ colour, face }) =>
    `${colour} ${face}`.replace(/\b\w/g, (first) => first.toUpperCase()),
  teamName: String,
  decimalMark: '.',
};

/** The headings, and then each player's rows, one for each card. */
export function* csvParts(report: Report, style = API_STYLE): Generator<string> {
  const { columns, word, lookName, teamName, decimalMark } = style;
  yield csvLines([columns.map((column) => word(column))], decimalMark);
  for (const { name, team, attempts } of named(report, lookName)) {
    const rows = attempts.map(({ result, time, wrongCalls, points }, i) => ({
      player: name,
      card: i + 1,
      pattern: report.cards[i]?.card.pattern,
      result: word(result),
      seconds: secondsCell(time, decimalMark),
      wrong_calls: wrongCalls.length,
      points,
      team: team === null ? '' : teamName(team),
    }));
    const cells = rows.map((row) => columns.map((column) => row[column]));
    yield csvLines(cells, decimalMark);
  }
}
