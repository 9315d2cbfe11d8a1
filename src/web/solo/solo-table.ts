import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Action, Refusal } from '../../match/command.js';
import { DURATIONS } from '../../match/timing.js';
import type { RoundRecord } from '../../match/trace.js';
import { Stopwatch } from '../local/stopwatch.js';
import type { Table, TimedView } from '../table/table.js';
import { viewOfRun } from './run-view.js';
import {
  called,
  GHOST_SEAT,
  isRacing,
  isSolved,
  layoutOf,
  moved,
  recordOf,
  type Ghost,
  type Run,
} from './run.js';
import type { SavedRun } from './saved-runs.js';

/** A page that dies without warning loses at most this much of its clock. */
const SAVE_EVERY = 1_000;

/** What a solo mode adds to the table. */
export interface Mode<Notes> {
  readonly saved: SavedRun<Notes>;
  /** Sees every change before it is saved, to record a result or deal the next card. */
  readonly settle: (run: Run<Notes>) => Run<Notes>;
  /** The time on the run's clock at which `settle` must see it, even if nothing happens. */
  readonly deadline?: (run: Run<Notes>) => number;
  readonly ghost?: Ghost;
  readonly ghostName?: () => string;
}

/** A table for one. Its clock stops in a pause, and while the page is hidden or closed. */
export class SoloTable<Notes = unknown> implements Table {
  readonly view: ReadonlySignal<TimedView>;
  readonly refusal = signal<{ readonly reason: Refusal } | null>(null);
  /** Changes when another tab has played the run on, so that the cloth is laid out again. */
  readonly takeovers = signal(0);
  readonly keepsScore = true;
  readonly #mode: Mode<Notes>;
  readonly #state: Signal<{ run: Run<Notes>; at: number; justSolved: boolean }>;
  #clock: Stopwatch;
  #timer: number | undefined;
  #playing = false;
  #lastStored: string;

  constructor(mode: Mode<Notes>, run: Run<Notes>) {
    this.#mode = mode;
    this.#clock = new Stopwatch(run.clock);
    this.#lastStored = JSON.stringify(mode.saved.read());
    this.#state = signal({ run, at: performance.now(), justSolved: false });
    this.view = computed(() => {
      const { run, at, justSolved } = this.#state.value;
      return { ...viewOfRun(run, mode.ghost, justSolved), at };
    });
  }

  /** As it stood at the last change. Reading it while rendering subscribes to changes. */
  get run(): Run<Notes> {
    return this.#state.value.run;
  }

  /** The run's clock at this instant. */
  now(): number {
    return this.#clock.now();
  }

  /** Starts the clock. Gives a function that stops it and saves. */
  play(): () => void {
    const sync = (): void => {
      // A page that the browser has frozen hears nothing from other tabs.
      this.#yield();
      this.change((run) => run);
    };
    const save = (): void => {
      if (this.#clock.running) this.#store({ ...this.#state.peek().run, clock: this.now() });
    };
    const saving = setInterval(save, SAVE_EVERY);
    const unwatch = this.#mode.saved.watch(() => this.#yield());
    document.addEventListener('visibilitychange', sync);
    addEventListener('pagehide', save);
    this.#playing = true;
    sync();
    return () => {
      clearInterval(saving);
      unwatch();
      document.removeEventListener('visibilitychange', sync);
      removeEventListener('pagehide', save);
      this.#playing = false;
      sync();
    };
  }

  /** The one way in which a run changes. */
  change(change: (run: Run<Notes>) => Run<Notes>): void {
    const before = this.#state.peek().run;
    const now = { ...before, clock: this.now() };
    // Time that has run out does so before anything else can happen.
    const due = !now.ended && now.clock >= (this.#mode.deadline?.(now) ?? Infinity);
    const run = this.#mode.settle(due ? now : change(now));
    const changed = JSON.stringify(run) !== JSON.stringify(before);
    if (changed || this.#mode.saved.read() === undefined) this.#store(run);
    if (run.clock !== now.clock || run.ended) this.#clock = new Stopwatch(run.clock);
    this.#show(run, isSolved(run) && !before.ended);
  }

  savedLayout(): string {
    return layoutOf(this.#state.peek().run);
  }

  send(action: Action): void {
    this.change((run) => {
      const reason = refusalOf(run, action);
      if (reason) this.refusal.value = { reason };
      else if (action.type === 'call') return called(run, action.layout);
      else if (action.type !== 'turn') return { ...run, ended: true };
      return reason ? run : { ...run, begun: Date.now(), clock: -DURATIONS.countdown };
    });
  }

  move(layout: string): void {
    this.change((run) => (isRacing(run) ? moved(run, layout) : run));
  }

  get pause(): ((paused: boolean) => void) | undefined {
    const { begun, ended } = this.run;
    if (begun === null || ended) return undefined;
    return (paused) => this.change((run) => ({ ...run, paused }));
  }

  /** Only a race has cloths to watch side by side. */
  rounds(): RoundRecord[] {
    const { ghost } = this.#mode;
    return ghost && this.run.ended ? [recordOf(this.run, ghost)] : [];
  }

  nameOf(seat: number): string | null {
    return seat === GHOST_SEAT ? (this.#mode.ghostName?.() ?? null) : null;
  }

  #store(run: Run<Notes>): void {
    this.#lastStored = JSON.stringify(run);
    this.#mode.saved.write(run);
  }

  /** When another tab plays this same run, this one follows it, paused. */
  #yield(): void {
    const latest = this.#mode.saved.read();
    if (!latest || JSON.stringify(latest) === this.#lastStored) return;
    this.#lastStored = JSON.stringify(latest);
    const sameCloth = layoutOf(latest) === this.savedLayout();
    this.#clock = new Stopwatch(latest.clock);
    this.#show({ ...latest, paused: latest.begun !== null && !latest.ended }, false);
    if (!sameCloth) this.takeovers.value++;
  }

  #show(run: Run<Notes>, justSolved: boolean): void {
    const live = run.begun !== null && !run.paused && !run.ended;
    this.#clock.run(live && this.#playing && !document.hidden);
    this.#state.value = { run, at: performance.now(), justSolved };

    clearTimeout(this.#timer);
    const wait = justSolved ? DURATIONS.verdict : this.#clock.running ? this.#wait(run) : Infinity;
    if (wait < Infinity) this.#timer = window.setTimeout(() => this.change((same) => same), wait);
  }

  /** Until the card is shown, the ghost moves or the time runs out. */
  #wait(run: Run<Notes>): number {
    const { ghost, deadline } = this.#mode;
    const moments = [0, ...(ghost ? [...ghost.trace, ghost].map(({ time }) => time) : [])];
    if (deadline) moments.push(deadline(run));
    return Math.min(...moments.filter((time) => time > run.clock)) - run.clock;
  }
}

function refusalOf(run: Run, { type, round }: Action): Refusal | null {
  if (round !== run.round || run.ended) return 'too-late';
  if (type === 'turn') return run.begun === null ? null : 'too-late';
  if (run.paused) return 'paused';
  return isRacing(run) ? null : 'too-early';
}
