import type { JSX } from 'preact';
import { ideaNamed } from '../../../cards/ideas.js';
import { lessonCards } from '../../../cards/lessons.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { Loaded } from '../../play/solo/loaded.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { LessonList } from './lesson-list.js';
import { LessonPage } from './lesson-page.js';
import './lessons.css';

/** `#/lessons` lists them, and `#/lessons/IDEA` is one. */
export default function Lessons({ path }: RouteProps): JSX.Element {
  if (path === '') return <LessonList />;
  const idea = ideaNamed(path);
  if (!idea) return <Trouble message={say(DEAD_ENDS.link)} />;
  return (
    <Loaded key={idea} load={() => lessonCards(idea)}>
      {(deck) => <LessonPage idea={idea} {...deck} />}
    </Loaded>
  );
}
