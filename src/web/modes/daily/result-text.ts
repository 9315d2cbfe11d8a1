import { plural, t } from '@lingui/core/macro';
import { DAILY_NAMES } from '../../../cards/daily.js';
import { leftToRight } from '../../../text/direction.js';
import { dailyResult, readProgress, starTime } from '../../data/progress/store.js';
import { formatTime, keptApart, lineOf } from '../../platform/format.js';
import { language } from '../../platform/i18n.js';
import type { Daily } from '../../play/solo/daily.js';
import type { Ghost } from '../../play/solo/ghost-link.js';
import { streakLine } from '../../play/solo/week.js';
import { GAME_NAME } from '../../ui/screen.js';
import { formatDay, signOf, starsFor, streakOn, titleOf } from './labels.js';
import { paceSquares } from './squares.js';

/** Says how the day went, and nothing of its cards. The one that is sent as a challenge is last. */
export function resultText(daily: Daily, run: Ghost | null): string {
  const { day } = daily;
  const streak = streakOn(day, readProgress());
  const names = [...DAILY_NAMES.filter((name) => name !== daily.name), daily.name];
  return [
    `${keptApart(GAME_NAME)} ${t`Daily card`}`,
    formatDay(day, { dateStyle: 'medium' }),
    streak > 1 && `🔥 ${streakLine(streak)}`,
    ...names.map((name) => scoreLine({ name, day })),
    run && squaresOf(run),
  ]
    .filter(Boolean)
    .join('\n');
}

export function squaresOf({ trace, set, card }: Ghost): string {
  return leftToRight(paceSquares(trace, set, starTime({ ...card, set })), language.value);
}

function scoreLine(daily: Daily): string {
  const result = dailyResult(daily.name, daily.day);
  if (!result) return '';
  return lineOf([
    `${signOf(daily)} ${titleOf(daily)} ${'⭐'.repeat(starsFor(daily))} ${formatTime(result.time)}`,
    result.wrongCalls > 0 &&
      plural({ calls: result.wrongCalls }, { one: '# wrong call', other: '# wrong calls' }),
    result.hinted && t`with help`,
  ]);
}
