import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Attempt, Report } from '../../protocol/report.js';
import { COLUMNS, csvParts, type Column } from '../../reports/csv.js';
import { download } from '../platform/download.js';
import { fileDate } from '../platform/format.js';
import { say } from '../platform/i18n.js';
import { lookName } from '../ui/look-name.js';
import { teamName, withKnownLooks } from './words.js';

/** In English they are those of `api/report`, so that one spreadsheet can take both files. */
const WORDS: Record<Column | Attempt['result'], MessageDescriptor> = {
  player: msg({ message: 'player', context: 'CSV heading' }),
  card: msg({ message: 'card', context: 'CSV heading' }),
  pattern: msg({ message: 'pattern', context: 'CSV heading' }),
  result: msg({ message: 'result', context: 'CSV heading' }),
  seconds: msg({ message: 'seconds', context: 'CSV heading' }),
  wrong_calls: msg({ message: 'wrong_calls', context: 'CSV heading' }),
  points: msg({ message: 'points', context: 'CSV heading' }),
  team: msg({ message: 'team', context: 'CSV heading' }),
  correct: msg({ message: 'correct', context: 'CSV result' }),
  'gave-up': msg({ message: 'gave-up', context: 'CSV result' }),
  unfinished: msg({ message: 'unfinished', context: 'CSV result' }),
  absent: msg({ message: 'absent', context: 'CSV result' }),
};

/** Excel needs this to read a file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** In the page's words, and with the numbers of `locale`, as the spreadsheet beside it reads them. */
export function csvOf(report: Report, locale: string | undefined): string {
  const half = new Intl.NumberFormat(locale).format(0.5);
  const parts = csvParts(withKnownLooks(report), {
    columns: COLUMNS.filter((column) => column !== 'points' || report.scoring !== 'together'),
    word: (id) => say(WORDS[id]),
    lookName,
    teamName,
    decimalMark: half.includes(',') ? ',' : '.',
  });
  return [BYTE_ORDER_MARK, ...parts].join('');
}

export function downloadCsv(report: Report): void {
  const name = t`party-${{ date: fileDate(report.at ?? undefined) }}.csv`;
  download(name, csvOf(report, navigator.languages[0]), 'text/csv');
}
