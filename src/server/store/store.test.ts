import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { until } from '../../../test/support/server.js';
import { event, keys, roster, testStore } from '../../../test/support/store.js';
import { connect } from './libsql.js';
import { databaseIn, sqlite } from './sqlite.js';
import { Store } from './store.js';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'kumi-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const journalSize = () => statSync(`${databaseIn(folder)}-wal`).size;

describe('on SQLite', () => testStore(() => sqlite(folder)));

test("a deleted room's names leave SQLite's files", async () => {
  const files = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const store = await Store.open(sqlite(folder));
  await store.create(keys, roster);
  await store.save((await store.load('id')).lease, { roster, events: [event(1)] });
  expect(files().join()).toContain('Zoë');
  await store.deleteIdle(0);
  expect(files().join()).not.toMatch(/Zoë|acted/);
  await store.close();
});

test('names that a reader kept in the journal during the sweep go once it has left', async () => {
  const store = await Store.open(sqlite(folder));
  await store.create(keys, roster);
  const reader = connect(databaseIn(folder), []);
  reader.exec('BEGIN; SELECT count(*) FROM rooms');
  expect(await store.deleteIdle(0)).toEqual(['id']);
  expect(journalSize()).toBeGreaterThan(0);
  expect(await store.create(keys, { ...roster, members: [] })).toBe(true);
  reader.exec('COMMIT');
  await until(() => journalSize() === 0);
  expect(readFileSync(databaseIn(folder), 'utf8')).not.toContain('Zoë');
  await store.close();
});

test('a migration that a crash left unrecorded runs again, and keeps the uptime', async () => {
  const first = await Store.open(sqlite(folder));
  await first.addUptime(0, 5);
  await first.close();
  const database = connect(databaseIn(folder), []);
  database.exec('DELETE FROM kysely_migration');
  database.close();
  const store = await Store.open(sqlite(folder));
  expect(await store.uptime()).toBe(5);
  await store.close();
});

test("a rename does not write the room's deck again", async () => {
  const store = await Store.open(sqlite(folder));
  await store.create(keys, roster);
  const deck = { title: 'long '.repeat(15_000), set: 'classic' as const, cards: [] };
  const lease = await store.save((await store.load('id')).lease, { deck });
  const before = journalSize();
  const members = [{ ...roster.members[0], name: 'A longer name' }];
  await store.save(lease, { roster: { ...roster, members } });
  expect(journalSize() - before).toBeLessThan(10_000);
  await store.close();
});
