import { dayOf } from '../cards/day.js';
import type { Idea } from '../cards/ideas.js';
import type { Result, Share } from '../protocol/class.js';
import { isBuiltAlone } from './record.js';

/** A week with cards, or a run of weeks with none. `from` is a Monday, by the local calendar. */
export type Week = { readonly from: Date } & (Share | { readonly gap: number });

/** From the first week with a card that needs the idea to the last (K7). */
export function weeksOf(results: readonly Result[], idea: Idea): Week[] {
  const weeks = new Map<number, { from: Date; alone: number; of: number }>();
  for (const result of results.filter(({ ideas }) => ideas.includes(idea))) {
    const date = new Date(result.at);
    const number = Math.floor(dayOf(date) / 7);
    const week = weeks.get(number) ?? {
      from: daysAfter(date, number * 7 - dayOf(date)),
      alone: 0,
      of: 0,
    };
    week.alone += Number(isBuiltAlone(result));
    week.of++;
    weeks.set(number, week);
  }
  const inOrder = [...weeks].sort(([a], [b]) => a - b);
  return inOrder.flatMap(([number, week], i) => {
    const gap = (inOrder[i + 1]?.[0] ?? number + 1) - number - 1;
    return gap > 0 ? [week, { from: daysAfter(week.from, 7), gap }] : [week];
  });
}

/** By the calendar, since a day is not always 24 hours long. */
function daysAfter(date: Date, days: number): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days);
}
