import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IDEAS, type Idea } from '../../../../cards/ideas.js';
import type { Result } from '../../../../protocol/class.js';
import { HABIT_WEEKS, habitIdeas, recentHabits } from '../../../../reports/recent-habits.js';
import { chiefNeed, ideasMet, isNeed, isStanding, STANDING } from '../../../../reports/record.js';
import { weeksOf } from '../../../../reports/weeks.js';
import { lineOf } from '../../../platform/format.js';
import { navigate } from '../../../platform/navigation.js';
import type { OpenClass } from '../../../play/classes/open.js';
import { Mistake } from '../../../reports/evidence.js';
import { Button } from '../../../ui/button.js';
import { Choice } from '../../../ui/choice.js';
import { Face } from '../../../ui/face.js';
import { IDEA_EMBLEMS } from '../../../ui/idea-emblems.js';
import { lookName } from '../../../ui/look-name.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { PlayerName } from '../../../ui/player-tile.js';
import { NextCards } from '../homework/next-cards.js';
import type { ShownPupil } from '../homework/pupils.js';
import { returnToClass } from '../homework/return.js';
import { ideaName, shortDate } from '../homework/words.js';
import { NeedSign } from './class-grid.js';
import { PupilCards } from './pupil-cards.js';
import './pupil-panel.css';
import { useRecord } from './use-record.js';
import { lastWeeks, Weeks, WEEKS_ACROSS } from './weeks.js';
import { builtLine } from './words.js';

interface PanelProps {
  opened: OpenClass;
  reload: () => Promise<void>;
  pupil: ShownPupil;
  /** The one to begin with. */
  idea: Idea | undefined;
}

export function PupilPanel({ opened, reload, pupil, ...props }: PanelProps): JSX.Element {
  const { results, status } = useRecord(opened, pupil);
  const ideas = IDEAS.filter((one) => one === props.idea || ideasMet(opened.pupils).includes(one));
  const [chosen, setIdea] = useState(props.idea);
  // Settled once the results are here, so that later ones do not move the panel.
  const suggested = useMemo(
    () => chiefNeed(pupil.standings, habitIdeas(results ?? [], Date.now())) ?? ideasMet([pupil])[0],
    [Boolean(results)],
  );
  const idea = chosen ?? suggested ?? ideas[0] ?? IDEAS[0];
  const outlined = (results ?? [])
    .filter((result) => result.ideas.includes(idea))
    .slice(-STANDING.cards)
    .filter(({ outlines }) => outlines).length;
  const heading = useRef<HTMLHeadingElement>(null);
  // After the page's own heading has had it.
  useLayoutEffect(() => queueMicrotask(() => heading.current?.focus({ preventScroll: true })), []);
  const share = pupil.standings[idea];
  return (
    <section class="panel pupil-panel" aria-label={pupil.label}>
      <header>
        <Face of={pupil.look} />
        <div>
          <h2 ref={heading} tabIndex={-1}>
            <PlayerName name={pupil.name} />
          </h2>
          <p class="quiet">{lineOf([lookName(pupil.look), builtLine(pupil.built)])}</p>
        </div>
        <Button round icon="close" label={t`Close`} onClick={() => returnToClass(opened.id)} />
      </header>
      {ideas.length > 1 && (
        <div class="pupil-ideas">
          <Choice
            label={t`Idea`}
            options={ideas}
            value={idea}
            show={(one) => (
              <>
                <Emblem pattern={IDEA_EMBLEMS[one]} />
                <span class="unseen">{ideaName(one)}</span>
                {isNeed(pupil.standings[one]) && <NeedSign />}
              </>
            )}
            onChange={setIdea}
          />
        </div>
      )}
      <div>
        <h3>{t`${{ idea: ideaName(idea) }}, week by week`}</h3>
        <p class="quiet">
          {share
            ? t`Cards built alone, of those tried in the week from each date.`
            : t`No card has needed this idea yet.`}{' '}
          {isStanding(share) && t`Lately: ${{ alone: share.alone }} of ${{ of: share.of }}.`}{' '}
          {outlined > 0 &&
            plural(
              { cards: outlined },
              {
                one: '# of the latest cards had outlines, and so cannot count as built alone.',
                other: '# of the latest cards had outlines, and so cannot count as built alone.',
              },
            )}
        </p>
      </div>
      {status}
      {results && share && <IdeaWeeks key={idea} results={results} idea={idea} />}
      <NextCards key={`next ${idea}`} {...{ opened, reload, idea }} pupils={[pupil]} primary />
      <Button
        onClick={() => navigate(`class/${opened.id}/sheet/${pupil.number}`)}
      >{t`Sheet for home`}</Button>
      {results && results.length > 0 && (
        <>
          <Habits results={results} />
          <PupilCards {...{ opened, pupil, results }} />
        </>
      )}
    </section>
  );
}

function IdeaWeeks({ results, idea }: { results: readonly Result[]; idea: Idea }): JSX.Element {
  const [isAll, showAll] = useState(false);
  const weeks = weeksOf(results, idea);
  return (
    <>
      <Weeks weeks={isAll ? weeks : lastWeeks(weeks, WEEKS_ACROSS)} />
      {weeks.length > WEEKS_ACROSS && (
        <Button aria-expanded={isAll} onClick={() => showAll(!isAll)}>
          {isAll ? t`Only the last weeks` : t`Earlier weeks`}
        </Button>
      )}
    </>
  );
}

function Habits({ results }: { results: readonly Result[] }): JSX.Element {
  const habits = useMemo(() => recentHabits(results, Date.now()), [results]);
  return (
    <section class="pupil-habits">
      <h3>{t`Habits of the last ${{ weeks: HABIT_WEEKS }} weeks`}</h3>
      {habits.map((habit, i) => (
        <Mistake
          key={i}
          habit={habit}
          title={t`The card`}
          note={t`Last seen on ${{ date: shortDate(habit.at) }}`}
        />
      ))}
      {habits.length === 0 && (
        <p class="quiet">{t`No kind of mistake was found on two different cards.`}</p>
      )}
    </section>
  );
}
