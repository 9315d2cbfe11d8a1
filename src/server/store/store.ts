import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Kysely, type Dialect, type InsertObject } from 'kysely';
import { LOG_FORMAT, type Log } from '../../match/event.js';
import type { Traces } from '../../match/trace.js';
import { changeClass, type ClassChange } from './class-parties.js';
import type { ClassStore, Db } from './class-rows.js';
import { migrate, UPTIME, type Tables } from './migrations.js';
import {
  packRecord,
  RECORD_FORMAT,
  unpackResult,
  unpackTraces,
  type PartyRecord,
  type StoredResult,
} from './records.js';
import type { OwnDeck, StoredRoster } from './shapes.js';

const ROOM_FORMAT = 3;
/** Anyone can ask for a check, so a trial save counts for this long, unless a real one fails. */
const PROOF_LASTS = 1_000;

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
  readonly roster: StoredRoster;
  readonly deck: OwnDeck | null;
  readonly log: Log | null;
}

export interface FoundRoom {
  readonly id: string;
  /** Raised by each save. */
  readonly seq: number;
  readonly roster: StoredRoster;
}

/** Which process of a cluster has a room. */
export interface Claim {
  readonly id: string;
  readonly owner: string | null;
  readonly epoch: number;
}

/** Saved whole or not at all. What is left out stays as it was. */
export interface Change {
  /** Whether somebody has played, which starts the room's idle time again. */
  readonly active?: boolean;
  readonly watch?: string;
  readonly roster?: StoredRoster;
  readonly deck?: OwnDeck | null;
  /** The old match's log and records go before the events are added. */
  readonly clearLog?: boolean;
  readonly events?: readonly Log[number][];
  readonly record?: PartyRecord | undefined;
  readonly class?: ClassChange | undefined;
}

export interface Database {
  readonly dialect: Dialect;
  /** Wipes the copies of deleted rooms that the database keeps, now or as soon as it can. */
  readonly wipe?: () => void;
}

/** The room has been loaded elsewhere, or deleted. */
export class StaleLeaseError extends Error {
  override name = 'StaleLeaseError';
}

/** Part of the database's file cannot be read. */
export class DamageError extends Error {
  override name = 'DamageError';
}

/** Every room and class, in any database that Kysely has a dialect for. */
export class Store {
  readonly classes: ClassStore;
  readonly #db: Kysely<Tables>;
  readonly #wipe: Database['wipe'];
  #provedAt = -Infinity;

  private constructor(db: Kysely<Tables>, wipe: Database['wipe']) {
    this.#db = db;
    this.#wipe = wipe;
    this.classes = { db, write: (steps) => this.#write(steps), wipe: () => wipe?.() };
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
  create(keys: RoomKeys, roster: StoredRoster): Promise<boolean> {
    return this.#write((db) => addRoom(db, keys, roster));
  }

  async find(by: 'id' | 'code' | 'watch', key: string): Promise<FoundRoom | null> {
    const row = await this.#db
      .selectFrom('rooms')
      .select(['id', 'seq', 'roster'])
      .where(by, '=', key)
      .executeTakeFirst();
    return row ? { ...row, roster: JSON.parse(row.roster) as StoredRoster } : null;
  }

  /** A party's rounds, oldest first, without their traces. */
  async records(id: string): Promise<StoredResult[]> {
    const all = this.#db.selectFrom('records').select(['seq', 'format', 'record']);
    const rows = await all.where('room_id', '=', id).orderBy('seq').execute();
    if (rows.some(({ format }) => format > RECORD_FORMAT)) {
      throw new Error(`room ${id} was saved by a newer version of the game`);
    }
    const records = [];
    // One at a time, since other rooms are racing meanwhile.
    for (const { seq, record } of rows) records.push({ ...(await unpackResult(record)), seq });
    return records;
  }

  /** The traces of one of those rounds, or `null` if it has been cleared since. */
  async traces(id: string, seq: number): Promise<Traces | null> {
    const row = await this.#db
      .selectFrom('records')
      .leftJoin('replays', (join) =>
        join
          .onRef('replays.room_id', '=', 'records.room_id')
          .onRef('replays.seq', '=', 'records.seq'),
      )
      .select(['record', 'traces'])
      .where('records.room_id', '=', id)
      .where('records.seq', '=', seq)
      .executeTakeFirst();
    return row ? unpackTraces(row.record, row.traces) : null;
  }

  /** A room that has been deleted is left out. */
  claims(ids: readonly string[]): Promise<Claim[]> {
    if (ids.length === 0) return Promise.resolve([]);
    const rooms = this.#db.selectFrom('rooms').select(['id', 'owner', 'epoch']);
    return rooms.where('id', 'in', ids).execute();
  }

  /** Gives a room a new owner, unless it has been loaded or claimed since `seen` was read. */
  async claim(seen: Claim, owner: string): Promise<boolean> {
    const { numUpdatedRows } = await this.#write((db) =>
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
    return this.#write(async (db) => {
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
      if (room.format < ROOM_FORMAT) {
        // Format 3 only adds fields and events, which an older version would misread.
        if (room.format === 1) await putDeck(db, id, room.deck);
        const upgrade = { format: ROOM_FORMAT, deck: null };
        await db.updateTable('rooms').set(upgrade).where('id', '=', id).execute();
      }
      const own = await db.selectFrom('decks').select('deck').where('room_id', '=', id).execute();
      const events = rows.flatMap((row) => JSON.parse(row.events) as unknown[]);
      return {
        keys: { id, code: room.code, watch: room.watch },
        lease: { id, epoch: room.epoch, seq: room.seq },
        roster: JSON.parse(room.roster) as StoredRoster,
        deck: JSON.parse(own[0]?.deck ?? 'null') as OwnDeck | null,
        log: events.length > 0 ? (events as unknown as Log) : null,
      };
    });
  }

