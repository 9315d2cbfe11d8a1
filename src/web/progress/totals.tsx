import type { JSX } from 'preact';
import { dayOf } from '../../cards/daily.js';
import { language } from '../app/words.js';
import { daysOf, longestStreak, streakOf, totalsOf, type Progress } from './progress.js';
import { progressWords } from './words.js';

export function Totals({ progress }: { progress: Progress }): JSX.Element {
  const t = progressWords.value;
  const figure = (value: number): string => value.toLocaleString(language.value);
  const { solves, wrongCalls, roundsWon, roundsLost, matchesWon, matchesLost } = totalsOf(progress);
  const calls = solves + wrongCalls;
  // Rounded down, so that 100% means no wrong call at all.
  const share = Math.floor((100 * solves) / calls) / 100;
  const accuracy = calls === 0 ? '–' : share.toLocaleString(language.value, { style: 'percent' });
  const days = daysOf(progress);
  const cards = Object.values(progress.cards);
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
