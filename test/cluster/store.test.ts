import { Kysely, sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { postgres } from '../../src/server/cluster/postgres.js';
import { Store } from '../../src/server/store/store.js';
import { testClasses } from '../support/class-store.js';
import { startLag } from '../support/lag.js';
import { query, startPgBouncer, startPostgres, type Service } from '../support/services.js';
import { keys, roster, testStore } from '../support/store.js';
import { until } from './cluster.js';

let service: Service;
let bouncer: Service;
beforeAll(async () => {
  service = await startPostgres();
  bouncer = await startPgBouncer(service);
});
afterAll(() => Promise.all([bouncer?.stop(), service?.stop()]));
beforeEach(async () => {
  await query(service.url, 'DROP SCHEMA public CASCADE; CREATE SCHEMA public');
});

const quiet = { warn: () => undefined };

describe.each(['PostgreSQL', 'PgBouncer'])('on %s', (name) => {
  const connect = () => postgres((name === 'PgBouncer' ? bouncer : service).url, quiet);

  describe('as any store', () => testStore(connect));
  describe('with classes', () => testClasses(connect));

  test('processes that start at once on an empty database all get their tables', async () => {
    const stores = await Promise.all(Array.from({ length: 6 }, () => Store.open(connect())));
    const made = await Promise.all(stores.map((store) => store.create(keys, roster)));
    expect(made.filter(Boolean)).toHaveLength(1);
    expect(await query(service.url, "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'")).toEqual(
      [],
    );
    await Promise.all(stores.map((store) => store.close()));
  });

  test('a process that freezes within a save does not hold its room, and cannot finish', async () => {
    const store = await Store.open(connect());
    await store.create(keys, roster);
    const [seen] = await store.claims(['id']);
    const frozen = new Kysely(connect());
    const save = await frozen.startTransaction().execute();
    await sql`UPDATE rooms SET seq = 9`.execute(save);
    await until(() => store.claim(seen, 'next').catch(() => false));
    await expect(save.commit().execute()).rejects.toThrow();
    expect((await store.load('id', 'next')).lease.seq).toBe(0);
    await store.close();
  });
});

test('when a full pool goes silent, only one request waits to find out', async () => {
  const { port } = new URL(service.url);
  const proxy = await startLag(Number(port), () => 0);
  onTestFinished(() => proxy.close());
  const url = service.url.replace(`:${port}/`, `:${new URL(proxy.url).port}/`);
  const store = await Store.open(postgres(url, quiet));
  await store.create(keys, roster);
  await Promise.all(Array.from({ length: 10 }, () => store.find('code', 'code')));
  proxy.silence();
  await expect(store.find('code', 'code')).rejects.toThrow('gone silent');
  const rooms = await Promise.all(Array.from({ length: 10 }, () => store.load('id')));
  expect(rooms.map((room) => room.keys)).toEqual(Array(10).fill(keys));
  await store.close();
});
