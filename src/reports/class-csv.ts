import type { Idea } from '../cards/ideas.js';
import type { Result } from '../protocol/class.js';
import { csvLines, secondsCell, type DecimalMark } from './csv.js';
import { isBuiltAlone } from './record.js';

const CLASS_COLUMNS = [
  'class',
  'pupil',
  'date',
  'source',
  'card',
  'pattern',
  'ideas',
  'result',
  'built_alone',
  'seconds',
  'wrong_calls',
  'hints',
  'outlines',
  'late',
] as const;

export type ClassColumn = (typeof CLASS_COLUMNS)[number];

export interface ClassCsvStyle {
  /** Words a heading or a result. */
  readonly word: (id: ClassColumn | Result['result']) => string;
  readonly source: (result: Result) => string;
  readonly ideaName: (idea: Idea) => string;
  readonly date: (at: number) => string;
  readonly decimalMark: DecimalMark;
}

/** The headings, and a row for each pupil and card. Yes and no are 1 and 0, which can be added up. */
export function* classCsvParts(
  title: string,
  records: readonly { readonly name: string; readonly results: readonly Result[] }[],
  { word, source, ideaName, date, decimalMark }: ClassCsvStyle,
): Generator<string> {
  yield csvLines([CLASS_COLUMNS.map((column) => word(column))], decimalMark);
  for (const { name, results } of records) {
    const rows = results.map((result) => ({
      class: title,
      pupil: name,
      date: date(result.at),
      source: source(result),
      card: result.index + 1,
      pattern: result.card.pattern,
      ideas: result.ideas.map(ideaName).join(' / '),
      result: word(result.result),
      built_alone: Number(isBuiltAlone(result)),
      seconds: secondsCell(result.time, decimalMark),
      wrong_calls: result.wrongCalls.length,
      hints: result.hints,
      outlines: Number(result.outlines),
      late: Number(result.late),
    }));
    const cells = rows.map((row) => CLASS_COLUMNS.map((column) => row[column]));
    yield csvLines(cells, decimalMark);
  }
}
