// A party's replays can take megabytes, which would leave no local storage for anything else.
import type { Report } from '../../protocol/report.js';
import { askToPersist } from '../platform/persist.js';

const DATABASE = { name: 'kumi.reports', version: 1, store: 'reports' } as const;

/** It takes the place of an earlier report of the same party. */
export async function keepReport(report: Report): Promise<void> {
  await withReports('readwrite', (store) => store.put(report));
  askToPersist();
}

export function keptReport(id: string): Promise<Report | undefined> {
  return withReports('readonly', (store) => store.get(id) as IDBRequest<Report | undefined>);
}

/** Newest first. */
export async function keptReports(): Promise<Report[]> {
  const reports = await withReports('readonly', (store) => store.getAll() as IDBRequest<Report[]>);
  return reports.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

export function deleteReport(id: string): Promise<void> {
  return withReports('readwrite', (store) => store.delete(id));
}

/** Settles only when the change is stored, since a full disk fails after the request succeeds. */
async function withReports<T>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const database = await open();
  const transaction = database.transaction(DATABASE.store, mode);
  const request = ask(transaction.objectStore(DATABASE.store));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error('aborted'));
  });
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE.name, DATABASE.version);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(DATABASE.store, { keyPath: 'id' });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error ?? new Error('not opened'));
  });
}
