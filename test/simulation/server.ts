// The real room and store, less the sockets. Only this file of the simulation knows their insides.
import { setImmediate } from 'node:timers/promises';
import { SqliteDialect } from 'kysely';
import { pino } from 'pino';
import { createMetrics } from '../../src/server/base/metrics.js';
import { mayReadReport, reportOf } from '../../src/server/http/report.js';
import { friendsRoster } from '../../src/server/kinds/friends/friends.js';
import { roomKinds } from '../../src/server/kinds/kinds.js';
import { partyRoster } from '../../src/server/kinds/party/roster.js';
import { strangersRoster } from '../../src/server/kinds/strangers/roster.js';
import { enter, entryRefusal, exit } from '../../src/server/room/door.js';
import { receive } from '../../src/server/room/messages.js';
import { leave, sendDeck } from '../../src/server/room/requests.js';
import { Room } from '../../src/server/room/room.js';
import { holderOf, restored } from '../../src/server/room/roster.js';
import { connect } from '../../src/server/store/libsql.js';
import { Store } from '../../src/server/store/store.js';
import { seededChance } from '../support/chance.js';
import { ManualClock } from '../support/clock.js';

export const CODE = 'CODE';
const ID = 'room';
const CONFIG = { allowance: 400, maxWatchers: 1 };
const kinds = roomKinds(() => undefined);
const metrics = createMetrics();

const FIRST_ROSTERS = {
  friends: (hash) => friendsRoster({ hash, name: null, look: null }),
  strangers: (hash, { random }) =>
    strangersRoster([{ hash, look: null, rival: { bot: 'rabbit' } }], random),
  party: (hash) => partyRoster(hash, null),
};

export const KINDS = Object.keys(FIRST_ROSTERS);

/** An SQLite database in memory, for one run after another. */
export function openStore() {
  const connection = connect(':memory:', ['foreign_keys = ON']);
  const statements = new Map();
  const prepare = (text) =>
    statements.get(text) ?? statements.set(text, connection.prepare(text)).get(text);
  const database = { prepare, close: () => connection.close() };
  return Store.open({ dialect: new SqliteDialect({ database }) });
}

class PlannedFailure extends Error {}

export class Server {
  clock = new ManualClock(() => this.settle());
  /** How the next save fails: `lost` before the database has it, or `landed` after. */
  failure = null;
  /** The latest failure that has happened. */
  failed = null;
  saves = 0;
  /** What the room threw that the simulation did not plan. */
  errors = [];
  /** Called whenever the room leaves memory. */
  onOutage = () => undefined;
  #store;
  #chance;
  #room = null;

  static async open(store, kind, hash, seed) {
    const chance = seededChance(seed);
    await store.delete(ID);
    await store.create({ id: ID, code: CODE, watch: 'watch' }, FIRST_ROSTERS[kind](hash, chance));
    return new Server(store, chance);
  }

  constructor(store, chance) {
    [this.#store, this.#chance] = [store, chance];
  }

  /** The referee's own state, which tells the checks what is secret. */
  get match() {
    return this.#room?.state.match ?? null;
  }

  get isUp() {
    return this.#room?.closedFor === null;
  }

  async settle() {
    do await setImmediate();
    while (this.#room && !this.#room.idle);
  }

  async enter(connection) {
    await enter(await this.#load(), connection);
  }

  exit(connection) {
    return exit(this.#room, connection);
  }

  receive(connection, type, payload) {
    receive(this.#room, connection, type, payload);
  }

  /** As `api/join` would answer, if the room is in memory. */
  refusalOf(ticket) {
    return this.isUp ? entryRefusal(this.#room, ticket) : null;
  }

  /** As `api/leave`. */
  async leave(hash) {
    await leave(await this.#load(), hash);
  }

  /** As `api/deck`. */
  async bringDeck(hash, deck) {
    await sendDeck(await this.#load(), hash, deck);
  }

  async storedSeatOf(hash) {
    return holderOf(await this.#storedRoster(), hash)?.seat;
  }

  async isWatchToken(token) {
    return (await this.#store.find('watch', token)) !== null;
  }

  /** As `api/report`, or `null` where that would be refused. */
  async report(hash) {
    const roster = await this.#storedRoster();
    return mayReadReport(roster, hash) ? reportOf(ID, roster, await this.#store.records(ID)) : null;
  }

  crash() {
    this.#room?.close('restarting');
  }

  async stop() {
    await this.#room?.stop('restarting');
  }

  async #storedRoster() {
    return restored((await this.#store.find('code', CODE)).roster);
  }

  async #load() {
    if (this.isUp) return this.#room;
    const log = Object.assign(pino({ level: 'silent' }), {
      error: ({ err }) => err instanceof PlannedFailure || this.errors.push(err),
    });
    const store = { save: (lease, change) => this.#save(lease, change) };
    const services = {
      store,
      clock: this.clock,
      chance: this.#chance,
      config: CONFIG,
      log,
      metrics,
    };
    const storeFailed = this.#room?.closedFor === 'store-failed';
    this.#room = new Room(await this.#store.load(ID), kinds, services, storeFailed);
    void this.#room.whenClosed.then(() => this.onOutage());
    await this.#room.run(() => undefined);
    return this.#room;
  }

  async #save(lease, change) {
    const { failure } = this;
    this.saves++;
    if (!failure) return this.#store.save(lease, change);
    [this.failure, this.failed] = [null, failure];
    if (failure === 'landed') await this.#store.save(lease, change);
    throw new PlannedFailure();
  }
}
