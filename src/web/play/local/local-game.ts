import { batch, computed, signal } from '@preact/signals';
import type { Command, Refusal } from '../../../match/command.js';
import type { MatchEvent } from '../../../match/event.js';
import { Game } from '../../../match/game.js';
import { topCard, type Match, type RoundRecord } from '../../../match/match.js';
import { freshId } from '../../platform/fresh.js';
import { onceSoon } from '../../platform/next-task.js';
import { Stopwatch } from '../../platform/stopwatch.js';
import type { Table, TimedView } from '../table/table.js';
import type { Save, SavePlace } from './save.js';
import { noteSeen } from './seen.js';

/** A page that dies without warning loses at most this much of its clock. */
const SAVE_EVERY = 1_000;
const OUTDATED_KEPT = 10;

/** What a mode adds to the driver. Its rules of play are a `Ruleset`, in `match/`. */
export interface Mode<Notes> {
  /** Where the game is saved. Without it, the game ends when its screen closes. */
  readonly place?: SavePlace<Notes>;
  /**
   * Hears each event once, in the tab that is playing: to record progress, and to take notes. The
   * one that ends a round comes with its record.
   */
  readonly hear?: (event: MatchEvent, match: Match, notes: Notes, round?: RoundRecord) => Notes;
  /** Whether leaving the screen forgets the game. A reload never does. */
  readonly discardOnLeaving?: (match: Match, save: Save<Notes>) => boolean;
  /** A saved race comes back paused. */
  readonly opensPaused?: boolean;
  /** What the mode adds to each table, such as names. */
  readonly table?: (game: LocalGame<Notes>) => Partial<Table>;
}

/**
 * Runs any game whose referee is in this page: its clock, timers and saving. The clock stops while
 * the page is hidden or closed. Of several tabs the last to act plays, and the others follow it.
 */
