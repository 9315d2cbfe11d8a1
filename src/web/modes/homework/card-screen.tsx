import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { present, presentId } from '../../data/players/players.js';
import { say } from '../../platform/i18n.js';
import { goBack } from '../../platform/back.js';
import { entry } from '../../platform/history.js';
import { navigate } from '../../platform/navigation.js';
import { readAloud } from '../../play/aloud/read-aloud.js';
import { classFaultLine, topicName } from '../../play/classes/words.js';
import { keepLooking } from '../../play/homework/inbox.js';
import { outbox, isSameCard } from '../../play/homework/stored.js';
import { useSchoolbag } from '../../play/homework/use-schoolbag.js';
import { isToDo, routeTo, type Work, type WorkCard } from '../../play/homework/work.js';
import { useGame } from '../../play/local/use-game.js';
import { Intro } from '../../play/solo/intro.js';
import { SoloScreen } from '../../play/solo/solo-screen.js';
import { solveOf } from '../../play/solo/try.js';
import type { Answers } from '../../play/table/table.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { Confirm } from '../../ui/confirm.js';
import { Face } from '../../ui/face.js';
import { Icon } from '../../ui/icon.js';
import { CHAPTER_LABELS } from '../../ui/journey-labels.js';
import { LessonPicture } from '../../ui/lesson-picture.js';
import './card-screen.css';
import { StateLine } from './state-line.js';
import { dealCard, homeworkMode, noteSlips } from './try.js';

const OVERVIEW = 'homework';

/** The homework's next card, or else the pupil's page. */
export function routeAfter(work: Work | undefined): string {
  const next = work?.cards.find(isToDo);
  return next ? routeTo(next) : OVERVIEW;
}

/** The table makes way for the pupil's page. If they came from there, that is a step back. */
function toOverview(): void {
  if (entry.trail.at(-1) === `#/${OVERVIEW}`) goBack(`#/${OVERVIEW}`);
  else navigate(OVERVIEW, true);
}

export function CardScreen({ work, card }: { work: Work; card: WorkCard }): JSX.Element {
  const player = presentId.peek();
  const game = useGame(homeworkMode(player, card), () => dealCard(work.set, card));
  const { match } = game;
  const hasEnded = match.ending !== null;
  const bag = useSchoolbag(player);
  const latest = bag.work.find((w) => w.class === work.class && w.id === work.id);
  const now = latest?.cards[card.index];

  useLayoutEffect(
    () => noteSlips(player, card, game),
    [game.notes.hints, match.round.calls.length],
  );

  // The next cards may have been done elsewhere, or withdrawn. Nothing is asked during a card.
  useLayoutEffect(
    () => (hasEnded && latest?.cards.some(isToDo) ? keepLooking(player) : undefined),
    [hasEnded],
  );
  const isDoneElsewhere = !hasEnded && now !== undefined && !isToDo(now);
  useLayoutEffect(() => {
    if (isDoneElsewhere) navigate(routeAfter(latest), true);
  }, [isDoneElsewhere]);

  const onward = routeAfter(latest);
  const next =
    onward === OVERVIEW
      ? { label: t`See every card`, icon: 'check', run: toOverview }
      : { label: t`Next card`, run: () => navigate(onward, true) };
  const isWaiting = hasEnded && !now && outbox.of(player).some((one) => isSameCard(one, card));
  const state = now?.state ?? (isWaiting ? 'waiting' : 'to-do');
  const ended = bag.passes.find((held) => held.class === work.class)?.ended;
  const reason = state === 'waiting' && ended ? classFaultLine(ended) : undefined;
  const idea = work.topic.kind === 'lesson' ? work.topic.idea : null;
  const place = t`${{ chapter: topicName(work.topic) }}, card ${{ number: card.index + 1 }} of ${{ of: work.cards.length }}`;
  return (
    <div class="homework-table">
      <SoloScreen
        game={game}
        title={place}
        untimed={
          <span class="solo-clock">
            <Face of={present.value.look} />
          </span>
        }
        intro={<MemoryIntro />}
        hints
        headline={solveOf(match) ? t`You built it!` : t`Here is one way to build it`}
        award={
          <div role="status">{state !== 'to-do' && <StateLine state={state} text={reason} />}</div>
        }
        GiveUpQuestion={GiveUpQuestion}
        afterRound={null}
        next={next}
        menu={idea && <p class="quiet">{say(CHAPTER_LESSONS[idea])}</p>}
        onLeave={() => goBack('#/')}
      >
        {idea && <LessonPicture chapter={idea} />}
        <div class="homework-steps" aria-hidden="true">
          {(latest ?? work).cards.map((one, i) => (
            <i key={i} class={i === card.index ? 'here' : isToDo(one) ? undefined : 'done'} />
          ))}
        </div>
        <p>{place}</p>
      </SoloScreen>
    </div>
  );
}

function GiveUpQuestion(answers: Answers): JSX.Element {
  const question = t`This card has only one try. Give up, and see how it is built?`;
  useLayoutEffect(() => readAloud(question), [question]);
  return <Confirm text={question} yes={t`Give up`} no={t`Resume`} {...answers} />;
}

/** Only a Memory card starts face down. */
function MemoryIntro(): JSX.Element {
  const advice = say(CHAPTER_LESSONS.memory);
  useLayoutEffect(() => readAloud(advice), [advice]);
  return (
    <Intro sign={<Icon icon="eye" />} heading={say(CHAPTER_LABELS.memory)}>
      <p>{advice}</p>
    </Intro>
  );
}
