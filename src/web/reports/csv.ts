import { t } from '@lingui/core/macro';
import type { Report } from '../../protocol/report.js';
import { reportCsv } from '../../reports/csv.js';
import { download } from '../platform/download.js';
import { fileDate } from '../platform/format.js';
import { language } from '../platform/i18n.js';
import { nameOf } from '../ui/look-name.js';

/** A French spreadsheet takes a comma for the decimal mark, and any needs the mark to see UTF-8. */
export function downloadCsv(report: Report): void {
  const french = language.value === 'fr';
  const csv = reportCsv(report, {
    nameOf,
    separator: french ? ';' : ',',
    decimalMark: french ? ',' : '.',
    bom: true,
  });
  download(t`party-${{ date: fileDate(report.at ?? undefined) }}.csv`, csv, 'text/csv');
}
