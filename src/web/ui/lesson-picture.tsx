import type { JSX } from 'preact';
import type { ChapterName } from '../../cards/journey.js';
import { cover, type Face } from '../../rules/face.js';
import { parseLayout, type Layout } from '../../rules/layout.js';
import { mirror, patternOf } from '../../rules/pattern.js';
import { Icon } from './icon.js';
import { Glass, viewBoxAround } from './pictures/layout.js';
import './lesson-picture.css';
import { PatternPicture } from './pictures/pattern.js';

const EQUALS = 'M5 9h14M5 15h14';
const DIFFERS = `${EQUALS}M16 4L8 20`;

/** The fewest Kumi that show each chapter's idea. */
const LAYOUTS: Record<ChapterName, Layout> = {
  'first-steps': parseLayout('M:a1-b1 Y:a2-b2 C:c1-c2'),
  mixing: parseLayout('M:a1-b1 C:b1-b2'),
  chains: parseLayout('M:a1-b1 C:b1-c1 Y:c1-c2'),
  hidden: parseLayout('M:a1-b1 M:b1-c1'),
  rings: parseLayout('C:a1-b1 M:a2-b2 Y:a1-a2 Y:b1-b2'),
  mirrors: parseLayout('C:b1-c1 Y:a2-b2'),
  mystery: parseLayout('M:a1-b1 Y:b1-b2'),
  'two-tone': parseLayout('MC:a1-b1 CY:a2-b2', 'two-tone'),
  memory: parseLayout('Y:a1-b1 C:b1-b2'),
  expert: parseLayout('MC:a1-b1 MY:b1-b2 CY:b2-c2', 'two-tone'),
};

/** The small card that shows a chapter's idea. */
export function lessonCard(chapter: ChapterName): Face {
  const pattern = patternOf(LAYOUTS[chapter]);
  if (chapter === 'mirrors') return mirror(pattern);
  return chapter === 'mystery' ? cover(pattern, [{ x: 1, y: 0 }]) : pattern;
}

interface LessonPictureProps {
  chapter: ChapterName;
  /** The Kumi fall into place one by one. */
  moving?: boolean;
}

/** A chapter's idea without words: a small card, and the Kumi that make it. */
export function LessonPicture({ chapter, moving }: LessonPictureProps): JSX.Element {
  const layout = LAYOUTS[chapter];
  const cells = layout.flatMap((kumi) => kumi.cells);
  return (
    <div
      class={moving ? 'lesson-picture moving' : 'lesson-picture'}
      dir="ltr"
      data-idea={chapter}
      aria-hidden="true"
    >
      <PatternPicture pattern={lessonCard(chapter)} />
      <Icon icon={chapter === 'mirrors' ? DIFFERS : EQUALS} />
      <svg class="picture on-cloth" viewBox={viewBoxAround(cells, 0.3)}>
        <Glass layout={layout} classOf={(id) => `laid-${id}`} />
      </svg>
    </div>
  );
}
