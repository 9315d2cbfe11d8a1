import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { formatNumber } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import {
  daysOf,
  longestStreak,
  streakOf,
  totalsOf,
  type Progress,
} from '../../data/progress/progress.js';
import { starsIn } from '../../data/progress/stars.js';
import { today } from '../../data/today.js';

const TOTAL_LABELS = {
  solves: msg`Cards built`,
  accuracy: msg`Right calls`,
  matches: msg`Matches won`,
  rounds: msg`Rounds won`,
  streak: msg`Daily streak`,
  stars: msg`Stars`,
};

export function Totals({ progress }: { progress: Progress }): JSX.Element {
  const { solves, wrongCalls, roundsWon, roundsLost, matchesWon, matchesLost } = totalsOf(progress);
  const calls = solves + wrongCalls;
  // Rounded down, so that 100% means no wrong call at all.
  const share = Math.floor((100 * solves) / calls) / 100;
  const accuracy = calls === 0 ? '–' : formatNumber(share, { style: 'percent' });
  const days = daysOf(progress);
  const { stars, cards } = starsIn(progress);
  const totals = [
    ['solves', formatNumber(solves), '\u00a0'],
    [
      'accuracy',
      accuracy,
      t`${{ part: formatNumber(solves) }} of ${{ whole: formatNumber(calls) }}`,
    ],
    [
      'matches',
      formatNumber(matchesWon),
      t`of ${{ total: formatNumber(matchesWon + matchesLost) }}`,
    ],
    ['rounds', formatNumber(roundsWon), t`of ${{ total: formatNumber(roundsWon + roundsLost) }}`],
    [
      'streak',
      formatNumber(streakOf(days, today())),
      t`best: ${plural({ days: longestStreak(days) }, { one: '# day', other: '# days' })}`,
    ],
    ['stars', formatNumber(stars), t`on ${plural({ cards }, { one: '# card', other: '# cards' })}`],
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
