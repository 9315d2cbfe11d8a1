import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { dailyPlan, type DailyName } from '../../../cards/daily.js';
import { language, say } from '../../platform/i18n.js';
import {
  dailiesOf,
  daysOf,
  longestStreak,
  streakOf,
  totalsOf,
  type Progress,
} from '../../data/progress/progress.js';
import { starsOf } from '../../data/progress/store.js';
import { today } from '../../data/today.js';

const TOTAL_LABELS = {
  solves: msg`Cards built`,
  accuracy: msg`Right calls`,
  matches: msg`Matches won`,
  rounds: msg`Rounds won`,
  streak: msg`Daily streak`,
  stars: msg`Stars`,
};

/** A daily card keeps no record of its own: its stars follow from its result and its weekday. */
function dailyStars(progress: Progress): { stars: number }[] {
  return Object.entries(dailiesOf(progress)).map(([key, result]) => {
    const [name, day] = key.split(' ') as [DailyName, string];
    return { stars: starsOf({ ...result, ...dailyPlan(name, Number(day)) }) };
  });
}

export function Totals({ progress }: { progress: Progress }): JSX.Element {
  const figure = (value: number): string => value.toLocaleString(language.value);
  const { solves, wrongCalls, roundsWon, roundsLost, matchesWon, matchesLost } = totalsOf(progress);
  const calls = solves + wrongCalls;
  // Rounded down, so that 100% means no wrong call at all.
  const share = Math.floor((100 * solves) / calls) / 100;
  const accuracy = calls === 0 ? '–' : share.toLocaleString(language.value, { style: 'percent' });
  const days = daysOf(progress);
  const cards = [...Object.values(progress.cards), ...dailyStars(progress)];
  const totals = [
    ['solves', figure(solves), ''],
    ['accuracy', accuracy, t`${{ part: figure(solves) }} of ${{ whole: figure(calls) }}`],
    ['matches', figure(matchesWon), t`of ${{ total: figure(matchesWon + matchesLost) }}`],
    ['rounds', figure(roundsWon), t`of ${{ total: figure(roundsWon + roundsLost) }}`],
    [
      'streak',
      figure(streakOf(days, today())),
      t`best: ${plural({ days: longestStreak(days) }, { one: '# day', other: '# days' })}`,
    ],
    [
      'stars',
      figure(cards.reduce((sum, { stars }) => sum + stars, 0)),
      t`on ${plural({ cards: cards.length }, { one: '# card', other: '# cards' })}`,
    ],
  ] as const;
  return (
    <dl class="totals">
      {totals.map(([name, value, detail]) => (
        <div key={name} class="panel">
          <dt>{say(TOTAL_LABELS[name])}</dt>
          <dd>
            <strong>{value}</strong> <span class="quiet small">{detail}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
