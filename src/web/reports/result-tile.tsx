import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Attempt, ReportPlayer } from '../../protocol/report.js';
import { counts } from '../../reports/attempts.js';
import { say } from '../platform/i18n.js';
import { Icon } from '../ui/icon.js';
import './result-tile.css';
import { wrongCallsLine } from './words.js';

export const RESULT_LABELS = {
  correct: msg({ message: 'Built', context: 'result of a card' }),
  'gave-up': msg({ message: 'Gave up', context: 'result of a card' }),
  unfinished: msg({ message: 'Not finished', context: 'result of a card' }),
  absent: msg({ message: 'Not there', context: 'result of a card' }),
};

const HOURGLASS = 'M6 4h12M6 20h12M8 4v3l8 10v3M16 4v3L8 17v3';
const ICONS = { correct: 'check', 'gave-up': 'flag', unfinished: HOURGLASS, absent: 'M8 12h8' };

type Tiled = Pick<Attempt, 'result' | 'time' | 'wrongCalls'>;

function wrongCallsOf(attempt: Tiled): number {
  return counts(attempt) ? attempt.wrongCalls.length : 0;
}

/** One player's card as a pane of glass. Its sign says all that its colour does. */
export function ResultTile({ attempt }: { attempt: Tiled }): JSX.Element {
  const { result, time } = attempt;
  const label = say(RESULT_LABELS[result]);
  const wrongCalls = wrongCallsOf(attempt);
  return (
    <span class="result-tile" data-result={result}>
      <span role="img" aria-label={label} title={label}>
        <Icon icon={ICONS[result]} />
      </span>
      {time === null ? (
        <span class="in-words" aria-hidden="true">
          {label}
        </span>
      ) : (
        // Minutes would not fit, and one unit is easier to compare down a column.
        <span>{t`${{ seconds: Math.round(time / 1000) }} s`}</span>
      )}
      {wrongCalls > 0 && (
        <small class="wrong-calls" role="img" aria-label={wrongCallsLine(wrongCalls)}>
          <Icon icon="close" />
          {wrongCalls}
        </small>
      )}
    </span>
  );
}

/** Explains the signs that these players' tiles have, and no others. */
export function Legend({ players }: { players: readonly ReportPlayer[] }): JSX.Element {
  const attempts = players.flatMap((player) => player.attempts);
  return (
    <ul class="result-legend">
      {(['correct', 'gave-up', 'unfinished', 'absent'] as const)
        .filter((result) => attempts.some((attempt) => attempt.result === result))
        .map((result) => (
          <li key={result}>
            <span class="result-tile" data-result={result}>
              <Icon icon={ICONS[result]} />
            </span>
            {result === 'correct' ? t`Built, with the time taken` : say(RESULT_LABELS[result])}
          </li>
        ))}
      {attempts.some(wrongCallsOf) && (
        <li>
          <small class="wrong-calls">
            <Icon icon="close" />
          </small>
          {t`Wrong calls`}
        </li>
      )}
    </ul>
  );
}
