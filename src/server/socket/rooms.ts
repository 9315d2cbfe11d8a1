import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { Joined, Left } from '../../protocol/http.js';
import type { CloseReason, RoomRefusal } from '../../protocol/message.js';
import { RefusalError } from '../base/refusal.js';
import { followRoll } from '../kinds/party/passes.js';
import type { Entrant } from '../kinds/strangers/roster.js';
import type { Ticket } from '../room/connections.js';
import { entryRefusal } from '../room/door.js';
import { erase, holdSeat, leave, sendDeck } from '../room/requests.js';
import type { Room } from '../room/room.js';
import type { OwnDeck, Roll } from '../store/shapes.js';
import { ROOM_TYPE, type LoadOptions, type SocketRoom, type SocketServices } from './socket.js';

/** What can be asked of a room, wherever it runs. Each loads it, and refuses by a `RefusalError`. */
export interface Rooms {
  open(id: string): Promise<void>;
  reserve(id: string, ticket: Ticket): Promise<Joined['reservation']>;
  /** Gives the room's code. */
  seatStranger(id: string, entrant: Entrant): Promise<string>;
  leave(id: string, hash: string): Promise<Left>;
  erase(id: string, hash: string): Promise<void>;
  checkHost(id: string, hash: string): Promise<void>;
  bringDeck(id: string, hash: string, deck: OwnDeck): Promise<void>;
  followRoll(id: string, roll: Roll, teacher?: string): Promise<void>;
}

interface Loaded {
  readonly listing: IRoomCache;
  readonly room: Room;
}

/** The rooms in this process's memory. */
export class LocalRooms implements Rooms {
  readonly #services: SocketServices;
  readonly #owner: string | undefined;
  /** By room id. Entered before the load begins, so that visitors who come together share it. */
  readonly #running = new Map<string, Promise<Loaded>>();
  /** Those that have loaded, and have not been told to give way. */
  readonly #staying = new Set<Room>();
  readonly #givingWay = new Set<Room>();
  /** The ids of rooms that were unloaded by a failed save, which the store cannot tell of. */
  readonly #unsaved = new Set<string>();

  /** `owner` is this process's id in a cluster. */
  constructor(services: SocketServices, owner?: string) {
    this.#services = services;
    this.#owner = owner;
  }

  get ids(): string[] {
    return [...this.#running.keys()];
  }

  async open(id: string): Promise<void> {
    await this.#find(id);
  }

  async reserve(id: string, ticket: Ticket): Promise<Joined['reservation']> {
    const { listing, room } = await this.#find(id);
    if (room.closedFor) throw new RefusalError('unavailable');
    const refusal = entryRefusal(room, ticket);
    if (refusal) throw new RefusalError(refusal);
    room.noteVisit();
    return matchMaker.reserveSeatFor(listing, ticket);
  }

  async seatStranger(id: string, entrant: Entrant): Promise<string> {
    const { room } = await this.#find(id);
    granted(await holdSeat(room, { ...entrant, name: null }));
    return room.code;
  }

  async leave(id: string, hash: string): Promise<Left> {
    const left = await leave((await this.#find(id)).room, hash);
    if (!left) throw new RefusalError('unavailable');
    return left;
  }

  async erase(id: string, hash: string): Promise<void> {
    granted(await erase((await this.#find(id)).room, hash));
    this.#services.log.info({ room: id }, 'room erased');
  }

  async checkHost(id: string, hash: string): Promise<void> {
    if (!(await this.#find(id)).room.kind.mayHost(hash)) throw new RefusalError('not-host');
  }

  async bringDeck(id: string, hash: string, deck: OwnDeck): Promise<void> {
    granted(await sendDeck((await this.#find(id)).room, hash, deck));
  }

  async followRoll(id: string, roll: Roll, teacher?: string): Promise<void> {
    granted(await followRoll((await this.#find(id)).room, roll, teacher));
  }

  /** Does nothing if the room is not here. */
  async close(id: string, reason: CloseReason): Promise<void> {
    this.#unsaved.delete(id);
    (await this.#running.get(id)?.catch(() => undefined))?.room.close(reason);
  }

  /** Throws if no more rooms can be loaded here. When it is full, gives the empty one that must go. */
  checkCapacity(): Room | undefined {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) {
      throw new RefusalError('unavailable');
    }
    if (!this.#isFull()) return undefined;
    const empty = this.#emptiest();
    if (!empty) throw new RefusalError('server-full');
    return empty;
  }

  /** A party counts as one room for every four of its players. */
  #isFull(): boolean {
    let load = this.#running.size - this.#givingWay.size;
    for (const { kind } of this.#staying) load += kind.size - 1;
    return load >= this.#services.config.maxRooms;
  }

  /** The empty room that is nearest to unloading. */
  #emptiest(except?: Room): Room | undefined {
    let first: Room | undefined;
    for (const room of this.#staying)
      if (room !== except && room.lifeLeft < (first?.lifeLeft ?? Infinity)) first = room;
    return first;
  }

  #giveWay(empty: Room): void {
    this.#staying.delete(empty);
    this.#givingWay.add(empty);
    void empty.stop('restarting');
  }

  #findSpaceFor(party: Room): boolean {
    if (!this.#isFull()) return true;
    const empty = this.#emptiest(party);
    if (empty) this.#giveWay(empty);
    return empty !== undefined;
  }

  #find(id: string): Promise<Loaded> {
    const running = this.#running.get(id);
    if (running) return running;
    const empty = this.checkCapacity();
    if (empty) this.#giveWay(empty);
    const loading = this.#load(id);
    this.#services.metrics.rooms.set(this.#running.set(id, loading).size);
    loading.then(
      ({ room }) => room.whenClosed.then(() => this.#forget(id, room)),
      () => this.#forget(id),
    );
    return loading;
  }

  async #load(id: string): Promise<Loaded> {
    const options: LoadOptions = { id, owner: this.#owner, storeFailed: this.#unsaved.has(id) };
    const listing = await matchMaker.createRoom(ROOM_TYPE, options);
    const room = (matchMaker.getLocalRoomById(listing.roomId) as SocketRoom | undefined)?.room;
    if (!room) throw new RefusalError('unavailable');
    this.#unsaved.delete(id);
    this.#staying.add(room);
    room.findSpace = () => this.#findSpaceFor(room);
    return { listing, room };
  }

  #forget(id: string, room?: Room): void {
    this.#running.delete(id);
    this.#services.metrics.rooms.set(this.#running.size);
    if (!room) return;
    this.#staying.delete(room);
    this.#givingWay.delete(room);
    if (room.closedFor === 'store-failed') this.#unsaved.add(id);
  }
}

/** Throws unless a request has had its effect. `undefined` means that the room has closed. */
function granted(refusal: RoomRefusal | null | undefined): void {
  if (refusal === undefined) throw new RefusalError('unavailable');
  if (refusal) throw new RefusalError(refusal.reason, refusal);
}
