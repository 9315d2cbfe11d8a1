import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Idea } from '../../../cards/ideas.js';
import { lineOf } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { LessonPicture } from '../../ui/lesson-picture.js';
import type { CardsFieldProps } from './cards-field.js';
import { MoreFold } from './more-fold.js';
import { lessonName } from './words.js';

interface LessonFieldProps extends Pick<
  CardsFieldProps,
  'beside' | 'note' | 'children' | 'chosen'
> {
  idea: Idea;
  /** Goes back to the chooser of cards. */
  onLeave: () => void;
}

/** In the place of `CardsField` while the cards are a lesson's, which leaves nothing to choose. */
export function LessonField({ idea, onLeave, ...parts }: LessonFieldProps): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  // The chooser that replaces this takes over the focus, which would otherwise be lost.
  useLayoutEffect(() => {
    const [element, parent] = [field.current, field.current?.parentElement];
    return () => {
      if (!element?.contains(document.activeElement)) return;
      queueMicrotask(() =>
        parent?.querySelector<HTMLElement>('.cards-field input:checked')?.focus(),
      );
    };
  }, []);
  return (
    <div ref={field} class={parts.beside ? 'cards-field paired' : 'cards-field'}>
      {parts.beside}
      <div class="lesson-field">
        <b>{lessonName(idea)}</b>
        <LessonPicture chapter={idea} />
        <p class="quiet">{say(CHAPTER_LESSONS[idea])}</p>
        {parts.note}
        <Button onClick={onLeave}>{t`Choose other cards`}</Button>
      </div>
      <MoreFold line={lineOf(parts.chosen ?? [])}>
        <div class="stack">{parts.children}</div>
      </MoreFold>
    </div>
  );
}
