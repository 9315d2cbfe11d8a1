import { formatLayout } from '../rules/layout.js';
import { hurried } from './bot.js';
import type { Command, Refusal } from './command.js';
import { apply, fold, type Log, type MatchEvent, type StartEvent } from './event.js';
import {
  isInRound,
  peopleOf,
  phaseClock,
  seatOf,
  standingOf,
  type Match,
  type RoundRecord,
} from './match.js';
import { clothRefusal, pending, readLayout, referee, type Decision } from './referee.js';
import { lockWait, seatClock } from './seat-clock.js';
import type { MatchSetup } from './setup.js';
import {
  copyOf,
  extend,
  kumiIn,
  type Script,
  type Step,
  type Trace,
  type Traces,
} from './trace.js';
import { viewOf } from './view-of.js';
import type { View, Viewer } from './view.js';
import { rulesetOf } from './rulesets.js';

export type SetupFault = 'bad-seats' | 'handicapped-bot' | 'too-few-cards';

export function setupFault(setup: MatchSetup): SetupFault | null {
  const { seats, deck, turner } = setup;
  const ruleset = rulesetOf(setup);
  const numbers = new Set(seats.map(({ seat }) => seat));
  const seated =
    seats.length >= ruleset.seats.min &&
    numbers.size === seats.length &&
    numbers.has(turner) &&
    seats.every(({ seat }) => Number.isInteger(seat) && seat >= 1 && seat <= ruleset.seats.max);
  if (!seated) return 'bad-seats';
  if (seats.some(({ bot, handicap }) => bot && Object.values(handicap).some(Boolean))) {
    return 'handicapped-bot';
  }
  return deck.length < ruleset.cardsNeeded(setup) ? 'too-few-cards' : null;
}

/** The first event of a match. Check the set-up with `setupFault` first. */
export function startEvent(setup: MatchSetup, now: number): StartEvent {
  const fault = setupFault(setup);
  if (fault) throw new RangeError(`the match cannot start: ${fault}`);
  return { type: 'started', at: now, setup };
}

/**
 * A match, with the state that is not in its log: each seat's moves and the bots' scripts. It has
 * no clock, timer or store. Its driver passes each `due` command, and then the player's, to
 * `decide`, stores the events, calls `commit`, and wakes again after `wait`.
 */
export class Game {
  #match: Match;
  /**
   * Changed in place, since a copy for each move is too slow on a busy server. Callers get copies.
   */
  #traces: Record<number, Step[]>;
  #scripts: ReadonlyMap<number, Script> | undefined;

  /** `traces` restores the people's moves in the current round, if the driver saved them. */
  constructor(log: Log, traces: Traces = {}) {
    this.#match = fold(log);
    this.#traces = copyOf(traces);
  }

  get match(): Match {
    return this.#match;
  }

  /** Whether a person has moved, and the `acted` event for it is still to be logged. */
  get hasUnnotedMove(): boolean {
    return this.#unnotedMove() !== null;
  }

