import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { Created, Joined } from '../protocol/http.js';
import type { Ticket } from './audience.js';
import type { OwnDeck } from './deck.js';
import { RequestError } from './failure.js';
import { EMPTY_ROSTER, seated } from './roster.js';
import { hashOf, newCode, newSecret } from './secret.js';
import { ROOM_TYPE, type SocketRoom, type SocketServices } from './socket.js';

/** The one place that knows where each room is running, and loads those that are not. */
export class Directory {
  readonly #services: SocketServices;
  /** By room id. Entered before the load begins, so that visitors who come together share it. */
  readonly #running = new Map<string, Promise<IRoomCache>>();

  constructor(services: SocketServices) {
    this.#services = services;
  }

  async create(name: string | null): Promise<Created> {
    const { store, log } = this.#services;
    this.#checkCapacity();
    const secret = newSecret();
    const roster = seated(EMPTY_ROSTER, { seat: 1, bot: null, name, hash: hashOf(secret) });
    const keys = { id: newSecret(), code: newCode(), watch: newSecret() };
    if (!(await store.create(keys, roster))) return this.create(name);
    await this.#open(keys.id);
    log.info({ room: keys.id }, 'room created');
    return { code: keys.code, secret };
  }

  async reserve(id: string, ticket: Ticket): Promise<Joined['reservation']> {
    const listing = await this.#open(id);
    if (!(await call(listing, 'expect', ticket))) throw new RequestError('too-many-watchers');
    return matchMaker.reserveSeatFor(listing, ticket);
  }

  /** `read` is slow work, and is done only for the host. */
  async bringDeck(id: string, hash: string, read: () => Promise<OwnDeck>): Promise<void> {
    if (!(await call(await this.#open(id), 'isHost', hash))) throw new RequestError('not-host');
    const deck = await read();
    const objection = await call(await this.#open(id), 'bringDeck', hash, deck);
    if (objection === undefined) throw new RequestError('unavailable');
    if (objection) throw new RequestError(objection.reason, objection);
  }

  async deleteIdle(): Promise<void> {
    const { store, config, log } = this.#services;
    for (const id of await store.deleteIdle(Math.round(Date.now() - config.idleHours * 3.6e6))) {
      log.info({ room: id }, 'idle room deleted');
      const listing = await this.#running.get(id)?.catch(() => undefined);
      if (listing) localRoom(listing)?.room.close('deleted');
    }
  }

  #checkCapacity(): void {
    if (this.#running.size >= this.#services.config.maxRooms) throw new RequestError('server-full');
  }

  #open(id: string): Promise<IRoomCache> {
    const running = this.#running.get(id);
    if (running) return running;
    this.#checkCapacity();
    const { rooms } = this.#services.metrics;
    const forget = (): void => {
      this.#running.delete(id);
      rooms.set(this.#running.size);
    };
    const loading = matchMaker.createRoom(ROOM_TYPE, { id });
    loading.then((listing) => localRoom(listing)?.room.whenClosed.then(forget), forget);
    rooms.set(this.#running.set(id, loading).size);
    return loading;
  }
}

function localRoom({ roomId }: IRoomCache): SocketRoom | undefined {
  return matchMaker.getLocalRoomById(roomId) as SocketRoom | undefined;
}

function call<M extends 'expect' | 'isHost' | 'bringDeck'>(
  { roomId }: IRoomCache,
  method: M,
  ...args: Parameters<SocketRoom[M]>
): Promise<Awaited<ReturnType<SocketRoom[M]>>> {
  return matchMaker.remoteRoomCall<SocketRoom>(roomId, method, args) as never;
}
