import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { SET_NAMES, type SetName } from '../../rules/kumi.js';
import { announce } from '../app/announcer.js';
import { freshId } from '../app/fresh.js';
import { navigate } from '../app/router.js';
import { appWords } from '../app/words.js';
import { cue } from '../feel/cue.js';
import { sprintBest } from '../progress/store.js';
import { Tool } from '../table/tools.js';
import { chooseSolo } from './choices.js';
import { Challenge } from './parts.js';
import { isRacing } from './run.js';
import { savedRun } from './saved-runs.js';
import { SoloScreen } from './solo-screen.js';
import type { SoloTable } from './solo-table.js';
import {
  freshSprint,
  settleSprint,
  skipped,
  SPRINT,
  sprintDeadline,
  type SprintNotes,
} from './sprint.js';
import { useTable } from './use-table.js';
import { soloWords } from './words.js';

/** Seconds left at which a screen reader is told the time. */
const WARNINGS = [60, 10];

export function Sprint({ set }: { set: SetName }): JSX.Element {
  const [t, app] = [soloWords.value.sprint, appWords.value];
  const saved = savedRun<SprintNotes>('sprint', set);
  const table = useTable({ saved, settle: settleSprint, deadline: sprintDeadline }, () =>
    freshSprint(set, freshId()),
  );
  const { run } = table;
  const { cards, outcome, lastSolve } = run.notes;
  useSprintCommentary(table);

  const best = useMemo(() => sprintBest(set), [set, outcome]);
  const other = SET_NAMES.find((name) => name !== set) ?? set;
  const switchSet = (): void => navigate(`sprint/${chooseSolo({ set: other }).set}`, true);
  const again = (): void => table.change(({ round }) => freshSprint(set, freshId(), round + 1));
  const skip = isRacing(run) ? () => table.change(skipped) : undefined;
  return (
    <SoloScreen
      table={table}
      title={app.modes.sprint}
      goal={t.goal(SPRINT.length / 60_000, SPRINT.wrongCall / 1000)}
      until={sprintDeadline(run)}
      tool={<Tool icon="skip" label={t.skip} onPress={skip} />}
      headline={
        outcome?.best ? t.newBest(cards) : outcome?.timeUp ? t.timeUp(cards) : t.cards(cards)
      }
      afterRound={<Challenge ghost={lastSolve} />}
      next={{ label: t.again, run: again }}
    >
      {run.begun !== null && (
        <p key={cards} class="solo-score">
          {t.cards(cards)}
        </p>
      )}
      <p class="quiet">
        {app.sets[set]}
        {best > 0 && ` · ${soloWords.value.best(t.cards(best))}`}
      </p>
      {run.wrongCalls > 0 && !run.ended && (
        <p class="solo-penalty">{t.penalty((run.wrongCalls * SPRINT.wrongCall) / 1000)}</p>
      )}
      {run.begun === null && (
        <button class="button" onClick={switchSet}>
          {t.other(app.sets[other])}
        </button>
      )}
    </SoloScreen>
  );
}

/** A sprint never stops for a verdict, so it tells its own news. */
function useSprintCommentary(table: SoloTable<SprintNotes>): void {
  const t = soloWords.value.sprint;
  const { run } = table;
  const last = useRef(run);
  useEffect(() => {
    const before = last.current;
    last.current = run;
    if (run.notes.cards > before.notes.cards) {
      announce(t.right(run.notes.cards));
      cue('right');
    } else if (run.wrongCalls > before.wrongCalls) announce(t.penalty(SPRINT.wrongCall / 1000));
    else if (run.notes.spent > before.notes.spent) announce(t.penalty(SPRINT.skip / 1000));

    const left = sprintDeadline(run) - table.now();
    const seconds = WARNINGS.find((warning) => warning * 1000 < left);
    if (!isRacing(run) || seconds === undefined) return;
    const timers = WARNINGS.filter((warning) => warning <= seconds).map((warning) =>
      setTimeout(() => announce(t.left(warning)), left - warning * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [run]);
}
