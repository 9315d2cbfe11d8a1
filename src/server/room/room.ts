import type { Logger } from 'pino';
import type { Command, Refusal } from '../../match/command.js';
import type { MatchEvent } from '../../match/event.js';
import type { Match } from '../../match/match.js';
import type { CloseReason, RoomRefusal } from '../../protocol/message.js';
import type { Clock } from '../base/clock.js';
import type { Config } from '../base/config.js';
import type { Metrics } from '../base/metrics.js';
import { Queue } from '../base/queue.js';
import { StaleLeaseError, type RoomKeys, type Store, type StoredRoom } from '../store/store.js';
import { Connections, type Connection } from './connections.js';
import { Host } from './host.js';
import { PartyAnnouncer } from './party-announcer.js';
import { Quick } from './quick.js';
import type { Roster } from './roster.js';
import { isHeld, RoomState, type RoomChange } from './state.js';

export interface Services {
  readonly store: Pick<Store, 'save'>;
  readonly clock: Clock;
  readonly config: Pick<Config, 'allowance' | 'maxWatchers'>;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** What a request to a room comes to: `null` once it has had its effect. */
export type Answer = Promise<RoomRefusal | null>;

/** How long an empty room stays in memory. It comes back from the store, less its traces. */
export const LINGER = 60_000;
/** Loading voids a round, so a paused one is given longer. */
const LINGER_IN_ROUND = 60 * 60_000;

/** A loaded room: it runs one task at a time, keeps the referee's time, and announces changes. */
export class Room {
  readonly keys: RoomKeys;
  readonly state: RoomState;
  readonly connections: Connections;
  readonly host = new Host();
  /** Only in a race with strangers. */
  readonly quick: Quick | null;
  readonly services: Services;
  readonly whenClosed: Promise<void>;
  /** Whether the server has room for a party to grow by four players. It may unload an empty room. */
  findSpace = (): boolean => true;
  #party: PartyAnnouncer | null = null;
  readonly #queue = new Queue();
  /** Makes the room's time run on from its log, whatever the clock says after a restart. */
  readonly #offset: number;
  #changed = false;
  #closedFor: CloseReason | null = null;
  #visitedAt: number;
  #onClose = (): void => undefined;
  #cancelTimer = (): void => undefined;

  /** `storeFailed` says that this is why the room was last unloaded. */
  constructor(stored: StoredRoom, services: Services, storeFailed = false) {
    this.services = services;
    this.state = new RoomState(stored, services.store);
    this.quick = stored.roster.quick ? new Quick(this) : null;
    this.connections = new Connections(stored.keys, this.state, this.quick);
    this.keys = stored.keys;
    this.whenClosed = new Promise((resolve) => (this.#onClose = resolve));
    this.#visitedAt = this.state.game?.match.stamp.at ?? 0;
    this.#offset = this.#visitedAt - services.clock.now();
    const { game, inRound, roster } = this.state;
    const unsavedRound = storeFailed && inRound ? game?.match.round.number : undefined;
    const noted = unsavedRound === undefined ? roster : { ...roster, unsavedRound };
    void this.#enqueue(() => this.play({ type: 'restart' }, this.now(), noted));
  }

  /** Only in a party, which a room of four may become. */
  get party(): PartyAnnouncer | null {
    return this.state.roster.party ? (this.#party ??= new PartyAnnouncer(this)) : null;
  }

  get closedFor(): CloseReason | null {
    return this.#closedFor;
  }

  /** In how many milliseconds the room leaves memory, if nobody comes. */
  get lifeLeft(): number {
    if (this.connections.open.size > 0) return Infinity;
    return this.#visitedAt + (this.state.inRound ? LINGER_IN_ROUND : LINGER) - this.now();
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
    const at = this.now();
    return this.#enqueue(async () => {
      await this.#catchUp(at);
      const result = await task(at);
      await this.#catchUp(at);
      return result;
    });
  }

  /** Only within a task. Saves, and has everyone told. It refuses nothing. */
  async change(change: RoomChange): Promise<null> {
    await this.state.save(change);
    this.noteChange();
    return null;
  }

  /** Only within a task. */
  async play(command: Command, at: number, roster?: Roster): Promise<Refusal | null> {
    const { game } = this.state;
    if (!game) return 'too-early';
    // A step that shows the card is timed when it is taken, since the round clock starts with it.
    const shows =
      command.type === 'resume' || (command.type === 'tick' && game.match.phase === 'countdown');
    const now = shows ? this.now() : this.#matchTime(at);
    const { events, refusal, record } = await this.state.play(game, command, now, roster);
    const resumed = events.some(({ type }) => type === 'resumed');
    if (resumed && this.state.game) this.state.discount(game, now, this.now());
    if (record) {
      this.services.metrics.rounds.inc({ outcome: record.winner === null ? record.reason : 'won' });
      // It holds everybody's calls, which a party keeps for its host (P4).
      if (!this.party) this.connections.tellAll('record', record);
    }
    if (events.some((event) => isPublic(event, game.match)) || !this.state.game) this.noteChange();
    return refusal;
  }

  /** Only within a task. Gives a connection the state, unless everyone is about to get it. */
  answer(connection: Connection): void {
    if (this.party) this.party.owe(connection);
    else if (!this.#changed) this.connections.tellState([connection], this.host.seat, this.now());
  }

  /** Finishes what is queued, saves, and closes. */
  async stop(reason: CloseReason): Promise<void> {
    await this.#enqueue(async () => {
      await this.state.flush();
      this.close(reason);
    });
  }

