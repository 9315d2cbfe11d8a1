import type { Log, MatchEvent } from '../../../match/event.js';
import type { RoundRecord } from '../../../match/match.js';
import type { Traces } from '../../../match/trace.js';
import { slot, type Slot } from '../../platform/storage.js';
import type { Plan } from './plan.js';
import type { Save } from './save.js';

/** Its rounds lay under a key of their own. An `allowance` meant that its players took turns. */
export interface MatchFormat1 {
  readonly plan: Plan & { readonly allowance?: number };
  readonly log: Log;
  readonly traces: Traces;
  readonly now: number;
}

/** Who held the device, and the round clock when they saw the card, lay under the key `turns`. */
interface Turn {
  readonly match: string;
  readonly round: number;
  readonly seat: number;
  readonly start: number | null;
}

function roundsSlot(id: string): Slot<readonly RoundRecord[]> {
  return slot(`rounds.${id}`, 1);
}

export function forgetFormat1(id: string): void {
  roundsSlot(id).remove();
}

export function matchFromFormat1(id: string, old: MatchFormat1): Save<Plan> {
  const { allowance, ...plan } = old.plan;
  const { log, traces, now } = old;
  const rounds = roundsSlot(id).read() ?? [];
  if (!allowance) return { log, traces, rounds, now, notes: plan };

  const [start, ...events] = log;
  const all = slot<readonly Turn[]>('turns', 1).read() ?? [];
  const turnsOf = (round: number): Turn[] => all.filter((t) => t.match === id && t.round === round);

  const round = start.setup.firstRound + events.filter(({ type }) => type === 'moved-on').length;
  const passes = turnsOf(round).map(({ seat, start: revealTime }): MatchEvent =>
    revealTime === null
      ? { type: 'passed', seat, at: now }
      : { type: 'began-turn', seat, revealTime, at: now },
  );
  return {
    log: [
      { ...start, setup: { ...start.setup, way: 'turns', allowance: 0 } },
      ...events,
      ...passes,
    ],
    traces: fromReveals(traces, turnsOf(round)),
    rounds: rounds.map((record) => {
      const shifted = fromReveals(record.traces, turnsOf(record.round));
      const times = [...record.calls, ...Object.values(shifted).flat()].map(({ time }) => time);
      return { ...record, traces: shifted, duration: Math.max(0, ...times) };
    }),
    now,
    notes: { ...plan, way: 'turns' },
  };
}

/** Format 1 timed every cloth from the first player's reveal, and format 2 each from its own. */
function fromReveals(traces: Traces, turns: readonly Turn[]): Traces {
  return Object.fromEntries(
    Object.entries(traces).map(([seat, trace]) => {
      const start = turns.findLast((turn) => turn.seat === Number(seat))?.start ?? 0;
      return [seat, trace.map((step) => ({ ...step, time: step.time - start }))];
    }),
  );
}
