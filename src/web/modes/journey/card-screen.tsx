import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { CHAPTERS, type ChapterName } from '../../../cards/journey.js';
import { type ChapterState, type Place } from '../../data/progress/journey.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { readAloud } from '../../play/aloud/read-aloud.js';
import type { Mode } from '../../play/local/local-game.js';
import { useGame } from '../../play/local/use-game.js';
import { useChild } from '../../play/solo/child.js';
import { StarRow } from '../../play/solo/parts.js';
import { cardMode } from '../../play/solo/saves.js';
import { SoloScreen, useCardHeadline } from '../../play/solo/solo-screen.js';
import { faceUp, practiceAgain, practiceTry, solveOf, type TryNotes } from '../../play/solo/try.js';
import { useOwnHandicap } from '../../play/solo/use-own-handicap.js';
import { Button } from '../../ui/button.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { CHAPTER_LABELS, placeName } from '../../ui/journey-labels.js';
import { LessonPicture } from '../../ui/lesson-picture.js';
import './card-screen.css';
import { headStart } from './head-start.js';
import { kindle } from '../../play/journey/kindled.js';
import { routeTo } from './routes.js';

export const WINDOW_ICON = 'M5 21V10a7 7 0 0 1 14 0v11zM12 3v18M5 12h14';

interface Destination {
  readonly label: string;
  readonly route: string;
}

/** One of a chapter's cards, which leads to the next stop of the journey. */
export function ChapterCard(props: {
  chapter: ChapterState;
  stop: number;
  card: Card;
}): JSX.Element {
  const { chapter, stop, card } = props;
  const isLast = stop + 1 === chapter.cards.length;
  const tower = { label: t`The tower`, route: 'journey' };
  const label = isLast ? t`On to the race` : t`Next card`;
  const next = { label, route: routeTo({ chapter, stop: stop + 1 }) };
  return (
    <CardScreen
      place={{ chapter, stop }}
      card={card}
      next={chapter.open ? next : tower}
      out={tower}
      onBuilt={() => kindle(chapter.name, stop)}
    />
  );
}

interface CardScreenProps {
  /** In a chapter, or in a drill of its idea. */
  place: Place;
  card: Card;
  next: Destination;
  out: Destination;
  onBuilt?: () => void;
}

/**
 * The first card of a series starts face down, under the lesson's text. Later ones start face up.
 */
export function CardScreen({ place, card, next, out, onBuilt }: CardScreenProps): JSX.Element {
  const { chapter, stop } = place;
  const { set } = CHAPTERS[chapter.name];
  const mode: Mode<TryNotes> = {
    ...cardMode('journey', `${set} ${card.pattern}`, false),
    table: (game) => ({ headStart: () => headStart(game.match, chapter.name, stop) }),
  };
  const game = useGame(mode, () => {
    const save = practiceTry(set, card);
    return stop === 0 ? save : faceUp(save);
  });
  const { match, notes } = game;
  const headline = useCardHeadline(game);
  useOwnHandicap(game);
  const isBuilt = solveOf(match) !== undefined;
  useLayoutEffect(() => {
    if (isBuilt) onBuilt?.();
  }, [isBuilt]);
  const stars = useChild().value
    ? t`One star for building a card, two without hints, and three if you are also right at the first call.`
    : t`One star for building a card, two without hints, and three if you are also quick and right at the first call.`;

  const again = {
    icon: 'undo',
    label: t({ message: 'Try again', context: 'play the card again' }),
    run: () => game.replace(faceUp(practiceAgain(match))),
  };
  const onward = { label: next.label, run: () => navigate(next.route, true) };
  const leave = (): void => navigate(out.route, true);
  const [main, other] = isBuilt ? [onward, again] : [again, onward];
  const afterRound = (
    <>
      <Button icon={other === again ? 'undo' : 'skip'} onClick={other.run}>
        {other.label}
      </Button>
      {out.route !== next.route && (
        <Button icon={out.route === 'journey' ? WINDOW_ICON : 'back'} onClick={leave}>
          {out.label}
        </Button>
      )}
    </>
  );
  return (
    <div class="journey-table">
      <SoloScreen
        game={game}
        title={placeName(place)}
        intro={<Lesson chapter={chapter.name} />}
        hints
        headline={headline}
        afterRound={afterRound}
        next={main}
        menu={<p class="quiet">{`${say(CHAPTER_LESSONS[chapter.name])} ${stars}`}</p>}
        onLeave={leave}
      >
        {!match.ending && match.phase !== 'turning' && <LessonPicture chapter={chapter.name} />}
        {match.ending && <StarRow stars={notes.award?.stars ?? 0} />}
        <div class="stepping-stones" aria-hidden="true">
          {chapter.cards.map((_, i) => (
            <i key={i} class={i === stop ? 'here' : i < stop ? 'passed' : undefined} />
          ))}
        </div>
        <p class="journey-place">{placeName(place)}</p>
      </SoloScreen>
    </div>
  );
}

function Lesson({ chapter }: { chapter: ChapterName }): JSX.Element {
  const lesson = say(CHAPTER_LESSONS[chapter]);
  useLayoutEffect(() => readAloud(lesson), [lesson]);
  return (
    <div class="cloth-note opaque lesson-note">
      <h2>{say(CHAPTER_LABELS[chapter])}</h2>
      <LessonPicture chapter={chapter} moving />
      <p>{lesson}</p>
    </div>
  );
}
