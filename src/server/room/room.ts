import type { Logger } from 'pino';
import type { Game } from '../../match/game.js';
import { isInRound } from '../../match/match.js';
import type { CloseReason, RoomRefusal } from '../../protocol/message.js';
import type { Clock } from '../base/clock.js';
import type { Metrics } from '../base/metrics.js';
import { Queue } from '../base/queue.js';
import type { Chance } from '../base/secret.js';
import { StaleLeaseError, type Store, type StoredRoom } from '../store/store.js';
import { Connections } from './connections.js';
import {
  draftOf,
  inform,
  isRefusal,
  play,
  toLobby,
  type Context,
  type Draft,
  type Effect,
  type Outcome,
  type RoomState,
} from './draft.js';
import type { Kinds, RoomKind, Scene } from './kind.js';
import { differs, Writer } from './writer.js';

export interface Services {
  readonly store: Pick<Store, 'save' | 'delete'>;
  readonly clock: Clock;
  readonly chance: Chance;
  readonly config: Context['config'];
  readonly log: Logger;
  readonly metrics: Metrics;
}

export type Step = (draft: Draft) => Outcome | Promise<Outcome>;

/** How long an empty room stays in memory. It comes back from the store, less its traces. */
export const LINGER = 60_000;
/** Loading voids a round, so a paused one is given longer. */
const LINGER_IN_ROUND = 60 * 60_000;

/** A loaded room: it runs one task at a time, keeps the referee's time, and has changes announced. */
export class Room implements Scene {
  readonly id: string;
  readonly code: string;
  readonly connections = new Connections();
  readonly writer: Writer;
  readonly services: Services;
  readonly whenClosed: Promise<void>;
  kind: RoomKind;
  findSpace: Context['findSpace'] = () => true;
  readonly #kinds: Kinds;
  readonly #queue = new Queue();
  /** Makes the room's time run on from its log, whatever the clock says after a restart. */
  readonly #offset: number;
  #closedFor: CloseReason | null = null;
  #visitedAt: number;
  #onClose = (): void => undefined;
  #cancelTimer = (): void => undefined;

