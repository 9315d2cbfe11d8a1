import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { MatchEvent } from '../../../../match/event.js';
import type { Match } from '../../../../match/match.js';
import { OWN_SEAT } from '../../../../match/solo.ruleset.js';
import { keyOf } from '../../../data/progress/progress.js';
import { addProgress } from '../../../data/progress/store.js';
import { goBack } from '../../../platform/back.js';
import type { Hand } from '../../../play/cloth/hand.js';
import { Demonstration } from '../../../play/coach/demonstration.js';
import { learn } from '../../../play/coach/lessons.js';
import { newSave, type Save } from '../../../play/local/save.js';
import { useGame } from '../../../play/local/use-game.js';
import { faceUp, soloSetup, solveOf } from '../../../play/solo/try.js';
import { useBuilder } from '../../../play/table/builder.js';
import { TableScreen } from '../../../play/table/table-screen.js';
import type { Table } from '../../../play/table/table.js';
import { kindle } from '../../../play/journey/kindled.js';
import { Course } from './course.js';
import { Ending } from './ending.js';
import { Guide, Target } from './guide.js';
import { CARD } from './steps.js';
import './tutorial.css';

/** A guided card has no time worth keeping, and earns every star. */
function hear({ type }: MatchEvent, match: Match): null {
  if (type === 'ended' && solveOf(match)) {
    const record = { at: Date.now(), time: null, stars: 3 } as const;
    // The tap that turns comes up only after a slip, so the coach shows it on the next card.
    learn('lay', 'mix', 'call');
    addProgress({ cards: { [keyOf('classic', CARD.pattern)]: record } }, { solves: 1 });
    kindle('first-steps', 0);
  }
  return null;
}

/** The journey's first card, led gesture by gesture. */
export function Tutorial(): JSX.Element {
  const deal = (round: number): Save<null> =>
    faceUp(newSave(soloSetup('classic', CARD, round), null));
  const game = useGame({ hear, table: () => ({ pause: undefined }) }, () => deal(1));
  const { match } = game;
  if (!match.ending) return <Lessons table={game.tableFor(OWN_SEAT)} />;
  const replay = (): void => game.replace(deal(match.round.number + 1));
  return <Ending won={solveOf(match) !== undefined} onReplay={replay} />;
}

function Lessons({ table }: { table: Table }): JSX.Element {
  const [course] = useState(() => new Course());
  const builder = useBuilder(table);
  const skip = (): void => table.send({ type: 'give-up', round: table.view.value.round });
  const { hand } = builder;
  useLayoutEffect(() => course.follow(hand), [course, hand]);
  const { step, script, index } = course.place.value;
  return (
    <>
      <TableScreen
        builder={builder}
        title={t`Tutorial`}
        side={<Guide course={course} hand={hand} onSkip={skip} />}
        overCloth={<Target step={step.lesson === 'turn' ? (script[index] ?? step) : step} />}
        uncoached
        onLeave={() => goBack('#/journey')}
      />
      <Showing course={course} hand={hand} />
    </>
  );
}

/** The hand that shows the step. It leaves while the player's own is at work. */
function Showing({ course, hand }: { course: Course; hand: Hand }): JSX.Element | null {
  const gesture = useMemo(
    () =>
      computed(() =>
        hand.grip.value || hand.ghost.value || course.astray.value ? null : course.gesture(hand),
      ),
    [course, hand],
  ).value;
  const place = course.place.value;
  const step = useMemo(() => gesture && { gesture, kumi: place.step.kumi }, [gesture, place]);
  return step && <Demonstration key={step} step={step} />;
}
