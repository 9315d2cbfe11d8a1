import { Kysely, sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { postgres } from '../../src/server/cluster/postgres.js';
import { Store } from '../../src/server/store.js';
import { query, startPostgres, type Service } from '../support/services.js';
import { keys, roster, testStore } from '../support/store.js';
import { until } from './cluster.js';

let service: Service;
beforeAll(async () => void (service = await startPostgres()));
afterAll(() => service?.stop());
beforeEach(async () => {
  await query(service.url, 'DROP SCHEMA public CASCADE; CREATE SCHEMA public');
});

const connect = () => postgres(service.url, { warn: () => undefined });

describe('on PostgreSQL', () => testStore(connect));

test('processes that start at once on an empty database all get their tables', async () => {
  const stores = await Promise.all(Array.from({ length: 6 }, () => Store.open(connect())));
  const made = await Promise.all(stores.map((store) => store.create(keys, roster)));
  expect(made.filter(Boolean)).toHaveLength(1);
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
