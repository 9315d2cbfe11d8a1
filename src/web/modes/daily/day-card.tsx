import type { ComponentChildren, JSX } from 'preact';
import { dailyPlan } from '../../../cards/daily.js';
import type { Pattern } from '../../../rules/pattern.js';
import { LEVEL_LABELS } from '../../../text/labels.js';
import { dailyIn, type Progress } from '../../data/progress/progress.js';
import { starsOf } from '../../data/progress/store.js';
import { formatTime } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { useChild } from '../../play/solo/child.js';
import type { Daily } from '../../play/solo/daily.js';
import { StarRow } from '../../play/solo/parts.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { titleOf } from './labels.js';

interface DayCardProps {
  daily: Daily;
  /** Drawn only if the player has built the card (H5). */
  pattern: Pattern | undefined;
  progress: Progress;
  /** Said of a card that is still to build, in the place of its level. */
  children?: ComponentChildren;
}

/** One of a day's three cards: face down, or with its stars and time. */
export function DayCard({ daily, pattern, progress, children }: DayCardProps): JSX.Element {
  const child = useChild().value;
  const plan = dailyPlan(daily.name, daily.day);
  const result = dailyIn(progress, daily.name, daily.day);
  return (
    <span class={result ? 'day-card built' : 'day-card'}>
      {result && pattern ? (
        <Emblem pattern={pattern} marked />
      ) : (
        <span class="day-card-back">
          {[0, 1, 2, 3].map((pane) => (
            <i key={pane} />
          ))}
        </span>
      )}
      <b>{titleOf(daily)}</b>{' '}
      {result ? (
        <small>
          <StarRow stars={starsOf({ ...result, ...plan })} /> {!child && formatTime(result.time)}
        </small>
      ) : (
        <small>{children || say(LEVEL_LABELS[plan.level])}</small>
      )}
    </span>
  );
}
