// Apart from `daily.ts`, so that the home screen can count days without loading their cards.

/** A day's three cards, in the order in which they are played. */
export const DAILY_NAMES = ['classic', 'two-tone', 'third'] as const;

export type DailyName = (typeof DAILY_NAMES)[number];

/** A card that was begun on its day counts for that day until this hour of the next. */
export const LAST_HOUR = 3;

/** Day 0, a Monday. */
const FIRST_DAY = Date.UTC(2026, 11, 21);
const DAY_MS = 86_400_000;

/** Numbers a moment's local calendar date. The next date has the next number, in every time zone. */
export function dayOf(moment: Date): number {
  return (Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) - FIRST_DAY) / DAY_MS;
}
