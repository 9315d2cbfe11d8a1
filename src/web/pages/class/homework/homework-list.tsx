import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { HomeworkSummary } from '../../../../protocol/class.js';
import { whoHasDone, type Handed } from '../../../../reports/homework.js';
import { lineOf } from '../../../platform/format.js';
import type { OpenClass } from '../../../play/classes/open.js';
import { useStep } from '../../../play/classes/use-step.js';
import { topicName } from '../../../play/classes/words.js';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import { Dialog } from '../../../ui/dialog.js';
import { Icon } from '../../../ui/icon.js';
import { Meter } from '../../../ui/meter.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import './homework.css';
import type { ShownPupil } from './pupils.js';
import { withdraw } from './requests.js';
import { cardsLine, dueDate, shortDate, topicEmblem, whoLine } from './words.js';

const AT_FIRST = 3;
const AT_A_TIME = 10;

interface ListProps {
  opened: OpenClass;
  reload: () => Promise<void>;
  pupils: readonly ShownPupil[];
}

type ItemProps = ListProps & { homework: HomeworkSummary };

function doneLine(homework: HomeworkSummary, pupils: readonly ShownPupil[]): string {
  const { all, done } = whoHasDone(homework, pupils);
  return t`${{ done: done.length }} of ${{ all: all.length }} done`;
}

function aboutLine(homework: HomeworkSummary, pupils: readonly ShownPupil[]): string {
  const { cards, setAt, due, withdrawn, forAll } = homework;
  const who = whoLine(whoHasDone(homework, pupils).all.map(({ pupil }) => pupil));
  return lineOf([
    !forAll && who,
    cardsLine(cards),
    due ? t`due ${{ date: dueDate(due) }}` : t`set on ${{ date: shortDate(setAt) }}`,
    withdrawn && t`withdrawn`,
  ]);
}

/** The whole class's newest homework, or else the newest. A few cards for one pupil do not hide it. */
function latestOf(homework: readonly HomeworkSummary[]): HomeworkSummary | undefined {
  const set = homework.filter(({ withdrawn, progress }) => !withdrawn && progress.length > 0);
  return set.find(({ forAll }) => forAll) ?? set[0];
}

/** The latest homework in one line, which opens who has done it. */
export function LatestHomework(props: ListProps): JSX.Element {
  const [shownId, show] = useState<string | null>(null);
  const { homework } = props.opened;
  const latest = latestOf(homework);
  const shown = homework.find(({ id }) => id === shownId);
  const topic = latest && topicName(latest.topic);
  return (
    <div class="latest-homework">
      {latest && topic ? (
        <Button bare aria-haspopup="dialog" onClick={() => show(latest.id)}>
          {latest.due
            ? t`Homework “${topic}”, due ${{ date: dueDate(latest.due) }}:`
            : t`Homework “${topic}”:`}{' '}
          <b>{doneLine(latest, props.pupils)}</b>
        </Button>
      ) : (
        <p class="quiet">{t`No homework is set.`}</p>
      )}
      {shown && <WhoHasDone {...props} homework={shown} onClose={() => show(null)} />}
    </div>
  );
}

/** The newest first. One that was withdrawn before anybody began it is left out. */
export function HomeworkList(props: ListProps): JSX.Element | null {
  const [count, setCount] = useState(AT_FIRST);
  const [shownId, show] = useState<string | null>(null);
  const all = props.opened.homework.filter(
    ({ id, withdrawn, progress }) =>
      id === shownId || progress.some(([, finished]) => !withdrawn || finished > 0),
  );
  const shown = all.find(({ id }) => id === shownId);
  if (all.length === 0) return null;
  return (
    <section class="panel homework-list">
      <h2>{t({ message: 'Homework', context: 'all that a class has had' })}</h2>
      <ul>
        {all.slice(0, count).map((homework) => {
          const { done, all: given } = whoHasDone(homework, props.pupils);
          return (
            <li key={homework.id}>
              <Button bare aria-haspopup="dialog" onClick={() => show(homework.id)}>
                <Emblem pattern={topicEmblem(homework.topic)} />
                <span>
                  <b>{topicName(homework.topic)}</b>{' '}
                  <small>{aboutLine(homework, props.pupils)}</small>{' '}
                  <span class="homework-share">
                    <Meter share={done.length / Math.max(1, given.length)} />
                    {doneLine(homework, props.pupils)}
                  </span>
                </span>
                <Icon icon="forward" />
              </Button>
            </li>
          );
        })}
      </ul>
      {all.length > count && (
        <Button onClick={() => setCount(count + AT_A_TIME)}>{t`Earlier homework`}</Button>
      )}
      {shown && <WhoHasDone {...props} homework={shown} onClose={() => show(null)} />}
    </section>
  );
}

function WhoHasDone(props: ItemProps & { onClose: () => void }): JSX.Element {
  const { homework, opened } = props;
  const [isAsking, ask] = useState(false);
  const step = useStep();
  const about = useRef<HTMLParagraphElement>(null);
  const { done, begun, nothing } = whoHasDone(homework, props.pupils);
  const stopAsking = (): void => {
    ask(false);
    about.current?.focus();
  };
  const takeBack = async (): Promise<void> => {
    await withdraw(opened.proof, homework.id);
    await props.reload();
    props.onClose();
  };
  return (
    <Dialog title={t`Homework “${{ topic: topicName(homework.topic) }}”`} onClose={props.onClose}>
      <p ref={about} class="homework-about quiet" tabIndex={-1}>
        {aboutLine(homework, props.pupils)}
      </p>
      <Group title={t`Nothing has arrived`} rows={nothing} cards={homework.cards} />
      <Group
        title={t({ message: 'Begun', context: 'homework' })}
        rows={begun}
        cards={homework.cards}
      />
      <Group
        title={t({ message: 'Done', context: 'homework' })}
        rows={done}
        cards={homework.cards}
      />
      {isAsking ? (
        <Confirm
          text={t`Pupils will no longer be offered this homework. What they have done stays in their records.`}
          yes={t`Withdraw`}
          no={t`Keep it`}
          onYes={() => step.run(takeBack)}
          onNo={stopAsking}
        />
      ) : (
        !homework.withdrawn && <Button onClick={() => ask(true)}>{t`Withdraw`}</Button>
      )}
      {step.faultLine}
    </Dialog>
  );
}

function Group(props: {
  title: string;
  rows: readonly Handed<ShownPupil>[];
  cards: number;
}): JSX.Element | null {
  const { rows, cards } = props;
  if (rows.length === 0) return null;
  return (
    <section class="homework-group">
      <h3>
        {props.title} <span class="quiet">({rows.length})</span>
      </h3>
      <ul>
        {rows.map(({ pupil, finished, built, late }) => (
          <PlayerTile
            key={pupil.number}
            face={pupil.look}
            name={pupil.label}
            status={
              finished > 0 && (
                <>
                  {lineOf([
                    t`built ${built} of ${cards}`,
                    finished > built && t`gave up ${{ cards: finished - built }}`,
                  ])}{' '}
                  {late > 0 && <mark class="late">{t`${late} late`}</mark>}
                </>
              )
            }
          />
        ))}
      </ul>
    </section>
  );
}
