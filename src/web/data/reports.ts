// Reports are in IndexedDB because a party's replays can take megabytes, which would fill up
// local storage.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Report } from '../../protocol/report.js';
import { askToPersist } from '../platform/persist.js';

interface Schema extends DBSchema {
  reports: { key: string; value: Report };
}

/** Replaces an earlier report of the same party. Rejects if it was not stored, as on a full disk. */
export async function keepReport(report: Report): Promise<void> {
  await withDatabase((database) => database.put('reports', report));
  askToPersist();
}

export function keptReport(id: string): Promise<Report | undefined> {
  return withDatabase((database) => database.get('reports', id));
}

/** Newest first. */
export async function keptReports(): Promise<Report[]> {
  const reports = await withDatabase((database) => database.getAll('reports'));
  return reports.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

export function deleteReport(id: string): Promise<void> {
  return withDatabase((database) => database.delete('reports', id));
}

/** Closes the database after each use, so that an old tab never blocks a newer version's upgrade. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('kumi.reports', 1, {
    upgrade: (created) => created.createObjectStore('reports', { keyPath: 'id' }),
  });
  return use(database).finally(() => database.close());
}
