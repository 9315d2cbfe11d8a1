import {
  Migrator,
  sql,
  type ColumnType,
  type Generated,
  type Kysely,
  type Migration,
} from 'kysely';
import { ADD_CLASS_PARTIES, ADD_CLASSES, type ClassTables } from './class-tables.js';

/** For how long the server has run in all, as a value in a query. */
export const UPTIME = sql<number>`(select total from uptime)`;

/** Only integers and text, which SQLite and PostgreSQL treat alike. Users' text is inside JSON. */
export interface Tables extends ClassTables {
  rooms: {
    id: string;
    code: string;
    watch: string;
    /** Of this row, and of the JSON in its `roster` and deck. */
    format: number;
    /** In a cluster, the only process that may load it. */
    owner: string | null;
    /** Raised by each load, and each change of owner. */
    epoch: number;
    /** Raised by each save. */
    seq: number;
    /** The last play, in milliseconds since 1970. An older process of a cluster sweeps by it. */
    active_at: number;
    /** The `uptime` at the last play. */
    active_uptime: Generated<number>;
    roster: string;
    /** Only in format 1. Loading the room moves it to `decks`. */
    deck: string | null;
  };
  /** Apart from their rooms, since SQLite rewrites a whole row when its length changes. */
  decks: { room_id: string; deck: string };
  /** The log of each room's present match: a row holds the events of one save. */
  events: { room_id: string; seq: number; format: number; events: string };
  /** The rounds of each party's present match, packed, for its report. */
  records: { room_id: string; seq: number; format: number; record: string };
  /** Each record's traces, packed, in that record's format. */
  replays: { room_id: string; seq: number; traces: string };
  /** One row: the milliseconds for which a server has been running on this database. */
  uptime: { id: number; total: ColumnType<number | string, number, number> };
}

/** Never change one that has been released: add the next. SQLite may run one twice after a crash. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('code', 'text', (column) => column.notNull().unique())
        .addColumn('watch', 'text', (column) => column.notNull().unique())
        .addColumn('format', 'integer', (column) => column.notNull())
        .addColumn('owner', 'text')
        .addColumn('epoch', 'integer', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('active_at', 'bigint', (column) => column.notNull())
        .addColumn('roster', 'text', (column) => column.notNull())
        .addColumn('deck', 'text')
        .execute();
      await schema
        .createTable('events')
        .ifNotExists()
        .addColumn('room_id', 'text', (column) =>
          column.notNull().references('rooms.id').onDelete('cascade'),
        )
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('format', 'integer', (column) => column.notNull())
        .addColumn('events', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('events_key', ['room_id', 'seq'])
        .execute();
    },
  },
  // No deck is moved here, since older processes of a cluster may still be running their rooms.
  '002-decks': {
    async up({ schema }) {
      await schema
        .createTable('decks')
        .ifNotExists()
        .addColumn('room_id', 'text', (column) =>
          column.primaryKey().references('rooms.id').onDelete('cascade'),
        )
        .addColumn('deck', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '003-records': {
    async up({ schema }) {
      await schema
        .createTable('records')
        .ifNotExists()
        .addColumn('room_id', 'text', (column) =>
          column.notNull().references('rooms.id').onDelete('cascade'),
        )
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('format', 'integer', (column) => column.notNull())
        .addColumn('record', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('records_key', ['room_id', 'seq'])
        .execute();
    },
  },
  // Rooms that are there already start at 0, as the uptime does, and so have a whole life ahead.
  '004-uptime': {
    async up(db: Kysely<Tables>) {
      await db.schema
        .createTable('uptime')
        .ifNotExists()
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('total', 'bigint', (column) => column.notNull())
        .execute();
      await db
        .insertInto('uptime')
        .values({ id: 1, total: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      // SQLite, whose tables have no schema, has no `if not exists` for a column.
      const tables = await db.introspection.getTables();
      const rooms = tables.find(({ name, schema }) => name === 'rooms' && !schema);
      if (rooms?.columns.some(({ name }) => name === 'active_uptime')) return;
      await db.schema
        .alterTable('rooms')
        .addColumn('active_uptime', 'bigint', (column) => column.notNull().defaultTo(0))
        .execute();
    },
  },
  '005-replays': {
    async up({ schema }) {
      await schema
        .createTable('replays')
        .ifNotExists()
        .addColumn('room_id', 'text', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('traces', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('replays_key', ['room_id', 'seq'])
        .addForeignKeyConstraint(
          'replays_record',
          ['room_id', 'seq'],
          'records',
          ['room_id', 'seq'],
          (key) => key.onDelete('cascade'),
        )
        .execute();
    },
  },
  '006-classes': ADD_CLASSES,
  '007-class-parties': ADD_CLASS_PARTIES,
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!(error instanceof Error)) return;
  if (!/previously executed migration .* is missing/.test(error.message)) throw error;
  throw new Error('it was written by a newer version of the game', { cause: error });
}
