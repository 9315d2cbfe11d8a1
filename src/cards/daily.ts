import type { SetName } from '../rules/kumi.js';
import { parsePattern } from '../rules/pattern.js';
import type { Card, Level } from './card.js';

/** The level of each day's card, from Monday to Sunday. */
export const WEEK = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'] as const;

/** Day 0, a Monday. */
const FIRST_DAY = Date.UTC(2026, 11, 21);
const DAY_MS = 86_400_000;

const LISTS: Record<SetName, () => Promise<{ default: string }>> = {
  classic: () => import('./daily/classic.txt?raw'),
  'two-tone': () => import('./daily/two-tone.txt?raw'),
};

/** Numbers a moment's local calendar date. The next date has the next number, in every time zone. */
export function dayOf(moment: Date): number {
  return (Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) - FIRST_DAY) / DAY_MS;
}

/** The card of a day, from a committed list of whole weeks that starts again when it runs out. */
export async function dailyCard(set: SetName, day: number): Promise<Card> {
  if (!Number.isInteger(day)) throw new RangeError(`${day} is not the number of a day`);
  const { default: text } = await LISTS[set]();
  const patterns = text.replace(/^#.*/gm, '').trim().split(/\s+/);
  return {
    name: null,
    pattern: parsePattern(patterns.at(day % patterns.length) ?? ''),
    level: WEEK.at(day % WEEK.length) as Level,
  };
}
