import { plural, t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DAILY_NAMES, LAST_HOUR, type DailyName } from '../../../cards/day.js';
import {
  dailyIn,
  daysOf,
  isEmpty,
  streakOf,
  totalsOf,
  type Progress,
} from '../../data/progress/progress.js';
import { hourOfDay, today } from '../../data/today.js';
import { language } from '../../platform/i18n.js';

/** How the day stands. */
export function useDailyStatus(progress: Progress): string {
  const inHand = useCardInHand(progress);
  const built = DAILY_NAMES.filter((name) => dailyIn(progress, name, today())).length;
  const streak = streakOf(daysOf(progress), inHand ? today() - 1 : today());
  const state = inHand
    ? t`Counts for yesterday until ${{ hour: LAST_HOUR }}\u00a0a.m.`
    : built > 0
      ? t`${built} of ${{ of: DAILY_NAMES.length }} solved today`
      : t`Waiting for you`;
  return streak > 0
    ? `${state}\u00a0· ${plural({ days: streak }, { 1: '1 day so far', other: '# days in a row' })}`
    : state;
}

/** Yesterday's card, while it is still the one to play. Saved games load only at those hours. */
function useCardInHand(progress: Progress): DailyName | undefined {
  const isEarly = hourOfDay() < LAST_HOUR && !isEmpty(progress);
  const [name, setName] = useState<DailyName>();
  useLayoutEffect(() => {
    if (!isEarly) return;
    import('../../play/solo/daily.js')
      .then(({ dayToPlay }) => DAILY_NAMES.find((one) => dayToPlay(one) < today()))
      .then(setName, () => undefined);
  }, [progress, isEarly]);
  return isEarly ? name : undefined;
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
