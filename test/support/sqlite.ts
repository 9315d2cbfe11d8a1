import { connect } from '../../src/server/store/libsql.js';
import { databaseIn } from '../../src/server/store/sqlite.js';

/** Fills a stopped server's file with rooms that nobody opens. `id` is SQL, where `i` counts them. */
export function addRooms(folder: string, count: number, id: string, idleFor: number, bytes = 2) {
  const database = connect(databaseIn(folder), []);
  database.exec(`
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO rooms (id, code, watch, format, epoch, seq, active_at, active_uptime, roster)
    SELECT ${id}, i, i, 1, 0, 0, 0, total - ${idleFor}, hex(randomblob(${bytes / 2})) FROM n, uptime`);
  database.close();
}
