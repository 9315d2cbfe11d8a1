import { connect, isDamage } from './libsql.js';

/**
 * Copies a database as it stands at one instant into an empty file, checks the copy, and gives its
 * numbers of rooms and classes. A server may be saving meanwhile, and does not wait.
 */
export function copyDatabase(source: string, target: string): { rooms: number; classes: number } {
  const quoted = `'${target.replaceAll("'", "''")}'`;
  try {
    const database = connect(source, ['busy_timeout = 10000']);
    const first = (query: string): unknown =>
      (database.prepare(query).raw().all() as unknown[][])[0]?.[0];
    try {
      // SQLite's `.backup` starts again at each save, and so may never finish.
      database.exec(`VACUUM INTO ${quoted}`);
      database.exec(`ATTACH ${quoted} AS copy`);
      const verdict = first('PRAGMA copy.integrity_check');
      if (verdict !== 'ok') throw new Error(`the copy is not sound: ${String(verdict)}`);
      const has = (table: string): unknown =>
        first(`SELECT 1 FROM copy.sqlite_master WHERE name = '${table}'`);
      if (!has('rooms')) {
        throw new Error(`${source} is not a file of this game's rooms`);
      }
      const rooms = Number(first('SELECT count(*) FROM copy.rooms'));
      // An older server's file has no such table.
      const classes = has('classes')
        ? Number(first('SELECT count(*) FROM copy.classes WHERE importing = 0'))
        : 0;
      // Windows cannot rename a file that is open.
      database.exec('DETACH copy');
      return { rooms, classes };
    } finally {
      database.close();
    }
  } catch (cause) {
    throw isDamage(cause) ? new Error(`${source} is damaged`, { cause }) : cause;
  }
}
