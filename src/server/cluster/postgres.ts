import {
  PostgresAdapter,
  PostgresDialect,
  sql,
  type DialectAdapter,
  type Kysely,
  type PostgresPoolClient,
} from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Database } from '../store/store.js';

const CONNECTIONS = 10;
/** A room waits for each save, so a database that does not answer must count as failed. */
const PATIENCE = 5_000;
/** A database that can be reached has given up by itself before this. */
const SILENCE = PATIENCE + 1_000;

/**
 * The limits go with each transaction, since PgBouncer refuses them at start-up and shares its
 * sessions. Without the second, a process that froze within a save would keep its room's row locked.
 */
const BEGIN = `begin; set local statement_timeout = ${PATIENCE};
  set local idle_in_transaction_session_timeout = ${PATIENCE}`;
/** The number that Kysely's own lock has, and so older versions of the game. */
const MIGRATION_LOCK = 3853314791062309107n;

export function postgres(url: string, log: Pick<Logger, 'warn'>): Database {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'kumi',
    max: CONNECTIONS,
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE,
  });
  const clients = new Set<pg.PoolClient>();
  // Only the message: the error holds the whole client, with its settings.
  pool.on('error', ({ message }) => log.warn({ cause: message }, 'lost a link to PostgreSQL'));
  // An error on a connection in use would end the process. Its query is rejected as well.
  pool.on('connect', (client) => clients.add(client.on('error', () => undefined)));
  pool.on('remove', (client) => clients.delete(client));

  // In a failover all go silent together, and each would cost a request the whole wait to find out.
  const dropAll = (): void => {
    const error = new Error('timeout: PostgreSQL has gone silent');
    for (const { connection } of clients) connection.stream.destroy(error);
  };
  const connect = async (): Promise<PostgresPoolClient> => {
    const client = await pool.connect();
    const query = (text: string, values: unknown[]): Promise<unknown> => {
      const timer = setTimeout(dropAll, SILENCE);
      const answer = client.query(text === 'begin' ? BEGIN : text, values);
      return answer.finally(() => clearTimeout(timer));
    };
    return { query, release: client.release.bind(client) } as PostgresPoolClient;
  };
  return { dialect: new Dialect({ pool: { connect, end: () => pool.end() } }) };
}

class Dialect extends PostgresDialect {
  override createAdapter(): DialectAdapter {
    return new Adapter();
  }
}

/** Kysely locks a session to migrate, and through PgBouncer would then unlock a different one. */
class Adapter extends PostgresAdapter {
  /** The lock's transaction is the migrations' too, so Kysely must not begin another. */
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`begin`.execute(db);
    await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
  }

  override async releaseMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`commit`.execute(db);
  }
}
