import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { IDEAS } from '../../../cards/ideas.js';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { CHAPTER_LABELS } from '../../ui/journey-labels.js';
import { LessonPicture } from '../../ui/lesson-picture.js';
import { Page } from '../../ui/page.js';
import { ROUTE_LABELS } from '../../ui/route-labels.js';

/** The journey's ideas, in its order. */
export function LessonList(): JSX.Element {
  return (
    <Page title={say(ROUTE_LABELS.lessons)} back="#/teach" wide class="lessons">
      <div class="lessons-opening">
        <p>{t`Each is half a page: what to show, what to ask, the mistake to expect, and eight cards.`}</p>
        <Button primary href={`#/lessons/${IDEAS[0]}`}>{t`Open the first lesson`}</Button>
      </div>
      <ol class="lessons-list">
        {IDEAS.map((idea) => (
          <li key={idea}>
            <Button href={`#/lessons/${idea}`}>
              <LessonPicture chapter={idea} />
              <span>
                {say(CHAPTER_LABELS[idea])} <small>{say(CHAPTER_LESSONS[idea])}</small>
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </Page>
  );
}