  /** Gives the lease for the next save. */
  save(lease: Lease, change: Change): Promise<Lease> {
    const { active, watch, roster, deck, clearLog, events = [], record } = change;
    const { id, epoch } = lease;
    const seq = lease.seq + 1;
    return this.#write(async (db) => {
      if (change.class) await changeClass(db, id, change.class);
      const { numUpdatedRows } = await db
        .updateTable('rooms')
        .set({ seq, watch, ...(active && activeNow()), roster: roster && JSON.stringify(roster) })
        .where('id', '=', id)
        .where('epoch', '=', epoch)
        .where('seq', '=', lease.seq)
        .executeTakeFirst();
      if (numUpdatedRows !== 1n) throw new StaleLeaseError(`room ${id} has moved`);
      if (deck !== undefined) await putDeck(db, id, deck && JSON.stringify(deck));
      for (const table of clearLog ? (['events', 'records'] as const) : []) {
        await db.deleteFrom(table).where('room_id', '=', id).execute();
      }
      if (record) {
        const packed = packRecord(record);
        const row = { room_id: id, seq, format: RECORD_FORMAT, record: packed.record };
        await db.insertInto('records').values(row).execute();
        const replay = { room_id: id, seq, traces: packed.traces };
        await db.insertInto('replays').values(replay).execute();
      }
      if (events.length > 0) {
        const row = { room_id: id, seq, format: LOG_FORMAT, events: JSON.stringify(events) };
        await db.insertInto('events').values(row).execute();
      }
      return { id, epoch, seq };
    });
  }

  /** Deletes a room, and wipes the copies that the database keeps. */
  async delete(id: string): Promise<void> {
    await this.#write((db) => db.deleteFrom('rooms').where('id', '=', id).execute());
    this.#wipe?.();
  }

  /** The milliseconds for which a server has been running on this database. */
  async uptime(): Promise<number> {
    const row = await this.#db.selectFrom('uptime').select('total').executeTakeFirstOrThrow();
    // PostgreSQL gives a `bigint` as text.
    return Number(row.total);
  }

  /**
   * Adds time that has passed since the uptime was `seen`. If it has moved meanwhile, another
   * process has counted the same time, and nothing is added.
   */
  async addUptime(seen: number, time: number): Promise<void> {
    await this.#write((db) =>
      db
        .updateTable('uptime')
        .set({ total: seen + time })
        .where('total', '=', seen)
        .execute(),
    );
  }

  /**
   * Deletes the rooms with no play for this many milliseconds of uptime, and gives their ids. In a
   * damaged file it deletes all that it can before it throws.
   */
  async deleteIdle(time: number): Promise<string[]> {
    const since = (await this.uptime()) - time;
    const remove = (id?: string): Promise<{ id: string }[]> =>
      this.#write((db) => {
        const idle = db.deleteFrom('rooms').where('active_uptime', '<=', since).returning('id');
        return (id === undefined ? idle : idle.where('id', '=', id)).execute();
      });
    try {
      return (await remove()).map(({ id }) => id);
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      for (const { id } of await this.#db.selectFrom('rooms').select('id').execute()) {
        await remove(id).catch(() => undefined);
        // Other rooms are racing meanwhile.
        await setImmediate();
      }
      throw error;
    } finally {
      // Even with none deleted, since a crash may have come between a sweep and its wipe.
      this.#wipe?.();
    }
  }

  /** Throws if a room could not be saved now. */
  async check(): Promise<void> {
    if (performance.now() - this.#provedAt < PROOF_LASTS) {
      await this.#db.selectFrom('rooms').select('id').limit(1).execute();
      return;
    }
    const id = randomUUID();
    await this.#write(async (db) => {
      await db
        .insertInto('rooms')
        .values(newRow({ id, code: id, watch: id }, ''))
        .execute();
      await db.deleteFrom('rooms').where('id', '=', id).execute();
    });
    this.#provedAt = performance.now();
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  async #write<T>(steps: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
    try {
      return await this.#db.transaction().execute(steps);
    } catch (error) {
      this.#provedAt = -Infinity;
      throw error;
    }
  }
}

/** As `Store.create`, within a transaction. */
export async function addRoom(db: Db, keys: RoomKeys, roster: StoredRoster): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('rooms')
    .values(newRow(keys, JSON.stringify(roster)))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

function newRow(keys: RoomKeys, roster: string): InsertObject<Tables, 'rooms'> {
  return { ...keys, roster, format: ROOM_FORMAT, epoch: 0, seq: 0, ...activeNow() };
}

function activeNow(): { active_at: number; active_uptime: typeof UPTIME } {
  return { active_at: Date.now(), active_uptime: UPTIME };
}

async function putDeck(db: Kysely<Tables>, id: string, deck: string | null): Promise<void> {
  await db.deleteFrom('decks').where('room_id', '=', id).execute();
  if (deck !== null) await db.insertInto('decks').values({ room_id: id, deck }).execute();
}