  /** `storeFailed` says that this is why the room was last unloaded. */
  constructor(stored: StoredRoom, kinds: Kinds, services: Services, storeFailed = false) {
    ({ id: this.id, code: this.code } = stored.keys);
    this.services = services;
    this.writer = new Writer(stored, services.store);
    this.whenClosed = new Promise((resolve) => (this.#onClose = resolve));
    this.#visitedAt = this.state.match?.stamp.at ?? 0;
    this.#offset = this.#visitedAt - services.clock.now();
    this.#kinds = kinds;
    this.kind = kinds(this.state.roster)(this);
    void this.#enqueue(() => this.apply(this.now(), (draft) => restarted(draft, storeFailed)));
  }

  get state(): RoomState {
    return this.writer.state;
  }

  get game(): Game | null {
    return this.writer.game;
  }

  get closedFor(): CloseReason | null {
    return this.#closedFor;
  }

  /** In how many milliseconds the room leaves memory, if nobody comes. */
  get lifeLeft(): number {
    if (this.connections.open.size > 0) return Infinity;
    const { match } = this.state;
    return this.#visitedAt + (match && isInRound(match) ? LINGER_IN_ROUND : LINGER) - this.now();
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

  /** The room as it stands, for a step or for a question. */
  draft(at = this.now()): Draft {
    const { connections, findSpace, kind, services } = this;
    const { chance, config } = services;
    const context = {
      at,
      now: this.now(),
      host: kind.host,
      connections,
      chance,
      config,
      findSpace,
    };
    return draftOf(this.state, context);
  }

  /**
   * Runs a task in its turn, after all that was due before it. It is given the time of its arrival.
   * Gives `undefined` if the room has closed.
   */
  run<T>(task: (at: number) => T | Promise<T>): Promise<T | undefined> {
    const at = this.now();
    return this.#enqueue(async () => {
      await this.#catchUp(at);
      const result = await task(at);
      if (!this.#closedFor) await this.#catchUp(at);
      return result;
    });
  }

  /**
   * Only within a task. Takes one step, and gives `null` once it has had its effect. `isPlay` says
   * that a person has chosen it, which keeps the room from being deleted as idle.
   */
  async apply(at: number, step: Step, isPlay = false): Promise<RoomRefusal | null> {
    const outcome = await step(this.draft(at));
    if (isRefusal(outcome)) return outcome;
    if (isPlay) this.writer.notePlay();
    await this.#commit(outcome);
    return null;
  }

  /** Finishes what is queued, saves, and closes. */
  async stop(reason: CloseReason): Promise<void> {
    await this.#enqueue(async () => {
      await this.writer.flush();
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

  async #commit(wanted: Draft): Promise<void> {
    const { writer, state: before } = this;
    const { metrics } = this.services;
    const isTooLong = writer.logLength + wanted.events.length > this.kind.log.mostEvents;
    const draft = isTooLong && !wanted.clearLog ? toLobby(wanted, { reason: 'too-long' }) : wanted;
    const news = await writer.commit(draft, this.kind.log);
    const resumed = news.events.find(({ type }) => type === 'resumed');
    if (resumed) writer.discount(resumed.at, this.now());

    const makeKind = this.#kinds(draft.roster);
    if (makeKind !== this.#kinds(before.roster)) this.kind = makeKind(this);
    for (const effect of draft.effects) this.#carryOut(effect);
    this.kind.announcer.noteNews(news);
    if (differs(draft, before)) this.kind.announcer.noteChange();

    const { record } = news;
    if (record) metrics.rounds.inc({ outcome: record.winner === null ? record.reason : 'won' });
    if (draft.clearLog && draft.match) metrics.matches.inc();
  }

  #carryOut(effect: Effect): void {
    const { connections, kind } = this;
    if ('departure' in effect) kind.announcer.tellDeparture(effect.departure);
    else if ('message' in effect) effect.to.send(effect.message.type, effect.message.payload);
    else {
      for (const connection of connections.open) {
        if (effect.close(connection.ticket)) connections.dismiss(connection, effect.reason);
      }
      kind.announcer.noteChange();
    }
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
    this.services.log.error({ room: this.id, err: error }, 'room failed, and was unloaded');
    this.close(error instanceof StaleLeaseError ? 'restarting' : 'store-failed');
  }

  /** Does all that is due by this time, the kind's own business first, and announces each change. */
  async #catchUp(at: number): Promise<void> {
    for (;;) {
      const draft = this.draft(at);
      const stepped = await this.kind.step(draft);
      if (stepped !== draft) {
        await this.#commit(stepped);
        continue;
      }
      this.kind.announcer.announce(this.now());
      const due = this.game?.due(Math.max(at, this.game.match.stamp.at));
      if (!due) return;
      const refusal = await this.apply(at, (next) => play(next, due));
      // A bot's call can be overtaken by the verdict. Any other refusal would repeat for ever.
      if (refusal?.reason === 'too-late')
        await this.apply(at, (next) => play(next, { type: 'tick' }));
      else if (refusal) throw new Error(`a due command was ${refusal.reason}`);
    }
  }

  #setTimer(): void {
    this.#cancelTimer();
    if (this.#closedFor) return;
    const now = this.now();
    const wakeAt = Math.min(this.kind.wakeAt, this.kind.announcer.wakeAt);
    const due = Math.min(this.game?.wait(now) ?? Infinity, wakeAt - now);
    const wait = due === Infinity ? this.lifeLeft : due;
    if (wait === Infinity) return;
    this.#cancelTimer = this.services.clock.after(Math.max(0, Math.ceil(wait)), () => {
      void this.run(async () => {
        if (due !== Infinity || this.lifeLeft > 0) return;
        await this.writer.flush();
        this.close('restarting');
      });
    });
  }
}

/** The round in play is void, and everyone is disconnected. */
function restarted(draft: Draft, storeFailed: boolean): Draft {
  const { match, roster } = draft;
  const isUnsaved = storeFailed && match && isInRound(match);
  const noted = isUnsaved ? { ...roster, unsavedRound: match.round.number } : roster;
  return inform({ ...draft, roster: noted }, { type: 'restart' });
}
