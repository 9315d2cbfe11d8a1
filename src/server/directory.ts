import type { Created, Joined } from '../protocol/http.js';
import type { Ticket } from './audience.js';
import type { OwnDeck } from './deck.js';
import type { LocalRooms, Rooms } from './rooms.js';
import { EMPTY_ROSTER, seated } from './roster.js';
import { hashOf, newCode, newSecret } from './secret.js';
import type { SocketServices } from './socket.js';

/** Makes rooms, lets visitors into them, and deletes them. */
export class Directory {
  readonly #services: SocketServices;
  readonly #local: LocalRooms;
  readonly #rooms: Rooms;

  /** In a cluster, `rooms` reaches those of the other processes too. */
  constructor(services: SocketServices, local: LocalRooms, rooms: Rooms = local) {
    this.#services = services;
    this.#local = local;
    this.#rooms = rooms;
  }

  async create(name: string | null): Promise<Created> {
    const { store, log } = this.#services;
    this.#local.checkCapacity();
    const secret = newSecret();
    const roster = seated(EMPTY_ROSTER, { seat: 1, bot: null, name, hash: hashOf(secret) });
    const keys = { id: newSecret(), code: newCode(), watch: newSecret() };
    if (!(await store.create(keys, roster))) return this.create(name);
    await this.#rooms.open(keys.id);
    log.info({ room: keys.id }, 'room created');
    return { code: keys.code, secret };
  }

  reserve(id: string, ticket: Ticket): Promise<Joined['reservation']> {
    return this.#rooms.reserve(id, ticket);
  }

  /** `read` is slow work, and is done only for the host. */
  async bringDeck(id: string, hash: string, read: () => Promise<OwnDeck>): Promise<void> {
    await this.#rooms.checkHost(id, hash);
    await this.#rooms.bringDeck(id, hash, await read());
  }

  async deleteIdle(): Promise<void> {
    const { store, config, log } = this.#services;
    for (const id of await store.deleteIdle(Math.round(Date.now() - config.idleHours * 3.6e6))) {
      log.info({ room: id }, 'idle room deleted');
      await this.#local.close(id, 'deleted');
    }
  }
}
