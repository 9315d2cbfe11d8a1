import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';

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
export function sqlite(folder: string): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Database(join(folder, 'rooms.sqlite'));
  for (const pragma of PRAGMAS) database.exec(`PRAGMA ${pragma}`);
  // Kysely prepares each query anew, and libsql frees a statement only when it is collected.
  const statements = new Map<string, SqliteStatement>();
  return new SqliteDialect({
    database: {
      close: () => void database.close(),
      prepare(sql) {
        const statement = statements.get(sql) ?? database.prepare(sql);
        statements.set(sql, statement);
        return statement;
      },
    },
  });
}
