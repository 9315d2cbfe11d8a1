import type { Logger } from 'pino';
import type { Command, Refusal } from '../match/command.js';
import type { MatchEvent } from '../match/event.js';
import type { CloseReason } from '../protocol/message.js';
import { Audience, type Guest } from './audience.js';
import type { Clock } from './clock.js';
import type { Config } from './config.js';
import { Host } from './host.js';
import { Inbox } from './inbox.js';
import type { Metrics } from './metrics.js';
import { Queue } from './queue.js';
import type { Roster } from './roster.js';
import { StaleLeaseError, type Store, type StoredRoom } from './store.js';
import { Table } from './table.js';

export interface Services {
  readonly store: Pick<Store, 'save'>;
  readonly clock: Clock;
  readonly config: Pick<Config, 'allowance' | 'maxWatchers'>;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** How long an empty room stays in memory. It comes back from the store, less its traces. */
export const LINGER = 60_000;
/** Loading voids a round, so a paused one is given longer. */
const LINGER_IN_ROUND = 60 * 60_000;

/** A loaded room: it runs one task at a time, keeps the referee's time, and announces changes. */
export class Room {
  readonly table: Table;
  readonly audience: Audience;
  readonly host = new Host();
  readonly inbox = new Inbox((error) => this.#fail(error));
  readonly services: Services;
  readonly whenClosed: Promise<void>;
  readonly #id: string;
  readonly #queue = new Queue();
  /** Makes the room's time run on from its log, whatever the clock says after a restart. */
  readonly #offset: number;
  #changed = false;
  #closed = false;
  #visitedAt: number;
  #onClose = (): void => undefined;
  #cancelTimer = (): void => undefined;

  constructor(stored: StoredRoom, services: Services) {
    this.services = services;
    this.table = new Table(stored, services.store);
    this.audience = new Audience(stored.keys, this.table);
    this.#id = stored.keys.id;
    this.whenClosed = new Promise((resolve) => (this.#onClose = resolve));
    this.#visitedAt = this.table.game?.match.stamp.at ?? 0;
    this.#offset = this.#visitedAt - services.clock.now();
    void this.#enqueue(() => this.play({ type: 'restart' }, this.now()));
  }

  get closed(): boolean {
    return this.#closed;
  }

  get idle(): boolean {
    return this.#queue.idle;
  }

  now(): number {
    return this.services.clock.now() + this.#offset;
  }

  /** Keeps an empty room in memory for a while longer. */
  noteVisit(): void {
    this.#visitedAt = this.now();
  }

  /** Has everyone sent the state, once the present step is over. */
  noteChange(): void {
    this.#changed = true;
  }

  /**
   * Runs a task in its turn, after all that was due before it. It is given the time of its arrival,
   * so waiting costs a caller nothing. Gives `undefined` if the room has closed.
   */
  run<T>(task: (at: number) => T | Promise<T>): Promise<T | undefined> {
    this.inbox.read();
    const at = this.now();
    return this.#enqueue(async () => {
      await this.#catchUp(at);
      const result = await task(at);
      await this.#catchUp(at);
      return result;
    });
  }

  /** Only within a task. */
  async play(command: Command, at: number, roster?: Roster): Promise<Refusal | null> {
    const { game } = this.table;
    if (!game) return 'too-early';
    // A step that shows the card is timed when it is taken, since the round clock starts with it.
    const shows =
      command.type === 'resume' || (command.type === 'tick' && game.match.phase === 'countdown');
    const now = shows ? this.now() : this.#matchTime(at);
    const { events, refusal, record } = await this.table.play(game, command, now, roster);
    if (record) {
      this.services.metrics.rounds.inc({ outcome: record.winner === null ? record.reason : 'won' });
      this.audience.tellAll('record', record);
    }
    if (events.some(isPublic) || !this.table.game) this.noteChange();
    return refusal;
  }

  /** Only within a task. Gives a guest the state, unless everyone is about to get it. */
  answer(guest: Guest): void {
    if (!this.#changed) this.audience.tellState([guest], this.host.seat, this.now());
  }

  /** Finishes what is queued, saves, and closes. */
  async stop(reason: CloseReason): Promise<void> {
    await this.#enqueue(async () => {
      await this.table.flush();
      this.close(reason);
    });
  }

  close(reason: CloseReason): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#cancelTimer();
    for (const guest of this.audience.guests) this.audience.dismiss(guest, reason);
    this.#onClose();
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T | undefined> {
    return this.#queue.run(async () => {
      if (this.#closed) return undefined;
      try {
        const result = await task();
        this.#setTimer();
        return result;
      } catch (error) {
        this.#fail(error);
        return undefined;
      }
    });
  }

  /** A failed save may or may not have landed. Only a fresh load can tell, so all must rejoin. */
  #fail(error: unknown): void {
    this.services.metrics.failures.inc();
    this.services.log.error({ room: this.#id, err: error }, 'room failed, and was unloaded');
    this.close(error instanceof StaleLeaseError ? 'restarting' : 'store-failed');
  }

  #matchTime(at: number): number {
    return Math.max(at, this.table.game?.match.stamp.at ?? at);
  }

  async #catchUp(at: number): Promise<void> {
    for (;;) {
      this.#announce();
      const due = this.table.game?.due(this.#matchTime(at));
      if (!due) return;
      const refusal = await this.play(due, at);
      // A bot's call can be overtaken by the verdict. Any other refusal would repeat for ever.
      if (refusal && refusal !== 'too-late') throw new Error(`a due command was ${refusal}`);
    }
  }

  #announce(): void {
    const { audience, host, table } = this;
    const now = this.now();
    const before = host.seat;
    host.update(table.roster.host, audience.present, now);
    if (this.#changed || host.seat !== before) {
      this.#changed = false;
      audience.tellState(audience.guests, host.seat, now);
      audience.noteCloths(now);
    } else if (table.game?.match.phase === 'racing') {
      const { game } = table;
      for (const { seat } of game.match.seats) audience.tellCloth(seat, game.layout(seat, now));
    }
  }

  #setTimer(): void {
    this.#cancelTimer();
    if (this.#closed) return;
    const now = this.now();
    const due = Math.min(this.table.game?.wait(now) ?? Infinity, this.host.changesAt - now);
    const wait = due === Infinity ? this.#unloadsAt() - now : due;
    if (wait === Infinity) return;
    this.#cancelTimer = this.services.clock.after(Math.max(0, Math.ceil(wait)), () => {
      void this.run(async (at) => {
        if (due !== Infinity || this.#unloadsAt() > at) return;
        await this.table.flush();
        this.close('restarting');
      });
    });
  }

  #unloadsAt(): number {
    if (this.audience.guests.size > 0) return Infinity;
    const phase = this.table.game?.match.phase;
    const inRound = phase === 'countdown' || phase === 'racing';
    return this.#visitedAt + (inRound ? LINGER_IN_ROUND : LINGER);
  }
}

/** Even an unchanged state would tell rivals that a right call is being held (J12). */
function isPublic(event: MatchEvent): boolean {
  if (event.type === 'called') return event.call.verdict !== 'correct' && !event.call.forgiven;
  return event.type !== 'acted';
}
