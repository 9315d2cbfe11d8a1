import type { Report } from '../../../../../protocol/report.js';
import { reportText } from '../../../../../text/report/index.js';
import { dateLocale } from '../../../../platform/format.js';
import { words } from '../../../../platform/words.js';

export const reportWords = words(reportText);

export function dateOf({ at }: Report): string {
  return new Date(at ?? 0).toLocaleString(dateLocale(), {
    dateStyle: 'full',
    timeStyle: 'short',
  });
}

export function sizeOf({ players, cards }: Report): string {
  return reportWords.value.size(players.length, cards.length);
}
