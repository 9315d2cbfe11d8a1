import type { JSX } from 'preact';
import { dailyPlan, dayOf, type DailyName } from '../../../cards/daily.js';
import { language } from '../../platform/words.js';
import {
  daysOf,
  longestStreak,
  streakOf,
  totalsOf,
  type Progress,
} from '../../data/progress/progress.js';
import { starsOf } from '../../data/progress/store.js';
import { progressWords } from './words.js';

/** A daily card keeps no record of its own: its stars follow from its result and its weekday. */
function dailyStars({ dailies }: Progress): { stars: number }[] {
  return Object.entries(dailies).map(([key, result]) => {
    const [name, day] = key.split(' ') as [DailyName, string];
    return { stars: starsOf({ ...result, ...dailyPlan(name, Number(day)) }) };
  });
}

export function Totals({ progress }: { progress: Progress }): JSX.Element {
  const t = progressWords.value;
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
    ['accuracy', accuracy, t.outOf(figure(solves), figure(calls))],
    ['matches', figure(matchesWon), t.played(figure(matchesWon + matchesLost))],
    ['rounds', figure(roundsWon), t.played(figure(roundsWon + roundsLost))],
    ['streak', figure(streakOf(days, dayOf(new Date()))), t.longest(longestStreak(days))],
    ['stars', figure(cards.reduce((sum, { stars }) => sum + stars, 0)), t.onCards(cards.length)],
  ] as const;
  return (
    <dl class="totals">
      {totals.map(([name, value, detail]) => (
        <div key={name} class="panel">
          <dt>{t.totals[name]}</dt>
          <dd>
            <strong>{value}</strong> <span class="quiet small">{detail}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
