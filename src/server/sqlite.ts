import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import type { Database } from './store.js';

const PRAGMAS = [
  // Waiting for a lock stops the whole process, so it is brief.
  'busy_timeout = 250',
  'journal_mode = WAL',
  // A commit outlives the process without waiting for the disk.
  'synchronous = NORMAL',
  'foreign_keys = ON',
  // Deleted names are overwritten, not only unlinked.
  'secure_delete = ON',
];

/** The database in a data folder, which is made if need be. */
export function sqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(folder, 'rooms.sqlite'));
  for (const pragma of PRAGMAS) database.exec(`PRAGMA ${pragma}`);
  // libsql leaves a prepared statement running when it meets a lock, and no commit works after that.
  // So the lock is taken up front, by `exec`, which does not; the store writes only in transactions.
  const begin: SqliteStatement = {
    reader: false,
    run() {
      database.exec('BEGIN IMMEDIATE');
      return { changes: 0, lastInsertRowid: 0 };
    },
    all: () => [],
    iterate: () => [].values(),
  };
  // Kysely prepares each query anew, and libsql frees a statement only when it is collected.
  const statements = new Map<string, SqliteStatement>([['begin', begin]]);
  const dialect = new SqliteDialect({
    database: {
      // Without this, a failed rollback would hide the error that ended the transaction.
      get inTransaction() {
        return database.inTransaction;
      },
      close: () => void database.close(),
      prepare(text) {
        const statement = statements.get(text) ?? database.prepare(text);
        statements.set(text, statement);
        return statement;
      },
    },
  });
  return { dialect, wipe: sql`PRAGMA wal_checkpoint(TRUNCATE)` };
}
