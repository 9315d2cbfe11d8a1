import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { Joined } from '../protocol/http.js';
import type { CloseReason } from '../protocol/message.js';
import type { Ticket } from './audience.js';
import type { OwnDeck } from './deck.js';
import { RequestError } from './failure.js';
import { ROOM_TYPE, type SocketRoom, type SocketServices } from './socket.js';

/** What can be asked of a room, wherever it runs. Each loads it, and refuses by a `RequestError`. */
export interface Rooms {
  open(id: string): Promise<void>;
  reserve(id: string, ticket: Ticket): Promise<Joined['reservation']>;
  checkHost(id: string, hash: string): Promise<void>;
  bringDeck(id: string, hash: string, deck: OwnDeck): Promise<void>;
}

/** The rooms in this process's memory. */
export class LocalRooms implements Rooms {
  readonly #services: SocketServices;
  readonly #owner: string | undefined;
  /** By room id. Entered before the load begins, so that visitors who come together share it. */
  readonly #running = new Map<string, Promise<IRoomCache>>();

  /** `owner` is this process's id in a cluster. */
  constructor(services: SocketServices, owner?: string) {
    this.#services = services;
    this.#owner = owner;
  }

  get ids(): string[] {
    return [...this.#running.keys()];
  }

  async open(id: string): Promise<void> {
    await this.#listing(id);
  }

  async reserve(id: string, ticket: Ticket): Promise<Joined['reservation']> {
    const listing = await this.#listing(id);
    if (!roomOf(listing).expect(ticket)) throw new RequestError('too-many-watchers');
    return matchMaker.reserveSeatFor(listing, ticket);
  }

  async checkHost(id: string, hash: string): Promise<void> {
    if (!roomOf(await this.#listing(id)).isHost(hash)) throw new RequestError('not-host');
  }

  async bringDeck(id: string, hash: string, deck: OwnDeck): Promise<void> {
    const objection = await roomOf(await this.#listing(id)).bringDeck(hash, deck);
    if (objection === undefined) throw new RequestError('unavailable');
    if (objection) throw new RequestError(objection.reason, objection);
  }

  /** Does nothing if the room is not here. */
  async close(id: string, reason: CloseReason): Promise<void> {
    const listing = await this.#running.get(id)?.catch(() => undefined);
    if (listing) findRoom(listing)?.room.close(reason);
  }

  /** Throws if no more rooms can be loaded here. */
  checkCapacity(): void {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY)
      throw new RequestError('unavailable');
    if (this.#running.size >= this.#services.config.maxRooms) throw new RequestError('server-full');
  }

  #listing(id: string): Promise<IRoomCache> {
    const running = this.#running.get(id);
    if (running) return running;
    this.checkCapacity();
    const { rooms } = this.#services.metrics;
    const forget = (): void => {
      this.#running.delete(id);
      rooms.set(this.#running.size);
    };
    const loading = matchMaker.createRoom(ROOM_TYPE, { id, owner: this.#owner });
    void loading.then((listing) => findRoom(listing)?.room.whenClosed).then(forget, forget);
    rooms.set(this.#running.set(id, loading).size);
    return loading;
  }
}

function findRoom({ roomId }: IRoomCache): SocketRoom | undefined {
  return matchMaker.getLocalRoomById(roomId) as SocketRoom | undefined;
}

function roomOf(listing: IRoomCache): SocketRoom {
  const found = findRoom(listing);
  if (found) return found;
  throw new RequestError('unavailable');
}
