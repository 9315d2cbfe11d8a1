import { dayOf } from '../../../cards/daily.js';
import { fileDate } from '../../platform/format.js';

/** Noon on a numbered day, in the player's own time zone. */
export function dateOfDay(day: number): Date {
  const date = new Date(2027, 0, 1, 12);
  date.setDate(1 + day - dayOf(date));
  return date;
}

/** "2027-03-03", for a route. */
export function formatDate(day: number): string {
  return fileDate(dateOfDay(day).getTime());
}

export function parseDate(text: string): number | undefined {
  const day = dayOf(new Date(`${text}T12:00`));
  return Number.isInteger(day) && formatDate(day) === text ? day : undefined;
}

/** The same date so many months on, or that month's last day if it is shorter. */
export function monthsFrom(day: number, months: number): number {
  const date = dateOfDay(day);
  const [year, month] = [date.getFullYear(), date.getMonth() + months];
  const dates = [new Date(year, month, date.getDate(), 12), new Date(year, month + 1, 0, 12)];
  return Math.min(...dates.map(dayOf));
}

/** `firstDay` is 1 for Monday to 7 for Sunday, as in `Intl`. Day 0 is a Monday. */
export function weekStart(day: number, firstDay: number): number {
  return Math.floor((day - firstDay + 1) / 7) * 7 + firstDay - 1;
}

/** The whole weeks that hold a day's month. */
export function weeksAround(day: number, firstDay: number): number[][] {
  const first = day - dateOfDay(day).getDate() + 1;
  const start = weekStart(first, firstDay);
  const length = Math.ceil((monthsFrom(first, 1) - start) / 7);
  return Array.from({ length }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => start + week * 7 + weekday),
  );
}

interface WeekInfo {
  readonly firstDay: number;
}

/** Older browsers have a property for the method, and Firefox has neither: it gets Monday. */
export function firstDayOfWeek(tag: string): number {
  const locale = new Intl.Locale(tag) as { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo };
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}
