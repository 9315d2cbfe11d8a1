import { seededRandom } from '../cards/random.js';
import { formatLayout } from '../rules/layout.js';
import { hurried, planRun, type Run } from './bot.js';
import type { Command, Refusal } from './command.js';
import { apply, fold, type Log, type MatchEvent, type StartEvent } from './event.js';
import { peopleOf, phaseClock, seatOf, standingOf, topCard, type Match } from './match.js';
import { clothFault, readLayout, referee, type Decision } from './referee.js';
import { setupFault, type MatchSetup } from './setup.js';
import { pending } from './timing.js';
import { extend, kumiIn, type RoundRecord, type Trace, type Traces } from './trace.js';
import { viewOf, type View, type Viewer } from './view.js';

/** The first event of a match. Check the set-up with `setupFault` first. */
export function startEvent(setup: MatchSetup, now: number): StartEvent {
  const fault = setupFault(setup);
  if (fault) throw new RangeError(`the match cannot start: ${fault}`);
  return { type: 'started', at: now, setup };
}

/**
 * A match with what lives beside its log: the traces and the bots. It has no clock, timer or store.
 * A table drives it: run each `due` command, then the player's, through `decide` and `commit`
 * (storing the events in between), and come back after `wait`.
 */
export class Game {
  #match: Match;
  #traces: Record<number, Trace>;
  #runs: ReadonlyMap<number, Run> | undefined;

  /** `traces` are the people's in the round being raced, where a table has kept them. */
  constructor(log: Log, traces: Traces = {}) {
    this.#match = fold(log);
    this.#traces = { ...traces };
  }

  get match(): Match {
    return this.#match;
  }

  /** Changes nothing. */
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
      if (event.type === 'ended' && result) record = { traces: this.#traces, ...result };
      if (event.type === 'moved-on') [this.#traces, this.#runs] = [{}, undefined];
    }
    return record;
  }

  /**
   * Notes a person's cloth after a drop. It is no event, and nothing is stored. `isTidy` vouches
   * that the layout is one of this set, exactly as `formatLayout` writes it.
   */
  move(seat: number, round: number, layout: string, now: number, isTidy = false): Refusal | null {
    const mover = seatOf(this.#match, seat);
    if (!mover) return 'not-seated';
    const fault = clothFault(this.#match, mover, round, now);
    if (fault) return fault;
    if (!isTidy) {
      const parsed = readLayout(this.#match, layout);
      if (!parsed) return 'bad-layout';
      layout = formatLayout(parsed);
    }
    this.#record(seat, layout, now);
    return null;
  }

  /** The next command that nobody sends: a timer's, a bot's, or word that a person has moved. */
  due(now: number): Command | null {
    const match = this.#match;
    if (this.#hasUnnotedMove()) return { type: 'act' };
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

  /** Every seat's trace in this round so far. Secret until the round ends (J11). */
  traces(now: number): Traces {
    return Object.fromEntries(this.#match.seats.map(({ seat }) => [seat, this.#trace(seat, now)]));
  }

  /** A seat's cloth, in layout notation. Secret until the round ends (J11). */
  layout(seat: number, now: number): string {
    return this.#trace(seat, now).at(-1)?.layout ?? '';
  }

  view(viewer: Viewer, now: number): View {
    return viewOf(this.#match, viewer, now, (seat) => kumiIn(this.layout(seat, now)));
  }

  #trace(seat: number, now: number): Trace {
    const run = seatOf(this.#match, seat)?.bot ? this.#botRuns().get(seat) : undefined;
    if (!run) return this.#traces[seat] ?? [];
    const clock = phaseClock(this.#match, now);
    return run.trace.filter(({ time }) => time <= clock);
  }

  #record(seat: number, layout: string, now: number): void {
    if (this.layout(seat, now) === layout) return;
    const time = Math.round(phaseClock(this.#match, now));
    this.#traces[seat] = extend(this.#traces[seat] ?? [], { time, layout });
  }

  #hasUnnotedMove(): boolean {
    const match = this.#match;
    if (match.phase !== 'racing' || match.round.acted) return false;
    return peopleOf(match).some(({ seat }) => this.#traces[seat]?.length);
  }

  #racingBots(): [number, Run][] {
    const match = this.#match;
    if (match.paused) return [];
    return [...this.#botRuns()].filter(
      ([seat]) => seatOf(match, seat) && standingOf(match, seat) === 'racing',
    );
  }

  /** Drawn from the match's seed, so that bots carry on where they were after a reload. */
  #botRuns(): ReadonlyMap<number, Run> {
    const match = this.#match;
    if (match.phase !== 'racing' && match.phase !== 'countdown') return new Map();
    // Planned in the countdown, so that the card shows without a stall.
    this.#runs ??= new Map(
      match.seats.flatMap(({ seat, bot }) => {
        if (!bot) return [];
        const random = seededRandom(`${match.seed} ${match.round.number} ${seat}`);
        return [[seat, planRun(topCard(match).pattern, match.set, bot, random)]];
      }),
    );
    if (match.phase === 'countdown' || this.#runs.size === 0) return new Map();
    const asideAt = (seat: number): number =>
      match.round.aside.find((other) => other.seat === seat)?.time ?? Infinity;
    const lastOut = Math.max(...peopleOf(match).map(({ seat }) => asideAt(seat)));
    return lastOut === Infinity ? this.#runs : hurried(this.#runs, lastOut);
  }
}
