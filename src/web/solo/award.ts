import { recordSolve, recordWrongCalls, type Stars } from '../progress/store.js';
import { freshRun, isSolved, type Run } from './run.js';

/** What an ended run earned. No stars where the card was given up. */
export interface Award {
  readonly stars: Stars | 0;
  /** Its time is the card's new best. */
  readonly best: boolean;
}

/** A run at a single card, which notes its award once it has ended. */
export type CardRun = Run<Award | null>;

/** Adds an ended run to the player's progress. A `fresh` card keeps no best time of its own. */
export function record(run: Run, fresh: boolean): Award {
  const { set, card, clock: time, wrongCalls, hinted } = run;
  const { level, pattern } = card;
  if (isSolved(run)) return recordSolve({ set, level, pattern, time, wrongCalls, hinted, fresh });
  if (wrongCalls > 0) recordWrongCalls(wrongCalls);
  return { stars: 0, best: false };
}

/** Records a run the first time that it is seen to have ended. */
export function awarded(run: CardRun, fresh: boolean): CardRun {
  return run.ended && !run.notes ? { ...run, notes: record(run, fresh) } : run;
}

/** The same card again. Giving up showed a solution, which is as good as a hint. */
export function retried(run: CardRun): CardRun {
  return { ...freshRun(run.set, run.card, null, run.round + 1), hinted: !isSolved(run) };
}

/** Face up at once, with no countdown. */
export function begun<Notes>(run: Run<Notes>): Run<Notes> {
  return { ...run, begun: Date.now() };
}