  /** Asks the referee. The match changes only when the events are passed to `commit`. */
  decide(command: Command, now: number): Decision {
    return referee(this.#match, command, now);
  }

  /** Gives the record of the round that these events end, if they end one. */
  commit(events: readonly MatchEvent[]): RoundRecord | null {
    let record = null;
    for (const event of events) {
      if (event.type === 'called') this.#record(event.call.seat, event.call.layout, event.at);
      if (event.type === 'ended') this.#traces = this.traces(event.at);
      this.#match = apply(this.#match, event);
      const { result } = this.#match;
      if (event.type === 'ended' && result) record = { traces: copyOf(this.#traces), ...result };
      if (event.type === 'moved-on') [this.#traces, this.#scripts] = [{}, undefined];
    }
    return record;
  }

  /** Records a person's cloth after a drop. A move is not an event, so nothing is stored. */
  move(seat: number, round: number, layout: string, now: number): Refusal | null {
    const mover = seatOf(this.#match, seat);
    if (!mover) return 'not-seated';
    const refusal = clothRefusal(this.#match, mover, round, now);
    if (refusal) return refusal;
    const parsed = readLayout(this.#match, layout);
    if (!parsed) return 'bad-layout';
    this.#record(seat, formatLayout(parsed), now);
    return null;
  }

  /**
   * The next automatic command, if one is due: a timer's tick, a bot's call, or `act` for a move.
   */
  due(now: number): Command | null {
    const match = this.#match;
    const act = this.#unnotedMove();
    if (act) return act;
    const clock = phaseClock(match, now);
    const [first] = this.#racingBots().sort(([, a], [, b]) => a.call.time - b.call.time);
    if (first && first[1].call.time <= clock) {
      const [seat, { call }] = first;
      return { type: 'call', seat, round: match.round.number, layout: call.layout, t: call.time };
    }
    return pending(match, now)?.wait === 0 ? { type: 'tick' } : null;
  }

  /** Milliseconds until a command is due or a bot places a Kumi, or `null` if neither will be. */
  wait(now: number): number | null {
    if (this.due(now)) return 0;
    const clock = phaseClock(this.#match, now);
    const waits = this.#racingBots()
      .flatMap(([, { trace, call }]) => [...trace, call].map(({ time }) => time - clock))
      .filter((wait) => wait > 0);
    const wait = Math.min(pending(this.#match, now)?.wait ?? Infinity, ...waits);
    return wait === Infinity ? null : wait;
  }

  /** As `wait`, or sooner if a seat's view changes with no event: its card shows, or it unlocks. */
  viewWait(now: number): number | null {
    const match = this.#match;
    const racing = match.phase === 'racing' && !match.paused;
    const waits = (racing ? match.seats : [])
      .flatMap((seat) => [-seatClock(match, seat.seat, now), lockWait(match, seat, now)])
      .filter((wait) => wait > 0);
    const wait = Math.min(this.wait(now) ?? Infinity, ...waits);
    return wait === Infinity ? null : wait;
  }

  /** Every seat's trace in this round so far. Secret until the round ends (J11). */
  traces(now: number): Record<number, Step[]> {
    const { seats, leavers } = this.#match;
    const all = [...seats, ...leavers.filter(({ seat }) => seat in this.#traces)];
    return Object.fromEntries(all.map(({ seat }) => [seat, [...this.#trace(seat, now)]]));
  }

  /** A seat's cloth, in layout notation. Secret until the round ends (J11). */
  layout(seat: number, now: number): string {
    return this.#trace(seat, now).at(-1)?.layout ?? '';
  }

  view(viewer: Viewer, now: number): View {
    return viewOf(this.#match, viewer, now, (seat) => kumiIn(this.layout(seat, now)));
  }

  #trace(seat: number, now: number): Trace {
    const scripted = seatOf(this.#match, seat)?.bot ?? this.#match.ghost;
    const script = scripted && this.#scriptsNow().get(seat);
    if (!script) return this.#traces[seat] ?? [];
    if (standingOf(this.#match, seat) === 'called') return script.trace;
    const clock = phaseClock(this.#match, now);
    return script.trace.filter(({ time }) => time <= clock);
  }

  #record(seat: number, layout: string, now: number): void {
    if (this.layout(seat, now) === layout) return;
    const time = Math.round(seatClock(this.#match, seat, now));
    this.#traces[seat] = extend(this.#traces[seat] ?? [], { time, layout });
  }

  #unnotedMove(): Command | null {
    const match = this.#match;
    const { acted, active } = match.round;
    const { notesEveryMover } = rulesetOf(match);
    if (match.phase !== 'racing' || (acted && !notesEveryMover)) return null;
    const mover = peopleOf(match).find(
      ({ seat }) => this.#traces[seat]?.length && !active.includes(seat),
    );
    if (!mover) return null;
    return notesEveryMover ? { type: 'act', seat: mover.seat } : { type: 'act' };
  }

  #racingBots(): [number, Script][] {
    const match = this.#match;
    if (match.paused) return [];
    return [...this.#scriptsNow()].filter(
      ([seat]) => seatOf(match, seat) && standingOf(match, seat) === 'racing',
    );
  }

  #scriptsNow(): ReadonlyMap<number, Script> {
    const match = this.#match;
    if (!isInRound(match)) return new Map();
    // Planned in the countdown, so that the card shows without a stall.
    this.#scripts ??= rulesetOf(match).scripts(match);
    if (match.phase === 'countdown' || this.#scripts.size === 0) return new Map();
    const asideAt = (seat: number): number =>
      match.round.aside.find((other) => other.seat === seat)?.time ?? Infinity;
    const lastOut = Math.max(...peopleOf(match).map(({ seat }) => asideAt(seat)));
    return lastOut === Infinity ? this.#scripts : hurried(this.#scripts, lastOut);
  }
}
