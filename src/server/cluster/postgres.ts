import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Database } from '../store.js';

const CONNECTIONS = 10;
/** A room waits for each save, so a database that does not answer must count as failed. */
const PATIENCE = 5_000;

export function postgres(url: string, log: Pick<Logger, 'warn'>): Database {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'kumi',
    max: CONNECTIONS,
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE,
    statement_timeout: PATIENCE,
    query_timeout: PATIENCE + 1_000,
    // A process that freezes in the middle of a save would keep its room's row locked.
    idle_in_transaction_session_timeout: PATIENCE,
  });
  // Only the message: the error holds the whole client, with its settings.
  pool.on('error', ({ message }) => log.warn({ cause: message }, 'lost a link to PostgreSQL'));
  // An error on a connection in use would end the process. Its query is rejected as well.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return { dialect: new PostgresDialect({ pool }) };
}
