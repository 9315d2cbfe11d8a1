import { setTimeout as sleep } from 'node:timers/promises';
import { syncAll, turnOver, type TestClient } from '../support/client.js';
import { TestServer, type ServerOptions } from '../support/server.js';
import { startPostgres, startRedis, type Service } from '../support/services.js';

// Each program has a listener that ends it if the tests are cut short.
process.setMaxListeners(50);

export interface Cluster {
  readonly redis: Service;
  readonly postgres: Service;
  /** Starts one more process. */
  add(options?: ServerOptions): Promise<TestServer>;
}

/** A Redis and a PostgreSQL. `atEnd` is given what stops them, and each process that was added. */
export async function startCluster(atEnd: (stop: () => Promise<void>) => void): Promise<Cluster> {
  const running: { stop(): Promise<void> }[] = [];
  atEnd(async () => {
    for (const one of running.reverse()) await one.stop();
  });
  const redis = await startRedis();
  running.push(redis);
  const postgres = await startPostgres();
  running.push(postgres);
  const shared = {
    REDIS_URL: redis.url,
    DATABASE_URL: postgres.url,
    KUMI_METRICS_TOKEN: 'token',
    // Trying again and again must not run into a limit on a slow machine.
    KUMI_REQUESTS_PER_MINUTE: '100000',
    KUMI_GUESSES_PER_HOUR: '100000',
  };
  const add = async ({ args, env }: ServerOptions = {}): Promise<TestServer> => {
    const server = new TestServer({ args, env: { ...shared, ...env } });
    running.push(server);
    await server.start();
    return server;
  };
  return { redis, postgres, add };
}

export { health, metric, until } from '../support/server.js';

/** Joins again as docs/protocol.md says: until it works, unless the refusal is a final one. */
export async function comeBack(client: TestClient, url = client.url): Promise<TestClient> {
  for (; ; await sleep(250)) {
    try {
      return await client.rejoin(url);
    } catch (error) {
      if (/"reason":"(?!unavailable)/.test(String(error))) throw error;
    }
  }
}

export async function allBack(clients: TestClient[], url?: string): Promise<TestClient[]> {
  const back = await Promise.all(clients.map((client) => comeBack(client, url)));
  await syncAll(back);
  return back;
}

export async function nextCard(clients: TestClient[]): Promise<void> {
  await turnOver(clients);
  await Promise.all(clients.map((client) => client.phase('racing')));
}

/** Has `winner` call right, and waits until all have been told. */
export async function win(winner: TestClient, clients: TestClient[]): Promise<void> {
  const { round } = winner.view;
  await winner.call();
  await Promise.all(clients.map((one) => one.until(({ view }) => view?.result?.round === round)));
}

export function scores({ view }: TestClient): number[] {
  return view.seats.map(({ cards }) => cards);
}
