import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Attempt, Report } from '../../protocol/report.js';
import type { ClassColumn } from '../../reports/class-csv.js';
import { COLUMNS, csvParts, type Column, type DecimalMark } from '../../reports/csv.js';
import { intlTag } from '../../text/language.js';
import { download } from '../platform/download.js';
import { fileDate } from '../platform/format.js';
import { say } from '../platform/i18n.js';
import { lookName } from '../ui/look-name.js';
import { teamName, withKnownLooks } from './words.js';

type Word = Column | ClassColumn | Attempt['result'];

/** In English they are those of `api/report`, so that one spreadsheet can take both files. */
const WORDS: Record<Word, MessageDescriptor> = {
  player: msg({ message: 'player', context: 'CSV heading' }),
  card: msg({ message: 'card', context: 'CSV heading' }),
  pattern: msg({ message: 'pattern', context: 'CSV heading' }),
  result: msg({ message: 'result', context: 'CSV heading' }),
  seconds: msg({ message: 'seconds', context: 'CSV heading' }),
  wrong_calls: msg({ message: 'wrong_calls', context: 'CSV heading' }),
  points: msg({ message: 'points', context: 'CSV heading' }),
  team: msg({ message: 'team', context: 'CSV heading' }),
  class: msg({ message: 'class', context: 'CSV heading' }),
  pupil: msg({ message: 'pupil', context: 'CSV heading' }),
  date: msg({ message: 'date', context: 'CSV heading' }),
  source: msg({ message: 'source', context: 'CSV heading' }),
  ideas: msg({ message: 'ideas', context: 'CSV heading' }),
  built_alone: msg({ message: 'built_alone', context: 'CSV heading' }),
  hints: msg({ message: 'hints', context: 'CSV heading' }),
  outlines: msg({ message: 'outlines', context: 'CSV heading' }),
  late: msg({ message: 'late', context: 'CSV heading' }),
  correct: msg({ message: 'correct', context: 'CSV result' }),
  'gave-up': msg({ message: 'gave-up', context: 'CSV result' }),
  unfinished: msg({ message: 'unfinished', context: 'CSV result' }),
  absent: msg({ message: 'absent', context: 'CSV result' }),
};

/** Excel needs this to read a file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

interface Wording {
  readonly word: (id: Word) => string;
  readonly decimalMark: DecimalMark;
}

/** In the page's words, and with the numbers of `locale`, as the spreadsheet beside it reads them. */
export function csvFile(
  locale: string | undefined,
  parts: (wording: Wording) => Iterable<string>,
): string {
  const decimalMark = new Intl.NumberFormat(locale && intlTag(locale)).format(0.5).includes(',')
    ? ','
    : '.';
  return [BYTE_ORDER_MARK, ...parts({ word: (id) => say(WORDS[id]), decimalMark })].join('');
}

export function csvOf(report: Report, locale: string | undefined): string {
  const columns = COLUMNS.filter((column) => column !== 'points' || report.scoring !== 'together');
  return csvFile(locale, (wording) =>
    csvParts(withKnownLooks(report), { ...wording, columns, lookName, teamName }),
  );
}

export function downloadCsv(report: Report): void {
  const name = t`party-${{ date: fileDate(report.at ?? undefined) }}.csv`;
  download(name, csvOf(report, navigator.languages[0]), 'text/csv');
}
