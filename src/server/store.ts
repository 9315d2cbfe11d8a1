import { Kysely, type Dialect, type RawBuilder } from 'kysely';
import { LOG_FORMAT, type Log } from '../match/event.js';
import type { OwnDeck } from './deck.js';
import { migrate, type Tables } from './migrations.js';
import type { Roster } from './roster.js';

const ROOM_FORMAT = 1;

export interface RoomKeys {
  /** Opens nothing, so it may be logged. */
  readonly id: string;
  readonly code: string;
  readonly watch: string;
}

/** The right to make a room's next save. */
export interface Lease {
  readonly id: string;
  readonly epoch: number;
  readonly seq: number;
}

export interface StoredRoom {
  readonly keys: RoomKeys;
  readonly lease: Lease;
  readonly roster: Roster;
  readonly deck: OwnDeck | null;
  readonly log: Log | null;
}

/** Which process of a cluster has a room. */
export interface Claim {
  readonly id: string;
  readonly owner: string | null;
  readonly epoch: number;
}

/** Saved whole or not at all. What is left out stays as it was. */
export interface Change {
  readonly roster?: Roster;
  readonly deck?: OwnDeck | null;
  /** The old match's log goes before the events are added. */
  readonly clearLog?: boolean;
  readonly events?: readonly Log[number][];
}

export interface Database {
  readonly dialect: Dialect;
  /** Run after rooms are deleted, to wipe the copies that the database keeps of its own accord. */
  readonly wipe?: RawBuilder<unknown>;
}

/** The room has been loaded elsewhere, or deleted. */
export class StaleLeaseError extends Error {
  override name = 'StaleLeaseError';
}

/** Every room, in any database that Kysely has a dialect for. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #wipe: Database['wipe'];

  private constructor(db: Kysely<Tables>, wipe: Database['wipe']) {
    this.#db = db;
    this.#wipe = wipe;
  }

  static async open({ dialect, wipe }: Database): Promise<Store> {
    const db = new Kysely<Tables>({ dialect });
    try {
      await migrate(db);
    } catch (error) {
      await db.destroy();
      throw error;
    }
    return new Store(db, wipe);
  }

  /** Gives `false` if one of the keys is taken. */
  async create(keys: RoomKeys, roster: Roster): Promise<boolean> {
    const fresh = { format: ROOM_FORMAT, epoch: 0, seq: 0, active_at: Date.now(), deck: null };
    const { numInsertedOrUpdatedRows } = await this.#db.transaction().execute((db) =>
      db
        .insertInto('rooms')
        .values({ ...keys, ...fresh, roster: JSON.stringify(roster) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst(),
    );
    return numInsertedOrUpdatedRows === 1n;
  }

  async find(by: 'code' | 'watch', key: string): Promise<{ id: string; roster: Roster } | null> {
    const row = await this.#db
      .selectFrom('rooms')
      .select(['id', 'roster'])
      .where(by, '=', key)
      .executeTakeFirst();
    return row ? { id: row.id, roster: JSON.parse(row.roster) as Roster } : null;
  }

  /** A room that has been deleted is left out. */
  claims(ids: readonly string[]): Promise<Claim[]> {
    if (ids.length === 0) return Promise.resolve([]);
    const rooms = this.#db.selectFrom('rooms').select(['id', 'owner', 'epoch']);
    return rooms.where('id', 'in', ids).execute();
  }

  /** Gives a room a new owner, unless it has been loaded or claimed since `seen` was read. */
  async claim(seen: Claim, owner: string): Promise<boolean> {
    const { numUpdatedRows } = await this.#db.transaction().execute((db) =>
      db
        .updateTable('rooms')
        .set({ owner, epoch: seen.epoch + 1 })
        .where('id', '=', seen.id)
        .where('epoch', '=', seen.epoch)
        .executeTakeFirst(),
    );
    return numUpdatedRows === 1n;
  }

  /** Whoever loaded the room before can save no more. A process of a cluster must be its `owner`. */
  load(id: string, owner?: string): Promise<StoredRoom | null> {
    return this.#db.transaction().execute(async (db) => {
      await db
        .updateTable('rooms')
        .set((row) => ({ epoch: row('epoch', '+', 1) }))
        .where('id', '=', id)
        .execute();
      const room = await db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
      if (!room) return null;
      if (owner && room.owner !== owner) throw new StaleLeaseError(`room ${id} has moved`);
      const rows = await db
        .selectFrom('events')
        .select(['format', 'events'])
        .where('room_id', '=', id)
        .orderBy('seq')
        .execute();
      if (room.format > ROOM_FORMAT || rows.some(({ format }) => format > LOG_FORMAT)) {
        throw new Error(`room ${id} was saved by a newer version of the game`);
      }
      const events = rows.flatMap((row) => JSON.parse(row.events) as unknown[]);
      return {
        keys: { id, code: room.code, watch: room.watch },
        lease: { id, epoch: room.epoch, seq: room.seq },
        roster: JSON.parse(room.roster) as Roster,
        deck: JSON.parse(room.deck ?? 'null') as OwnDeck | null,
        log: events.length > 0 ? (events as unknown as Log) : null,
      };
    });
  }

  /** Gives the lease for the next save. */
  save(lease: Lease, { roster, deck, clearLog, events = [] }: Change): Promise<Lease> {
    const { id, epoch } = lease;
    const seq = lease.seq + 1;
    return this.#db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('rooms')
        .set({
          seq,
          active_at: Date.now(),
          roster: roster && JSON.stringify(roster),
          deck: deck && JSON.stringify(deck),
        })
        .where('id', '=', id)
        .where('epoch', '=', epoch)
        .where('seq', '=', lease.seq)
        .executeTakeFirst();
      if (numUpdatedRows !== 1n) throw new StaleLeaseError(`room ${id} has moved`);
      if (clearLog) await db.deleteFrom('events').where('room_id', '=', id).execute();
      if (events.length > 0) {
        const row = { room_id: id, seq, format: LOG_FORMAT, events: JSON.stringify(events) };
        await db.insertInto('events').values(row).execute();
      }
      return { id, epoch, seq };
    });
  }

  /** Deletes the rooms with no save since a date, in milliseconds, and gives their ids. */
  async deleteIdle(since: number): Promise<string[]> {
    const rows = await this.#db
      .transaction()
      .execute((db) =>
        db.deleteFrom('rooms').where('active_at', '<', since).returning('id').execute(),
      );
    if (rows.length > 0) await this.#wipe?.execute(this.#db);
    return rows.map(({ id }) => id);
  }

  /** Throws if the store cannot be read. */
  async check(): Promise<void> {
    await this.#db.selectFrom('rooms').select('id').limit(1).execute();
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
