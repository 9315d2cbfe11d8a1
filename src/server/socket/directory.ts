import type { Created, Joined, Left } from '../../protocol/http.js';
import { hashOf, newCode, newSecret } from '../base/secret.js';
import { friendsRoster } from '../kinds/friends/friends.js';
import { partyRoster } from '../kinds/party/roster.js';
import { strangersRoster, type Entrant } from '../kinds/strangers/roster.js';
import type { Ticket } from '../room/connections.js';
import type { Member, Roster } from '../room/roster.js';
import { rollOf } from '../store/class-parties.js';
import { findClass } from '../store/classes.js';
import type { OwnDeck, Roll } from '../store/shapes.js';
import type { FoundRoom } from '../store/store.js';
import { Matchmaking } from './matchmaking.js';
import type { LocalRooms, Rooms } from './rooms.js';
import type { SocketServices } from './socket.js';

/** Makes rooms, lets visitors into them, and deletes them. */
export class Directory {
  readonly #services: SocketServices;
  readonly #local: LocalRooms;
  readonly #rooms: Rooms;
  readonly #matchmaking = new Matchmaking({
    create: (entrants) => this.#open(strangersRoster(entrants, this.#services.chance.random)),
    seat: (id, entrant) => this.#rooms.seatStranger(id, entrant),
  });

  /** In a cluster, `rooms` reaches those of the other processes too. */
  constructor(services: SocketServices, local: LocalRooms, rooms: Rooms = local) {
    this.#services = services;
    this.#local = local;
    this.#rooms = rooms;
  }

  async create(host: Pick<Member, 'name' | 'look'>, party = false): Promise<Created> {
    const secret = newSecret();
    const hash = hashOf(secret);
    const roster = party ? partyRoster(hash, host.look) : friendsRoster({ ...host, hash });
    return { code: await this.#open(roster), secret };
  }

  /** Gives a seat among strangers. */
  async race(entrant: Omit<Entrant, 'hash'>): Promise<Created> {
    const secret = newSecret();
    return { code: await this.#matchmaking.find({ ...entrant, hash: hashOf(secret) }), secret };
  }

  reserve(id: string, ticket: Ticket): Promise<Joined['reservation']> {
    return this.#rooms.reserve(id, ticket);
  }

  leave(id: string, hash: string): Promise<Left> {
    return this.#rooms.leave(id, hash);
  }

  erase(id: string, hash: string): Promise<void> {
    return this.#rooms.erase(id, hash);
  }

  /** `read` is slow work, and is done only for the host. */
  async bringDeck(id: string, hash: string, read: () => Promise<OwnDeck>): Promise<void> {
    await this.#rooms.checkHost(id, hash);
    await this.#rooms.bringDeck(id, hash, await read());
  }

  /** Hands a class's party the class as it is now. `teacher` gets the host's seat. */
  followRoll(id: string, roll: Roll, teacher?: string): Promise<void> {
    return this.#rooms.followRoll(id, roll, teacher);
  }

  /** Does that if a crash has kept an edit from this room. Gives whether it had. */
  async catchUp({ id, roster }: FoundRoom): Promise<boolean> {
    if (!roster.class) return false;
    const { db } = this.#services.store.classes;
    const own = await findClass(db, 'id', roster.class.id);
    const roll = own && own.version > roster.class.version && (await rollOf(db, own.id));
    if (roll) await this.followRoll(id, roll);
    return Boolean(roll);
  }

  /** Throws if this process can hold no more rooms. */
  checkCapacity(): void {
    this.#local.checkCapacity();
  }

  /** Closes a room that the store no longer has. Another process finds out for itself. */
  closeDeleted(id: string): Promise<void> {
    return this.#local.close(id, 'deleted');
  }

  /** Gives the new room's code. */
  async #open(roster: Roster): Promise<string> {
    const { store, log } = this.#services;
    this.#local.checkCapacity();
    const keys = { id: newSecret(), code: newCode(), watch: newSecret() };
    if (!(await store.create(keys, roster))) return this.#open(roster);
    await this.#rooms.open(keys.id);
    log.info({ room: keys.id }, 'room created');
    return keys.code;
  }
}
