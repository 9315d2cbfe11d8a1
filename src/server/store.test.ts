import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { EMPTY_ROSTER, seated } from './roster.js';
import { sqlite } from './sqlite.js';
import { StaleLeaseError, Store } from './store.js';

const keys = { id: 'id', code: 'code', watch: 'watch' };
const roster = seated(EMPTY_ROSTER, { seat: 1, bot: null, name: "Zoë\0'花", hash: 'hash' });
const event = (at) => ({ type: 'acted' as const, at });

let folder: string;
let store: Store;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'kumi-'));
  store = await Store.open(sqlite(folder));
  await store.create(keys, roster);
});
afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

test('a room comes back as it was saved, and what a save leaves out stays', async () => {
  const deck = { title: 'Fish', set: 'classic' as const, cards: [] };
  let { lease } = await store.load('id');
  lease = await store.save(lease, { deck, events: [event(1), event(2)] });
  await store.save(lease, { events: [event(3)] });
  const room = await store.load('id');
  expect(room).toMatchObject({ keys, roster, deck, log: [event(1), event(2), event(3)] });
  await store.save(room.lease, { deck: null, clearLog: true, events: [event(4)] });
  expect(await store.load('id')).toMatchObject({ deck: null, log: [event(4)] });
  expect(await store.find('watch', 'watch')).toEqual({ id: 'id', roster });
  expect(await store.find('code', 'watch')).toBeNull();
});

test('a save fails whole once the epoch or the sequence number has moved', async () => {
  const change = { roster: EMPTY_ROSTER, events: [event(9)] };
  const first = await store.load('id');
  const second = await store.load('id');
  await expect(store.save(first.lease, change)).rejects.toThrow(StaleLeaseError);
  await store.save(second.lease, { events: [event(1)] });
  await expect(store.save(second.lease, change)).rejects.toThrow(StaleLeaseError);
  expect(await store.load('id')).toMatchObject({ roster, log: [event(1)] });
});

test('one code never names two rooms', async () => {
  expect(await store.create({ id: 'other', code: 'code', watch: 'other' }, roster)).toBe(false);
});

test('an idle room is deleted, and its names leave the files', async () => {
  const files = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const { lease } = await store.load('id');
  await store.save(lease, { roster, events: [event(1)] });
  expect(await store.deleteIdle(Date.now() - 3.6e6)).toEqual([]);
  expect(files().join()).toContain('Zoë');
  expect(await store.deleteIdle(Date.now() + 1)).toEqual(['id']);
  expect(await store.load('id')).toBeNull();
  expect(files().join()).not.toMatch(/Zoë|acted/);
});

test('what a newer version wrote is refused, not misread', async () => {
  const raw = new Sqlite(join(folder, 'rooms.sqlite'));
  raw.exec("UPDATE rooms SET format = 2; INSERT INTO kysely_migration VALUES ('999', '9999')");
  raw.close();
  await expect(store.load('id')).rejects.toThrow('newer version');
  await expect(Store.open(sqlite(folder))).rejects.toThrow('newer version');
});
