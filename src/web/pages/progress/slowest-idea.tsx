import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { costliestIdea } from '../../../cards/costly-idea.js';
import type { Progress } from '../../data/progress/progress.js';
import { solvesOf } from '../../data/progress/solves.js';
import { formatNumber } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { CHAPTER_LABELS } from '../../ui/journey-labels.js';
import { LessonPicture } from '../../ui/lesson-picture.js';

/** Names the idea that costs the player most time, and offers a drill of it. */
export function SlowestIdea({ progress }: { progress: Progress }): JSX.Element {
  const cost = useMemo(() => costliestIdea(solvesOf(progress)), [progress]);
  if (!cost)
    return (
      <p class="slowest-idea quiet small">{t`As you build more cards without hints, this page looks for the idea that slows you most.`}</p>
    );
  const factor = formatNumber(cost.factor, { maximumFractionDigits: 1 });
  return (
    <section class="panel slowest-idea">
      <LessonPicture chapter={cost.idea} />
      <div class="stack">
        <h2>{t`What slows you most: ${{ idea: say(CHAPTER_LABELS[cost.idea]) }}`}</h2>
        <p>{`${t`Cards that need it take you about ${factor} times as long.`} ${say(CHAPTER_LESSONS[cost.idea])}`}</p>
        <Button primary icon="play" href={`#/journey/drill/${cost.idea}`}>
          {t`Practise five cards`}
        </Button>
      </div>
    </section>
  );
}
