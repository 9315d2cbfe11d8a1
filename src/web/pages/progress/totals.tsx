import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { language, say } from '../../platform/i18n.js';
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
  const figure = (value: number): string => value.toLocaleString(language.value);
  const { solves, wrongCalls, roundsWon, roundsLost, matchesWon, matchesLost } = totalsOf(progress);
  const calls = solves + wrongCalls;
  // Rounded down, so that 100% means no wrong call at all.
  const share = Math.floor((100 * solves) / calls) / 100;
  const accuracy = calls === 0 ? '–' : share.toLocaleString(language.value, { style: 'percent' });
  const days = daysOf(progress);
  const { stars, cards } = starsIn(progress);
  const totals = [
    ['solves', figure(solves), '\u00a0'],
    ['accuracy', accuracy, t`${{ part: figure(solves) }} of ${{ whole: figure(calls) }}`],
    ['matches', figure(matchesWon), t`of ${{ total: figure(matchesWon + matchesLost) }}`],
    ['rounds', figure(roundsWon), t`of ${{ total: figure(roundsWon + roundsLost) }}`],
    [
      'streak',
      figure(streakOf(days, today())),
      t`best: ${plural({ days: longestStreak(days) }, { one: '# day', other: '# days' })}`,
    ],
    ['stars', figure(stars), t`on ${plural({ cards }, { one: '# card', other: '# cards' })}`],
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
