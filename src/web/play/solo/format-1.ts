import type { Card } from '../../../cards/card.js';
import type { MatchEvent } from '../../../match/event.js';
import { rightCall, type Call, type Happening, type RoundRecord } from '../../../match/match.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { SPRINT } from '../../../match/sprint.ruleset.js';
import { DURATIONS } from '../../../match/timing.js';
import { layoutAt, type Trace } from '../../../match/trace.js';
import type { SetName } from '../../../rules/kumi.js';
import { newSave, type Save } from '../local/save.js';
import { parseGhost, type Ghost } from './ghost-link.js';
import { playedOn, soloSetup, type TryNotes } from './try.js';

/** Format 1 kept a try's totals, where format 2 keeps its log. */
export interface RunFormat1 {
  readonly set: SetName;
  readonly card: Card;
  readonly round: number;
  readonly begun: number | null;
  /** Since the card was shown, and negative during the countdown. */
  readonly clock: number;
  readonly paused: boolean;
  readonly trace: Trace;
  readonly wrongCalls: number;
  /** The latest one. */
  readonly call: Call | null;
  readonly hinted: boolean;
  readonly ended: boolean;
  readonly notes: TryNotes['award'] | SprintNotes;
}

interface SprintNotes {
  readonly seed: string;
  readonly cards: number;
  /** The time that earlier cards took, with their penalties. */
  readonly spent: number;
  readonly lastSolve: Ghost | null;
  readonly outcome: { readonly best: boolean; readonly timeUp: boolean } | null;
}

/** Writes a log that comes to the same totals. A ghost race was saved under its link's code. */
export function tryFromFormat1(mode: string, key: string, run: RunFormat1): Save<TryNotes> {
  const { set, card, round, begun, hinted: helped, notes } = run;
  const traces = { [OWN_SEAT]: run.trace };
  if (!notes || !('seed' in notes)) {
    const ghost = mode === 'ghost' ? parseGhost(key) : undefined;
    const setup = soloSetup(set, card, round, typeof ghost === 'string' ? undefined : ghost);
    return withTry({ ...newSave(setup, { begun, helped, award: notes }), traces }, run);
  }
  const { seed, outcome, lastSolve } = notes;
  const award = outcome && { stars: 0 as const, best: outcome.best };
  const start = newSave({ ...soloSetup(set, card), way: 'sprint', seed }, { begun, helped, award });
  const earlier = earlierCards(card, notes);
  const save: Save<TryNotes> = {
    ...start,
    log: [...start.log, ...earlier],
    traces,
    rounds: lastSolve ? [roundOf(lastSolve)] : [],
    now: earlier.at(-1)?.at ?? 0,
  };
  return withTry(save, outcome?.timeUp ? { ...run, ended: false, clock: SPRINT.length } : run);
}

/** A round for each card built, the first of which took all the time that was spent. */
function earlierCards(card: Card, { cards, spent }: SprintNotes): MatchEvent[] {
  const at = Math.min(spent, SPRINT.length - 1) - (cards > 0 ? 0 : SPRINT.skip);
  const outcome =
    cards > 0 ? { winner: OWN_SEAT } : ({ winner: null, reason: 'skipped', solution: '' } as const);
  return Array.from({ length: cards || Number(spent > 0) }, (_, i): MatchEvent[] => [
    { type: 'revealed', at: i === 0 ? 0 : at },
    { type: 'ended', outcome, at },
    { type: 'moved-on', at },
    { type: 'dealt', card, at },
  ]).flat();
}

function roundOf({ card, trace, time }: Ghost): RoundRecord {
  const calls = [rightCall(OWN_SEAT, layoutAt(trace, Infinity), time)];
  return { winner: OWN_SEAT, round: 0, card, calls, duration: time, traces: { [OWN_SEAT]: trace } };
}

type Totals = Pick<RunFormat1, 'begun' | 'clock' | 'paused' | 'wrongCalls' | 'call' | 'ended'>;

/** Plays a face-down card up to these totals. */
export function withTry(save: Save<TryNotes>, totals: Totals): Save<TryNotes> {
  const { begun, clock, paused, wrongCalls, call, ended } = totals;
  if (begun === null) return save;
  const seat = OWN_SEAT;
  const first: Happening = clock < 0 ? { type: 'turned', seat } : { type: 'revealed' };
  const now = save.now + clock + (clock < 0 ? DURATIONS.countdown : 0);
  const solved = call?.verdict === 'correct';
  const wrong: Call | null = solved
    ? { ...call, verdict: 'wrong-shape', layout: '', forgiven: true }
    : call;
  const calls = [...Array<Call | null>(wrongCalls).fill(wrong), solved ? call : null];
  const rest: Happening[] = calls.flatMap((one) => (one ? { type: 'called', call: one } : []));
  if (ended && !solved) rest.push({ type: 'gave-up', seat });
  if (paused && !ended) rest.push({ type: 'paused' });
  return playedOn(
    save,
    [{ ...first, at: save.now }, ...rest.map((one) => ({ ...one, at: now }))],
    now,
  );
}
