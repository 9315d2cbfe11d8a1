import type { Card, Level } from '../../cards/card.js';
import { generateCard } from '../../cards/generate.js';
import { seededRandom } from '../../cards/random.js';
import type { SetName } from '../../rules/kumi.js';
import { recordSprint } from '../progress/store.js';
import { record } from './award.js';
import { freshRun, ghostOf, isSolved, type Ghost, type Run } from './run.js';

/** In milliseconds. */
export const SPRINT = { length: 180_000, wrongCall: 10_000, skip: 10_000 } as const;

export interface SprintNotes {
  readonly seed: string;
  /** The cards built so far. */
  readonly cards: number;
  /** The time that earlier cards took, with their penalties. */
  readonly spent: number;
  readonly lastSolve: Ghost | null;
  /** Set when the sprint is over. */
  readonly outcome: { readonly best: boolean; readonly timeUp: boolean } | null;
}

/** Each card of a sprint is a run of its own, which carries the sprint in its notes. */
export type SprintRun = Run<SprintNotes>;

export function sprintLevel(cardsBuilt: number): Level {
  return cardsBuilt < 2 ? 'easy' : cardsBuilt < 5 ? 'medium' : 'hard';
}

function cardFor(set: SetName, { seed, cards }: SprintNotes, round: number): Card {
  return generateCard(set, sprintLevel(cards), seededRandom(`${seed} ${round}`));
}

export function freshSprint(set: SetName, seed: string, round = 1): SprintRun {
  const notes = { seed, cards: 0, spent: 0, lastSolve: null, outcome: null };
  return freshRun(set, cardFor(set, notes, round), notes, round);
}

/** The time on this card's clock at which the sprint ends. */
export function sprintDeadline({ notes, wrongCalls }: SprintRun): number {
  return SPRINT.length - notes.spent - wrongCalls * SPRINT.wrongCall;
}

function nextCard(run: SprintRun, change: Partial<SprintNotes>, penalty: number): SprintRun {
  record(run, true);
  const spent = SPRINT.length - sprintDeadline(run) + run.clock + penalty;
  const [notes, round] = [{ ...run.notes, ...change, spent }, run.round + 1];
  return { ...freshRun(run.set, cardFor(run.set, notes, round), notes, round), begun: run.begun };
}

/** A skip that the time left cannot pay for ends the sprint on this card. */
export function skipped(run: SprintRun): SprintRun {
  if (run.clock + SPRINT.skip < sprintDeadline(run)) return nextCard(run, {}, SPRINT.skip);
  return { ...run, notes: { ...run.notes, spent: run.notes.spent + SPRINT.skip } };
}

/** Deals on after a right call, and records the sprint when time is up or the player gives up. */
export function settleSprint(run: SprintRun): SprintRun {
  const { cards, outcome } = run.notes;
  if (outcome) return run;
  if (isSolved(run)) return nextCard(run, { cards: cards + 1, lastSolve: ghostOf(run) }, 0);
  const timeUp = run.clock >= sprintDeadline(run);
  if (!timeUp && !run.ended) return run;
  record(run, true);
  const best = recordSprint(run.set, cards);
  return { ...run, ended: true, notes: { ...run.notes, outcome: { best, timeUp } } };
}
