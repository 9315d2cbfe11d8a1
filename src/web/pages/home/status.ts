import { useLayoutEffect, useState } from 'preact/hooks';
import { DAILY_NAMES, dayOf } from '../../../cards/day.js';
import type { AppText } from '../../../text/app/index.js';
import {
  dailyIn,
  daysOf,
  isEmpty,
  streakOf,
  totalsOf,
  type Progress,
} from '../../data/progress/progress.js';
import { language } from '../../platform/words.js';

type Words = AppText['status'];

export function dailyStatus(progress: Progress, now: Date, t: Words): string {
  const today = dayOf(now);
  const built = DAILY_NAMES.filter((name) => dailyIn(progress, name, today)).length;
  const streak = streakOf(daysOf(progress), today);
  const state = built > 0 ? t.solved(built, DAILY_NAMES.length) : t.waiting;
  return streak > 0 ? `${state} · ${t.streak(streak)}` : state;
}

/** Where the player is on the journey. Its cards load on demand, and a newcomer needs none. */
export function useSoloStatus(progress: Progress, t: Words): string {
  const { solves } = totalsOf(progress);
  const isNew = isEmpty(progress);
  const [status, setStatus] = useState('');
  useLayoutEffect(() => {
    if (isNew) return;
    import('./journey-status.js')
      .then(({ journeyStatus }) => journeyStatus(progress, language.value))
      .then(setStatus, () => setStatus(t.built(solves)));
  }, [progress, t]);
  // The space holds the line's place until its words arrive.
  return isNew ? t.newcomer : status || '\u00a0';
}
