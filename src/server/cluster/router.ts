import { setTimeout as sleep } from 'node:timers/promises';
import { requestFromIPC, subscribeIPC, type Presence } from '@colyseus/core';
import type { HttpRefusal, Joined, Left } from '../../protocol/http.js';
import type { Ticket } from '../room/connections.js';
import type { Entrant } from '../kinds/strangers/roster.js';
import type { OwnDeck, Roll } from '../store/shapes.js';
import { RefusalError } from '../base/refusal.js';
import type { LocalRooms, Rooms } from '../socket/rooms.js';
import type { SocketServices } from '../socket/socket.js';
import type { Claim } from '../store/store.js';
import type { Heartbeat } from './heartbeat.js';

const ANSWER_WAIT = 2_000;
/** For how long a request is tried again, since its room may be on the move. */
const PATIENCE = 3_000;
const RETRY_WAIT = 150;

type Method = keyof Rooms;
type Answer<M extends Method> = Awaited<ReturnType<Rooms[M]>>;
type Args = [id: string, ...rest: unknown[]];
/** Processes of two versions meet in a rolling restart, so a change here needs a new channel. */
interface Reply {
  readonly value?: unknown;
  readonly failure?: HttpRefusal;
}

const UNAVAILABLE: Reply = { failure: new RefusalError('unavailable').refusal };
const channelOf = (process: string): string => `kumi:1:rooms:${process}`;

export interface RouterServices extends SocketServices {
  /** This process's id, which is new at each start. */
  readonly self: string;
  readonly local: LocalRooms;
  readonly heartbeat: Heartbeat;
  readonly presence: Presence;
}

/** Takes each request to the process that owns its room, or takes the room if nobody does. */
export class Router implements Rooms {
  readonly #services: RouterServices;

  constructor(services: RouterServices) {
    this.#services = services;
  }

  /** Starts answering the other processes. */
  listen(): Promise<void> {
    const { presence, self, log } = this.#services;
    return subscribeIPC(presence, channelOf(self), (method, args) =>
      this.#answer(method as Method, args as Args).catch((err: unknown) => {
        log.error({ err }, 'request from another process failed');
        return UNAVAILABLE;
      }),
    );
  }

  open(id: string): Promise<void> {
    return this.#ask('open', [id]);
  }

  reserve(id: string, ticket: Ticket): Promise<Joined['reservation']> {
    return this.#ask('reserve', [id, ticket]);
  }

  seatStranger(id: string, entrant: Entrant): Promise<string> {
    return this.#ask('seatStranger', [id, entrant]);
  }

  leave(id: string, hash: string): Promise<Left> {
    return this.#ask('leave', [id, hash]);
  }

  erase(id: string, hash: string): Promise<void> {
    return this.#ask('erase', [id, hash]);
  }

  checkHost(id: string, hash: string): Promise<void> {
    return this.#ask('checkHost', [id, hash]);
  }

  bringDeck(id: string, hash: string, deck: OwnDeck): Promise<void> {
    return this.#ask('bringDeck', [id, hash, deck]);
  }

  followRoll(id: string, roll: Roll, teacher?: string): Promise<void> {
    return this.#ask('followRoll', [id, roll, teacher]);
  }

  /** Closes the rooms that another process has taken or deleted, so that their players move on. */
  async dropLost(): Promise<void> {
    const { local, store, self, log } = this.#services;
    const { ids } = local;
    const owners = new Map((await store.claims(ids)).map(({ id, owner }) => [id, owner]));
    for (const id of ids.filter((id) => owners.get(id) !== self)) {
      if (owners.has(id)) log.warn({ room: id }, 'room has moved, and was unloaded');
      await local.close(id, owners.has(id) ? 'restarting' : 'deleted');
    }
  }

  async #ask<M extends Method>(method: M, args: Args): Promise<Answer<M>> {
    const end = performance.now() + PATIENCE;
    for (;;) {
      const { value, failure } = await this.#try(method, args);
      if (!failure) return value as Answer<M>;
      if (failure.reason !== 'unavailable' || performance.now() > end) {
        throw new RefusalError(failure.reason, failure);
      }
      await sleep(RETRY_WAIT);
    }
  }

  async #try(method: Method, args: Args): Promise<Reply> {
    const { store, self, heartbeat, presence } = this.#services;
    const [claim] = await store.claims([args[0]]);
    if (!claim) throw new RefusalError('no-such-room');
    const { owner } = claim;
    if (owner === self) return this.#answer(method, args);
    if (owner !== null) {
      const gone = await heartbeat.isGone(owner).catch(() => null);
      if (gone === null) return UNAVAILABLE;
      if (!gone) {
        const asking = requestFromIPC<Reply>(presence, channelOf(owner), method, args, ANSWER_WAIT);
        const reply = await asking.catch(() => UNAVAILABLE);
        // An owner that is too full to load the room is not running it.
        if (reply.failure?.reason !== 'server-full') return reply;
      }
    }
    return (await this.#take(claim)) ? this.#answer(method, args) : UNAVAILABLE;
  }

  async #take(claim: Claim): Promise<boolean> {
    const { store, self, local, log } = this.#services;
    local.checkCapacity();
    // A copy from before this process froze must not be served again.
    const stale = local.ids.includes(claim.id);
    if (!(await store.claim(claim, self))) return false;
    if (claim.owner !== null) log.info({ room: claim.id, from: claim.owner }, 'room taken over');
    if (stale) await local.close(claim.id, 'restarting');
    return !stale;
  }

  async #answer(method: Method, args: Args): Promise<Reply> {
    const { local, config } = this.#services;
    try {
      const value = await (local[method] as (...args: Args) => Promise<unknown>)(...args);
      const name = method === 'reserve' && config.cluster?.name;
      // The client puts `processId` in its socket's path, where a proxy can route by it.
      return { value: name ? { ...(value as object), processId: name } : value };
    } catch (error) {
      if (error instanceof RefusalError) return { failure: error.refusal };
      throw error;
    }
  }
}
