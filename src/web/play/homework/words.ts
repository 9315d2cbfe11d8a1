import { plural, t } from '@lingui/core/macro';
import type { Due } from '../../../protocol/class.js';
import { today } from '../../data/today.js';
import { dateLocale } from '../../platform/format.js';
import { dateOfDay, parseDate } from '../solo/dates.js';

export function homeworkLine(cards: number): string {
  return plural(cards, { one: 'Homework: # card left', other: 'Homework: # cards left' });
}

export function waitingLine(cards: number): string {
  return plural(cards, { one: '# card waits to be sent', other: '# cards wait to be sent' });
}

export function unsentWarning(cards: number): string {
  return plural(cards, {
    one: '# homework card has not reached the teacher yet, and would be lost.',
    other: '# homework cards have not reached the teacher yet, and would be lost.',
  });
}

/** Within the week a child knows a day by its name. */
export function dueLine(due: Due | null): string {
  const day = due ? parseDate(due.date) : undefined;
  if (day === undefined) return '';
  const days = day - today();
  if (days < 0) return t`Late is fine: it still counts`;
  if (days <= 1) return days === 0 ? t`For today` : t`For tomorrow`;
  const date = dateOfDay(day).toLocaleDateString(
    dateLocale(),
    days < 7 ? { weekday: 'long' } : { day: 'numeric', month: 'long' },
  );
  return days < 7 ? t`For ${{ weekday: date }}` : t`For ${date}`;
}
