import { computed, signal } from '@preact/signals';
import { dealCards } from '../../cards/deal.js';
import { seededRandom, shuffle } from '../../cards/random.js';
import type { Command, Refusal } from '../../match/command.js';
import { Game, startEvent } from '../../match/game.js';
import { championOf, type Match } from '../../match/match.js';
import { CARDS_TO_WIN } from '../../match/setup.js';
import { freshId } from '../app/fresh.js';
import { onceSoon } from '../app/next-task.js';
import type { Table } from '../table/table.js';
import type { Plan } from './plan.js';
import { listMatch, roundsSlot, saveSlot, type Save } from './saves.js';
import { Stopwatch } from './stopwatch.js';

/** Deals a match from a plan, with the first seat to turn over. */
export async function deal(plan: Plan, firstRound = 1): Promise<Save> {
  const { set, seats, allowance = 0 } = plan;
  const seed = freshId();
  const random = seededRandom(seed);
  const deck = plan.deck ? shuffle(plan.deck, random) : await dealCards(set, plan.level, random);
  const rules = { cardsToWin: CARDS_TO_WIN, allowance, turner: seats[0]?.seat ?? 1 };
  const start = startEvent({ ...rules, set, seats, deck, firstRound, seed }, 0);
  return { plan, log: [start], traces: {}, now: 0 };
}

/**
 * A match whose referee runs in this page. It is saved at every change, and its clock stops while
 * the page is hidden or closed, so that the bots do not win during a phone call.
 */
export class LocalMatch {
  #save: Save;
  #game: Game;
  #clock: Stopwatch;
  #timer: number | undefined;
  #playing = false;
  readonly #lingering = new Set<number>();
  /** The match's own time, and the page's, at the last change. Views are drawn from it. */
  readonly #moment = signal({ now: 0, at: 0 });

  /** `route` is the screen that plays it, as in `#/route/id`. */
  constructor(
    readonly route: string,
    readonly id: string,
    save: Save,
  ) {
    this.#save = save;
    this.#game = new Game(save.log, save.traces);
    this.#clock = new Stopwatch(save.now);
    this.#publish();
  }

  get plan(): Plan {
    return this.#save.plan;
  }

  /** What the referee knows, secrets included. */
  get state(): Match {
    return this.#game.match;
  }

  /** Starts the clock. Gives a function that stops it and saves. */
  play(): () => void {
    const sync = (): void => {
      // Another tab may have played this match on while this one was hidden.
      const latest = this.#clock.running ? undefined : saveSlot(this.id).read();
      if (latest && progressOf(latest) > progressOf(this.#save)) this.#load(latest);
      this.#advance();
      this.#store();
    };
    this.#playing = true;
    document.addEventListener('visibilitychange', sync);
    addEventListener('pagehide', sync);
    sync();
    this.#list();
    return () => {
      document.removeEventListener('visibilitychange', sync);
      removeEventListener('pagehide', sync);
      this.#playing = false;
      sync();
    };
  }

  /** The table as one person's seat sees it, or with `null`, as everyone around the device does. */
  tableFor(seat: number | null): Table {
    const refusal = signal<{ reason: Refusal } | null>(null);
    const view = computed(() => {
      const { now, at } = this.#moment.value;
      return { ...this.#game.view({ seat, host: true }, now), at };
    });
    const submit = (command: Command): void => {
      const reason = this.#advance(command);
      if (reason) refusal.value = { reason };
    };
    const actor = (): number => seat ?? this.#game.match.turner;
    return {
      view,
      refusal,
      rounds: () => roundsSlot(this.id).read() ?? [],
      nameOf: (other) => this.plan.names?.[other] ?? null,
      savedLayout: () => this.#savedLayout(actor()),
      send: (action) => submit({ ...action, seat: actor(), host: true }),
      move: (layout) => {
        this.#game.move(actor(), view.peek().round, layout, this.#clock.now());
        this.#afterMove();
      },
      pause: (paused) => submit({ type: paused ? 'pause' : 'resume' }),
      rematch: () => void this.rematch(this.plan),
      linger: (lingering) => {
        if (lingering === this.#lingering.has(actor())) return;
        this.#lingering[lingering ? 'add' : 'delete'](actor());
        this.#advance();
      },
    };
  }

  async rematch(plan: Plan): Promise<void> {
    const save = await deal(plan, this.#game.match.round.number + 1);
    // Several people may press at once, and get one match.
    if (this.#game.match.phase !== 'over') return;
    roundsSlot(this.id).remove();
    this.#load(save);
    this.#advance();
    this.#store();
    this.#list();
  }

  /** Saving, and telling the other seats, wait for a task of their own: the drop is drawn first. */
  readonly #afterMove = onceSoon(() => {
    if (!this.#playing) return;
    this.#advance();
    this.#store();
  });

  #load(save: Save): void {
    this.#save = save;
    this.#game = new Game(save.log, save.traces);
    this.#clock = new Stopwatch(save.now);
  }

  #savedLayout(seat: number): string {
    const trace = this.#game.match.result && roundsSlot(this.id).read()?.at(-1)?.traces[seat];
    return trace?.at(-1)?.layout ?? this.#game.layout(seat, this.#clock.now());
  }

  /** Runs what is due, then the command, then what that made due. */
  #advance(command?: Command): Refusal | null {
    this.#clock.run(this.#playing && !document.hidden && this.#lingering.size === 0);
    const now = this.#clock.now();
    const before = this.#save.log;
    const catchUp = (): void => {
      for (let due; (due = this.#game.due(now));) this.#run(due, now);
    };
    catchUp();
    const refusal = command ? this.#run(command, now) : null;
    catchUp();
    if (this.#save.log !== before) this.#store();

    clearTimeout(this.#timer);
    const wait = this.#clock.running ? this.#game.wait(now) : null;
    if (wait !== null) this.#timer = window.setTimeout(() => this.#advance(), Math.ceil(wait));
    this.#publish();
    return refusal;
  }

  #run(command: Command, now: number): Refusal | null {
    const { events, refusal } = this.#game.decide(command, now);
    if (events.length === 0) return refusal;
    const record = this.#game.commit(events);
    this.#save = { ...this.#save, log: [...this.#save.log, ...events] };
    if (record) {
      roundsSlot(this.id).update((rounds = []) => [...rounds, record]);
      this.#list();
    }
    return refusal;
  }

  #publish(): void {
    this.#moment.value = { now: this.#clock.now(), at: performance.now() };
  }

  #store(): void {
    const now = this.#clock.now();
    saveSlot(this.id).write({ ...this.#save, traces: this.#game.traces(now), now });
  }

  #list(): void {
    listMatch({ id: this.id, route: this.route, over: championOf(this.#game.match) !== null });
  }
}

/** Grows with every event, and on through rematches. */
function progressOf({ log }: Save): number {
  return log[0].setup.firstRound * 1e6 + log.length;
}
