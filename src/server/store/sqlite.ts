import { resolve } from 'node:path';
import { SqliteDialect, type SqliteStatement } from 'kysely';
import { connect, isDamage, type Connection } from './libsql.js';
import { DamageError, type Database } from './store.js';

/** Waiting for a lock stops the whole process, so it is brief. */
const BUSY_TIMEOUT = 'busy_timeout = 250';
const PRAGMAS = [
  BUSY_TIMEOUT,
  'journal_mode = WAL',
  // A commit outlives the process without waiting for the disk.
  'synchronous = NORMAL',
  'foreign_keys = ON',
  // Deleted names are overwritten, not only unlinked.
  'secure_delete = ON',
];
const WIPE_AGAIN = 2_000;

export function databaseIn(folder: string): string {
  return resolve(folder, 'rooms.sqlite');
}

/** The database in a data folder. */
export function sqlite(folder: string): Database {
  const file = databaseIn(folder);
  const naming = <T>(step: () => T): T => {
    try {
      return step();
    } catch (error) {
      if (!isDamage(error)) throw error;
      throw new DamageError(`${file} is damaged: restore a backup, or empty its folder`);
    }
  };
  const database = naming(() => connect(file, PRAGMAS));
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
  const prepare = (text: string): SqliteStatement => {
    const statement: SqliteStatement = naming(() => database.prepare(text));
    return {
      reader: statement.reader,
      run: (values) => naming(() => statement.run(values)),
      all: (values) => naming(() => statement.all(values)),
      iterate: (values) => statement.iterate(values),
    };
  };
  // Kysely prepares each query anew, and libsql frees a statement only when it is collected.
  const statements = new Map<string, SqliteStatement>([['begin', begin]]);

  let retry: NodeJS.Timeout | undefined;
  const wipe = (): void => {
    clearTimeout(retry);
    if (!emptyJournal(database, 0)) retry = setTimeout(wipe, WIPE_AGAIN).unref();
  };
  const dialect = new SqliteDialect({
    database: {
      // Without this, a failed rollback would hide the error that ended the transaction.
      get inTransaction() {
        return database.inTransaction;
      },
      close() {
        clearTimeout(retry);
        // SQLite would do this as it closes, but the prepared statements keep it open to the end.
        emptyJournal(database, 2_000);
        database.close();
      },
      prepare(text) {
        const statement = statements.get(text) ?? prepare(text);
        statements.set(text, statement);
        return statement;
      },
    },
  });
  return { dialect, wipe };
}

/** Moves all from `-wal` into the file. Gives `false` if a reader or a full disk is in the way. */
function emptyJournal(database: Connection, wait: number): boolean {
  database.exec(`PRAGMA busy_timeout = ${wait}`);
  try {
    const rows = database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').all() as { busy: number }[];
    return rows[0]?.busy === 0;
  } catch {
    return false;
  } finally {
    database.exec(`PRAGMA ${BUSY_TIMEOUT}`);
  }
}
