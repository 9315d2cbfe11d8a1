import type { SetName } from '../rules/kumi.js';
import { EXPERT_SET, type Card, type CardKind, type Level } from './card.js';
import type { DailyName } from './day.js';
import { readListed, wordsIn } from './listed.js';

export { DAILY_NAMES, dayOf, type DailyName } from './day.js';

/** What is known of a daily card before it is turned over. */
export interface DailyPlan {
  readonly set: SetName;
  readonly level: Level;
  readonly kind?: CardKind;
}

/** The level of each day's card, from Monday to Sunday. */
export const WEEK = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'] as const;

/** What each day's third card is, from Monday to Sunday. */
export const THIRD_WEEK = [
  { kind: 'mystery', set: 'classic', level: 'medium' },
  { kind: 'expert', set: EXPERT_SET, level: 'hard' },
  { kind: 'mystery', set: 'two-tone', level: 'medium' },
  { kind: 'expert', set: EXPERT_SET, level: 'hard' },
  { kind: 'mystery', set: 'classic', level: 'hard' },
  { kind: 'expert', set: EXPERT_SET, level: 'hard' },
  { kind: 'mystery', set: 'two-tone', level: 'hard' },
] as const;

const LISTS: Record<SetName, () => Promise<{ default: string }>> = {
  classic: () => import('./daily/classic.txt?raw'),
  'two-tone': () => import('./daily/two-tone.txt?raw'),
};

/** The card of a day, from a committed list of whole weeks that starts again when it runs out. */
export async function dailyCard(set: SetName, day: number): Promise<Card> {
  const { default: list } = await LISTS[set]();
  return readListed(ofDay(wordsIn(list), day), ofDay(WEEK, day));
}

/** The card that follows a day's classic and two-tone ones: a Mystery or an Expert. */
export async function thirdDailyCard(day: number): Promise<{ set: SetName; card: Card }> {
  const { kind, set, level } = ofDay(THIRD_WEEK, day);
  const { default: list } = await import('./daily/third.txt?raw');
  return { set, card: { ...readListed(ofDay(wordsIn(list), day), level), kind } };
}

export function dailyPlan(name: DailyName, day: number): DailyPlan {
  return name === 'third' ? ofDay(THIRD_WEEK, day) : { set: name, level: ofDay(WEEK, day) };
}

function ofDay<T>(cycle: readonly T[], day: number): T {
  if (!Number.isInteger(day)) throw new RangeError(`${day} is not the number of a day`);
  return cycle.at(day % cycle.length) as T;
}
