import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { FILLS } from '../../../art/palette.js';
import type { Card } from '../../../cards/card.js';
import { CHAPTERS, type ChapterName } from '../../../cards/journey.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { present } from '../../data/players/players.js';
import type { ChapterState } from '../../data/progress/journey.js';
import { say } from '../../platform/i18n.js';
import { IDEA_BOX, over, PANE_BOXES, ROSE_BOX } from '../../play/journey/leading.js';
import { GlassTiles, PanePicture } from '../../play/journey/pane.js';
import { StarCount } from '../../play/journey/star-count.js';
import { WINDOW_COLOURS, WindowGlass } from '../../play/journey/window-glass.js';
import { StarRow } from '../../play/solo/parts.js';
import { Button } from '../../ui/button.js';
import { Face } from '../../ui/face.js';
import { Icon } from '../../ui/icon.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { CHAPTER_LABELS, placeName } from '../../ui/journey-labels.js';
import { LessonPicture, lessonCard } from '../../ui/lesson-picture.js';
import { raceRoute, routeTo } from './routes.js';
import { Sparks } from './scenery.js';
import './storey.css';

const DOWN = 'M12 4v15M6 13l6 6 6-6';

interface StoreyProps {
  chapter: ChapterState;
  /** The chapter whose race opens this one. */
  below: ChapterState | undefined;
  /** The player's stop, if they are in this chapter. */
  here: number | null;
  /** The stops that have just been won. */
  kindled: readonly number[];
}

export function storeyOf(name: ChapterName): Element | null {
  return document.querySelector(`[data-chapter="${name}"]`);
}

/** One chapter: its window, and a plaque with its name and its lesson, or what opens it. */
export function Storey(props: StoreyProps): JSX.Element {
  const { chapter, below, here, kindled } = props;
  const { name, open, cards, stars, won } = chapter;
  const key = open ? undefined : below;
  const light = {
    '--light': FILLS[WINDOW_COLOURS[name][0]],
    '--brightness': [...stars, won].filter(Boolean).length / (cards.length + 1),
  };
  return (
    <section class="storey" data-chapter={name} style={light}>
      <div class="plaque">
        <h2 tabIndex={-1}>{say(CHAPTER_LABELS[name])}</h2>
        <StarCount stars={stars} />
        {open && <LessonPicture chapter={name} moving={here !== null} />}
        <p>
          {key
            ? t`To open this window, win the race below it, or its own.`
            : say(CHAPTER_LESSONS[name])}
        </p>
      </div>
      <div class={open ? 'window' : 'window shut'}>
        <WindowGlass chapter={chapter} kindled={kindled} />
        <div class="idea" style={over(IDEA_BOX)}>
          {key ? <Lock chapter={name} below={key.name} /> : <GlassTiles face={lessonCard(name)} />}
        </div>
        <ol>
          {cards.map((card, stop) => (
            <CardPane key={stop} {...props} card={card} stop={stop} />
          ))}
          <Rose {...props} />
        </ol>
      </div>
    </section>
  );
}

/** A lock, and the rival in the window below who holds its key. It leads to that race. */
function Lock({ chapter, below }: { chapter: ChapterName; below: ChapterName }): JSX.Element {
  const [locked, other] = [say(CHAPTER_LABELS[chapter]), say(CHAPTER_LABELS[below])];
  return (
    <Button
      bare
      class="lock"
      href={`#/${raceRoute(below)}`}
      label={t`${locked} is locked. Run the race of ${other}`}
    >
      <Icon icon="lock" />
      <span>
        <Face of={CHAPTERS[below].bot} />
        <Icon icon={DOWN} />
      </span>
    </Button>
  );
}

function CardPane(props: StoreyProps & { card: Card; stop: number }): JSX.Element {
  const { chapter, card, stop, here, kindled } = props;
  const stars = chapter.stars[stop] ?? 0;
  const box = PANE_BOXES[stop];
  const picture = <PanePicture card={card} lit={stars > 0} />;
  if (!chapter.open && stars === 0) {
    return (
      <li style={box && over(box)} aria-hidden="true">
        <span class="pane">{picture}</span>
      </li>
    );
  }
  const isNew = stars > 0 && kindled.includes(stop);
  const place = placeName({ chapter, stop });
  return (
    <li style={box && over(box)} class={isNew ? 'kindled' : undefined}>
      <Button
        bare
        class={stars > 0 ? 'pane lit' : stop === here ? 'pane next' : 'pane'}
        href={`#/${routeTo({ chapter, stop })}`}
        aria-label={
          stars > 0 ? t`${{ chapter: place }}, ${{ stop: t`${stars} of 3 stars` }}` : place
        }
        aria-current={stop === here ? 'step' : undefined}
      >
        {picture}
        {stars > 0 && <StarRow stars={stars} />}
      </Button>
      {isNew && <Sparks />}
      {stop === here && <Climber />}
    </li>
  );
}

function Rose({ chapter, here, kindled }: StoreyProps): JSX.Element {
  const stop = chapter.cards.length;
  const { bot } = CHAPTERS[chapter.name];
  const name = t`${{ chapter: say(CHAPTER_LABELS[chapter.name]) }}, ${{ stop: t`Race: ${{ bot: say(BOT_LABELS[bot]) }}` }}`;
  return (
    <li style={over(ROSE_BOX)}>
      <Button
        bare
        class={stop === here ? 'pane rose next' : 'pane rose'}
        href={`#/${routeTo({ chapter, stop })}`}
        aria-label={chapter.won ? t`${{ chapter: name }}, ${{ stop: t`won` }}` : name}
        aria-current={stop === here ? 'step' : undefined}
      >
        <Face of={bot} />
      </Button>
      {chapter.won && kindled.includes(stop) && <Sparks />}
      {stop === here && <Climber />}
    </li>
  );
}

function Climber(): JSX.Element {
  return (
    <span class="climber" role="img" aria-label={t`You are here`}>
      <Face of={present.value.look} />
    </span>
  );
}
