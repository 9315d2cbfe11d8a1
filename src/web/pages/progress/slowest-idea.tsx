import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { costliestIdea } from '../../../cards/costly-idea.js';
import type { Progress } from '../../data/progress/progress.js';
import { solvesOf } from '../../data/progress/solves.js';
import { language } from '../../platform/words.js';
import { Button } from '../../ui/button.js';
import { journeyWords } from '../../ui/journey-words.js';
import { LessonPicture } from '../../ui/lesson-picture.js';

/** Names the idea that costs the player most time, and offers a drill of it. */
export function SlowestIdea({ progress }: { progress: Progress }): JSX.Element {
  const t = journeyWords.value;
  const cost = useMemo(() => costliestIdea(solvesOf(progress)), [progress]);
  if (!cost) return <p class="slowest-idea quiet small">{t.drill.unknown}</p>;
  const factor = cost.factor.toLocaleString(language.value, { maximumFractionDigits: 1 });
  return (
    <section class="panel slowest-idea">
      <LessonPicture chapter={cost.idea} />
      <div class="stack">
        <h2>{t.drill.heading(t.chapters[cost.idea])}</h2>
        <p>{`${t.drill.cost(factor)} ${t.lessons[cost.idea]}`}</p>
        <Button primary icon="play" href={`#/journey/drill/${cost.idea}`}>
          {t.drill.start}
        </Button>
      </div>
    </section>
  );
}
