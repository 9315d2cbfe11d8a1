import { dailyPlan } from '../../../cards/daily.js';
import { KIND_LABELS, SET_LABELS } from '../../../text/labels.js';
import { daysOf, streakOf, type Progress } from '../../data/progress/progress.js';
import { dailyResult, starsOf } from '../../data/progress/store.js';
import { today } from '../../data/today.js';
import { dateLocale } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { dayToPlay, type Daily } from '../../play/solo/daily.js';
import { dateOfDay, formatDate } from '../../play/solo/dates.js';

export const CALENDAR_ROUTE = 'daily/calendar';

const EMBLEMS = {
  classic: 'MVC/Y.C/YGC',
  'two-tone': 'MC./.YM/CY.',
  mystery: 'VVV/.VV/.../.Y.',
  expert: 'O.O.O/OOOOO/YMYCY',
  memory: 'C.C/.V./C.C',
};

/** For a message, which can hold no picture. */
const SIGNS = { classic: '🎨', 'two-tone': '🌈', mystery: '🔍', expert: '🎓', memory: '🧠' };

/** Today's route holds no date, so that a tab left open is today's again tomorrow. */
export function routeTo({ name, day }: Daily): string {
  const isPlain = day === today() && day === dayToPlay(name);
  return isPlain ? `daily/${name}` : `daily/${name}/${formatDate(day)}`;
}

/** The name of its set, or for the third card, of its kind. */
export function titleOf({ name, day }: Daily): string {
  const { set, kind } = dailyPlan(name, day);
  return kind ? say(KIND_LABELS[kind]) : say(SET_LABELS[set]);
}

export function signOf({ name, day }: Daily): string {
  const { set, kind } = dailyPlan(name, day);
  return SIGNS[kind ?? set];
}

export function emblemOf({ name, day }: Daily): string {
  const { set, kind } = dailyPlan(name, day);
  return EMBLEMS[kind ?? set];
}

/** No stars for a card that has not been built yet. */
export function starsFor({ name, day }: Daily): number {
  const result = dailyResult(name, day);
  return result ? starsOf({ ...result, ...dailyPlan(name, day) }) : 0;
}

export function formatDay(day: number, options: Intl.DateTimeFormatOptions): string {
  return dateOfDay(day).toLocaleDateString(dateLocale(), options);
}

/** The streak as it stood on a day. A past day that was missed has none. */
export function streakOn(day: number, progress: Progress): number {
  const days = daysOf(progress);
  return day >= today() || days.has(day) ? streakOf(days, day) : 0;
}
