import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { sqlite } from '../../src/server/store/sqlite.js';
import { serveClasses } from './class-server.js';
import { makeClass, newPass, setHomework } from './class.js';

export const [MINUTE, HOUR, DAY] = [60_000, 3.6e6, 24 * 3.6e6];
export const NOW = Date.UTC(2027, 0, 4, 9);
export const DUE = { date: '2027-01-08', at: Date.UTC(2027, 0, 9) - 1 };

/** It is deleted when the test ends. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'kumi-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A class of three with one homework, on SQLite, with the date stopped at `NOW`. */
export async function begin(env = {}) {
  vi.useFakeTimers({ toFake: ['Date'], now: NOW });
  onTestFinished(() => void vi.useRealTimers());
  const folder = newFolder();
  const server = await serveClasses(sqlite(folder), env);
  const made = await makeClass(server.url);
  const homework = await setHomework(made, { due: DUE });
  const assign = (more) =>
    server.refusal('assign', {
      proof: made.proof,
      topic: { kind: 'own' },
      due: null,
      ...homework,
      id: newPass(),
      ...more,
    });
  const onDisk = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join();
  return { ...server, made, proof: made.proof, pupil: made.pupils[0], homework, assign, onDisk };
}
