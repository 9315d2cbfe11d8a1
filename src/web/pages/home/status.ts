import { plural, t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DAILY_NAMES } from '../../../cards/day.js';
import {
  dailyIn,
  daysOf,
  isEmpty,
  streakOf,
  totalsOf,
  type Progress,
} from '../../data/progress/progress.js';
import { language } from '../../platform/i18n.js';

export function dailyStatus(progress: Progress, today: number): string {
  const built = DAILY_NAMES.filter((name) => dailyIn(progress, name, today)).length;
  const streak = streakOf(daysOf(progress), today);
  const state =
    built > 0 ? t`${built} of ${{ of: DAILY_NAMES.length }} solved today` : t`Waiting for you`;
  return streak > 0
    ? `${state} · ${plural({ days: streak }, { 1: '1 day so far', other: '# days in a row' })}`
    : state;
}

/** Where the player is on the journey. Its cards load on demand, and a newcomer needs none. */
export function useSoloStatus(progress: Progress): string {
  const { solves } = totalsOf(progress);
  const isNew = isEmpty(progress);
  const [status, setStatus] = useState('');
  useLayoutEffect(() => {
    if (isNew) return;
    import('./journey-status.js')
      .then(({ journeyStatus }) => journeyStatus(progress))
      .then(setStatus, () =>
        setStatus(plural({ cards: solves }, { one: '# card built', other: '# cards built' })),
      );
  }, [progress, language.value]);
  // The space holds the line's place until its words arrive.
  return isNew ? t`New here? Start the journey` : status || '\u00a0';
}