  close(reason: CloseReason): void {
    if (this.#closedFor) return;
    this.#closedFor = reason;
    this.#cancelTimer();
    for (const connection of this.connections.open) this.connections.dismiss(connection, reason);
    this.#onClose();
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T | undefined> {
    return this.#queue.run(async () => {
      if (this.#closedFor) return undefined;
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
    this.services.log.error({ room: this.keys.id, err: error }, 'room failed, and was unloaded');
    this.close(error instanceof StaleLeaseError ? 'restarting' : 'store-failed');
  }

  #matchTime(at: number): number {
    return Math.max(at, this.state.game?.match.stamp.at ?? at);
  }

  async #catchUp(at: number): Promise<void> {
    for (;;) {
      if (this.quick) await this.quick.step(at);
      this.#announce();
      const due = this.state.game?.due(this.#matchTime(at));
      if (!due) return;
      const refusal = await this.play(due, at);
      // A bot's call can be overtaken by the verdict. Any other refusal would repeat for ever.
      if (refusal && refusal !== 'too-late') throw new Error(`a due command was ${refusal}`);
    }
  }

  #announce(): void {
    const { connections, host, state } = this;
    const now = this.now();
    if (this.party) {
      // Nobody stands in for a party's host (P1).
      host.seat = state.roster.host;
      this.party.announce(this.#changed, now);
      this.#changed = false;
      return;
    }
    const before = host.seat;
    if (!this.quick) host.update(state.roster.host, connections.present, state.latecomers, now);
    if (this.#changed || host.seat !== before) {
      this.#changed = false;
      connections.tellState(connections.open, host.seat, now);
      connections.noteCloths(now);
    } else if (state.game?.match.phase === 'racing') {
      const { game } = state;
      for (const { seat } of game.match.seats) connections.tellCloth(seat, game.layout(seat, now));
    }
  }

  #setTimer(): void {
    this.#cancelTimer();
    if (this.#closedFor) return;
    const now = this.now();
    const { changesAt } = this.party ?? this.quick ?? this.host;
    const due = Math.min(this.state.game?.wait(now) ?? Infinity, changesAt - now);
    const wait = due === Infinity ? this.lifeLeft : due;
    if (wait === Infinity) return;
    this.#cancelTimer = this.services.clock.after(Math.max(0, Math.ceil(wait)), () => {
      void this.run(async () => {
        if (due !== Infinity || this.lifeLeft > 0) return;
        await this.state.flush();
        this.close('restarting');
      });
    });
  }
}

/** Even an unchanged state would tell rivals that a right call is being held (J12). */
function isPublic(event: MatchEvent, match: Match): boolean {
  if (event.type === 'called' && !match.party) return !isHeld(event, match) && !event.call.forgiven;
  return event.type !== 'acted';
}
