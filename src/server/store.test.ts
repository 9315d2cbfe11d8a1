import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { event, keys, roster, testStore } from '../../test/support/store.js';
import { sqlite } from './sqlite.js';
import { Store } from './store.js';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'kumi-'))));
afterEach(() => rmSync(folder, { recursive: true }));

describe('on SQLite', () => testStore(() => sqlite(folder)));

test("a deleted room's names leave SQLite's files", async () => {
  const files = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const store = await Store.open(sqlite(folder));
  await store.create(keys, roster);
  await store.save((await store.load('id')).lease, { roster, events: [event(1)] });
  expect(files().join()).toContain('Zoë');
  await store.deleteIdle(Date.now() + 1);
  expect(files().join()).not.toMatch(/Zoë|acted/);
  await store.close();
});
