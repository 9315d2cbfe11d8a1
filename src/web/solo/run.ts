import type { Card } from '../../cards/card.js';
import { solve } from '../../cards/solve.js';
import type { Call, Outcome } from '../../match/match.js';
import { extend, layoutAt, type RoundRecord, type Trace } from '../../match/trace.js';
import { judge } from '../../rules/judge.js';
import type { SetName } from '../../rules/kumi.js';
import { formatLayout, parseLayout } from '../../rules/layout.js';

export const OWN_SEAT = 1;
export const GHOST_SEAT = 2;

/** One player's try at one card. `Notes` is whatever the mode keeps with it. */
export interface Run<Notes = unknown> {
  readonly set: SetName;
  readonly card: Card;
  readonly round: number;
  /** The date at which the card was turned over, or `null` before that. */
  readonly begun: number | null;
  /** Milliseconds of play since the card was shown. Negative during the countdown. */
  readonly clock: number;
  readonly paused: boolean;
  readonly trace: Trace;
  readonly wrongCalls: number;
  /** The latest call. A right one ends the run. */
  readonly call: Call | null;
  readonly hinted: boolean;
  readonly ended: boolean;
  readonly notes: Notes;
}

/** A card built and rightly called: all that a ghost link holds of a run. */
export interface Ghost {
  readonly set: SetName;
  readonly card: Card;
  /** Its last step is the right layout. */
  readonly trace: Trace;
  readonly time: number;
  readonly hinted: boolean;
  /** The time of the ghost that this run raced, if it is an answer to one. */
  readonly against: number | null;
}

export function freshRun<Notes>(set: SetName, card: Card, notes: Notes, round = 1): Run<Notes> {
  const start = { begun: null, clock: 0, paused: false, hinted: false, ended: false };
  return { set, card, round, notes, trace: [], wrongCalls: 0, call: null, ...start };
}

export function layoutOf({ trace }: Run): string {
  return layoutAt(trace, Infinity);
}

export function isSolved({ call }: Run): boolean {
  return call?.verdict === 'correct';
}

export function isRacing({ begun, clock, paused, ended }: Run): boolean {
  return begun !== null && clock >= 0 && !paused && !ended;
}

export function moved<Notes>(run: Run<Notes>, layout: string): Run<Notes> {
  if (layout === layoutOf(run)) return run;
  return { ...run, trace: extend(run.trace, { time: run.clock, layout }) };
}

/** Alone, a wrong call is counted and explained, and the player goes on. */
export function called<Notes>(run: Run<Notes>, layout: string): Run<Notes> {
  const judgement = judge(run.card.pattern, parseLayout(layout, run.set));
  const right = judgement.verdict === 'correct';
  return {
    ...moved(run, layout),
    call: { ...judgement, seat: OWN_SEAT, layout, time: run.clock, forgiven: !right },
    wrongCalls: run.wrongCalls + (right ? 0 : 1),
    ended: right,
  };
}

/** A solved run as a ghost for a friend to race. */
export function ghostOf(run: Run, against: number | null = null): Ghost | null {
  const { set, card, trace, clock: time, hinted } = run;
  return isSolved(run) && trace.length > 0 ? { set, card, trace, time, hinted, against } : null;
}

export function rightCall(seat: number, layout: string, time: number): Call {
  return { verdict: 'correct', cells: [], seat, layout, time, forgiven: false };
}

export function aSolution({ card, set }: Pick<Run, 'card' | 'set'>): string {
  return formatLayout(solve(card.pattern, set)[0] ?? []);
}

/** How an ended run went. A tie goes to the ghost, which was there first. */
export function recordOf(run: Run, ghost: Ghost | undefined): RoundRecord {
  const own = run.call && isSolved(run) ? [run.call] : [];
  const rival = ghost ? [rightCall(GHOST_SEAT, layoutAt(ghost.trace, Infinity), ghost.time)] : [];
  const calls = [...rival, ...own].sort((a, b) => a.time - b.time);
  const outcome: Outcome = calls[0]
    ? { winner: calls[0].seat }
    : { winner: null, reason: 'all-aside', solution: aSolution(run) };
  return {
    ...outcome,
    round: run.round,
    card: run.card,
    calls,
    duration: Math.max(run.clock, ghost?.time ?? 0),
    traces: ghost
      ? { [OWN_SEAT]: run.trace, [GHOST_SEAT]: ghost.trace }
      : { [OWN_SEAT]: run.trace },
  };
}