export class LocalGame<Notes> {
  readonly #mode: Mode<Notes>;
  #save: Save<Notes>;
  #game: Game;
  #clock = new Stopwatch();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving: ReturnType<typeof setTimeout> | undefined;
  #playing = false;
  #following = false;
  #isNews = false;
  /** The `written.id` of the save that this tab last read or wrote. */
  #known: string | undefined;
  /** The ids before it. One comes back for a moment if another tab saves in the same instant. */
  #outdated: readonly (string | undefined)[] = [];
  #holds = 0;
  readonly #lingering = new Set<number | null>();
  /** The game's own time, and the page's, at the last change. Views are drawn from it. */
  readonly #moment = signal({ now: 0, at: 0 });
  readonly #shown = computed(() => ({
    ...this.#moment.value,
    match: this.#game.match,
    save: this.#save,
  }));
  /** Replaced when another tab has moved a Kumi, so that each cloth is laid out again. */
  readonly #tables = signal(new Map<number | null, Table>());

  constructor(mode: Mode<Notes>, save: Save<Notes>) {
    this.#mode = mode;
    this.#known = mode.place?.read()?.written?.id;
    [this.#save, this.#game] = [save, new Game(save.log, save.traces)];
    const racing = ['countdown', 'racing'].includes(this.#game.match.phase);
    this.#settle(racing && mode.opensPaused === true);
    this.#advance();
  }

  /** What the referee knows, secrets included. Like the next two, it subscribes a component. */
  get match(): Match {
    return this.#shown.value.match;
  }

  get notes(): Notes {
    return this.#shown.value.save.notes;
  }

  get rounds(): readonly RoundRecord[] {
    return this.#shown.value.save.rounds;
  }

  /** Whether the last round ended on this screen, and was not found ended. */
  get isNews(): boolean {
    return this.#isNews;
  }

  /** The game's clock at this instant. */
  now(): number {
    return this.#clock.now();
  }

  /** Starts the clock. Gives a function that stops it and saves. */
  play(): () => void {
    const { place, discardOnLeaving } = this.#mode;
    const sync = (): void => this.#change();
    const unwatch = place?.watch(() => this.#yield() && this.#advance());
    document.addEventListener('visibilitychange', sync);
    addEventListener('pagehide', sync);
    this.#playing = true;
    sync();
    return () => {
      clearTimeout(this.#saving);
      unwatch?.();
      document.removeEventListener('visibilitychange', sync);
      removeEventListener('pagehide', sync);
      this.#playing = false;
      sync();
      const save = { ...this.#save, traces: this.#game.traces(this.now()) };
      if (!this.#following && discardOnLeaving?.(this.#game.match, save)) place?.remove();
    };
  }

  send(command: Command): Refusal | null {
    let refusal: Refusal | null = null;
    this.#change(() => (refusal = this.#run(command)));
    return refusal;
  }

  note(change: Partial<Notes>): void {
    this.#change(() => (this.#save = { ...this.#save, notes: { ...this.#save.notes, ...change } }));
  }

  /** Goes on with another game in the same place: a rematch, or the next card. */
  replace(save: Save<Notes>): void {
    this.#change(() => this.#load(save, false));
  }

  /** The table as one seat sees it, or with `null`, as everyone around the device does. */
  tableFor(seat: number | null): Table {
    const tables = this.#tables.value;
    const table = tables.get(seat) ?? this.#newTable(seat);
    tables.set(seat, table);
    return table;
  }

  #newTable(seat: number | null): Table {
    const refusal = signal<{ reason: Refusal } | null>(null);
    const view = computed((): TimedView => {
      const { now, at } = this.#moment.value;
      const seen = this.#game.view({ seat, host: true }, now);
      const card = this.#holds > 0 ? null : seen.card;
      return { ...seen, card, at, stopped: this.#playing && !this.#clock.running };
    });
    const submit = (command: Command): void => {
      const reason = this.send(command);
      if (reason) refusal.value = { reason };
    };
    const actor = (): number => seat ?? this.#game.match.turner;
    return {
      view,
      refusal,
      // Only a race has cloths to watch side by side.
      rounds: () => (this.#game.match.seats.length > 1 ? this.#save.rounds : []),
      savedLayout: () => {
        const trace = this.#game.match.result && this.#save.rounds.at(-1)?.traces[actor()];
        return trace?.at(-1)?.layout ?? this.#game.layout(actor(), this.now());
      },
      send: (action) => submit({ ...action, seat: actor(), host: true }),
      move: (layout) => {
        this.#game.move(actor(), view.peek().round, layout, this.now());
        this.#afterMove();
      },
      pause: (paused) => submit({ type: paused ? 'pause' : 'resume' }),
      hold: () => {
        const add = (holds: number): void => {
          this.#holds += holds;
          if (this.#playing) this.#change();
        };
        add(1);
        return () => add(-1);
      },
      linger: (lingering) => {
        if (lingering === this.#lingering.has(seat)) return;
        this.#lingering[lingering ? 'add' : 'delete'](seat);
        if (this.#playing) this.#change();
      },
      ...this.#mode.table?.(this),
    };
  }

  /** Saving, and telling the other seats, wait for a task of their own: the drop is drawn first. */
  readonly #afterMove = onceSoon(() => this.#playing && this.#change());

  /** The one way in which the game changes. A player's `act` makes this the tab that plays. */
  #change(act?: () => void): void {
    batch(() => {
      this.#yield();
      if (act) {
        this.#following = false;
        this.#catchUp();
        act();
      }
      this.#advance();
      if (!this.#following) this.#store();
    });
  }

  #advance(): void {
    const waiting = this.#following || this.#holds > 0 || this.#lingering.size > 0;
    this.#clock.run(this.#playing && !waiting && !document.hidden);
    if (this.#playing && !this.#following) this.#catchUp();
    const now = this.now();
    clearTimeout(this.#timer);
    const wait = this.#clock.running ? this.#game.viewWait(now) : null;
    if (wait !== null) this.#timer = setTimeout(() => this.#change(), Math.ceil(wait));
    this.#moment.value = { now, at: performance.now() };
  }

  #catchUp(): void {
    for (let due; (due = this.#game.due(this.now()));) this.#run(due);
  }

  #run(command: Command): Refusal | null {
    const { events, refusal } = this.#game.decide(command, this.now());
    for (const event of events) {
      const record = this.#game.commit([event]);
      if (event.type === 'revealed') noteSeen(topCard(this.#game.match));
      const { log, rounds, notes } = this.#save;
      this.#isNews ||= record !== null;
      this.#save = {
        ...this.#save,
        log: [...log, event],
        rounds: record ? [...rounds, record] : rounds,
        notes: this.#mode.hear?.(event, this.#game.match, notes, record ?? undefined) ?? notes,
      };
    }
    return refusal;
  }

  /** Follows another tab, if one has written since this one did. Gives whether it has. */
  #yield(): boolean {
    const latest = this.#mode.place?.read();
    const id = latest?.written?.id;
    if (!latest || id === this.#known || (id && this.#outdated.includes(id))) return false;
    const cloths = (): string =>
      this.#game.match.seats
        .map(({ seat, bot }) => bot ?? this.#game.layout(seat, this.now()))
        .join();
    const before = cloths();
    [this.#known, this.#following] = [id, true];
    this.#load(latest, true);
    if (cloths() !== before) this.#tables.value = new Map();
    return true;
  }

  #load(save: Save<Notes>, paused: boolean): void {
    [this.#save, this.#game, this.#isNews] = [save, new Game(save.log, save.traces), false];
    this.#settle(
      paused && (this.#game.match.phase === 'racing' || this.#game.wait(save.now) !== null),
    );
  }

  /** Sets the clock of a game just loaded. Its last verdict is not shown a second time. */
  #settle(paused: boolean): void {
    const { now, written } = this.#save;
    const { ending, phase } = this.#game.match;
    const isDealtFaceUp = !written && phase === 'racing';
    if (isDealtFaceUp) noteSeen(topCard(this.#game.match));
    this.#clock = new Stopwatch(now + (ending ? (this.#game.wait(now) ?? 0) : 0));
    if (ending || paused) this.#run({ type: ending ? 'tick' : 'pause' });
  }

  #store(): void {
    const now = this.now();
    const written = { id: freshId(), date: Date.now() };
    this.#outdated = [...this.#outdated.slice(-OUTDATED_KEPT), this.#known];
    this.#known = written.id;
    this.#mode.place?.write({ ...this.#save, traces: this.#game.traces(now), now, written });
    // Counted from the last save, so that a player who is busy dropping Kumi needs no other.
    clearTimeout(this.#saving);
    if (this.#playing) this.#saving = setTimeout(() => this.#storeClock(), SAVE_EVERY);
  }

  #storeClock(): void {
    if (!this.#clock.running || this.#game.match.phase !== 'racing') return;
    if (this.#yield()) this.#advance();
    else if (!this.#game.match.paused) this.#store();
  }
}
