// Reports are in IndexedDB because a party's replays can take megabytes, which would fill up
// local storage.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Report } from '../../../protocol/report.js';
import { askToPersist } from '../../platform/persist.js';

const DATABASE = 'kumi.reports';
const STORES = ['reports', 'summaries', 'deleted'] as const;

/** Where a report came from, and what opens that room. It is in no export. */
export interface ReportRoom {
  readonly code: string;
  readonly secret: string;
}

/** What a list needs, so that it loads no replays. */
export interface ReportSummary {
  readonly id: string;
  readonly format: number;
  readonly at: number | null;
  readonly players: number;
  readonly cards: number;
  readonly class?: string;
  /** Not known for an import, or for a report that version 1 of the database held. */
  readonly room?: ReportRoom | undefined;
}

/** Version 1 has only `reports`. */
interface Schema extends DBSchema {
  reports: { key: string; value: Report };
  summaries: { key: string; value: ReportSummary };
  /** The ids of deleted reports, which a window that is still in the party must not store again. */
  deleted: { key: string; value: true };
}

type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export function summaryOf(report: Report): ReportSummary {
  const { id, format, at, players, cards } = report;
  const sizes = { players: players.length, cards: cards.length };
  return { id, format, at, ...sizes, ...(report.class && { class: report.class }) };
}

/** Replaces an earlier report of the same party. Rejects if it was not stored, as on a full disk. */
export async function keepReport(report: Report, room: ReportRoom): Promise<'kept' | 'deleted'> {
  const outcome = await write(async (transaction) => {
    if (await transaction.objectStore('deleted').get(report.id)) return 'deleted';
    const kept = await transaction.objectStore('summaries').get(report.id);
    // Another window may be a card ahead.
    if (!kept || kept.cards <= report.cards.length) await put(transaction, report, room);
    return 'kept';
  });
  if (outcome === 'kept') announce({ id: report.id, deleted: false });
  return outcome;
}

/** Stores all or none, even those deleted before. Gives whether any had a card that was not here. */
export async function importReports(reports: readonly Report[]): Promise<boolean> {
  const stored: string[] = [];
  await write(async (transaction) => {
    for (const report of reports) {
      const kept = await transaction.objectStore('summaries').get(report.id);
      if (kept && kept.cards >= report.cards.length) continue;
      await transaction.objectStore('deleted').delete(report.id);
      await put(transaction, report, kept?.room);
      stored.push(report.id);
    }
  });
  for (const id of stored) announce({ id, deleted: false });
  return stored.length > 0;
}

export function keptReport(id: string): Promise<Report | undefined> {
  return withDatabase((database) => database.get('reports', id));
}

/** Newest first. */
export async function keptSummaries(): Promise<ReportSummary[]> {
  const summaries = await withDatabase((database) => database.getAll('summaries'));
  return summaries.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

/** Gives the room that it came from, if that is known. */
export async function deleteReport(id: string): Promise<ReportRoom | undefined> {
  const summary = await write(async (transaction) => {
    const kept = await transaction.objectStore('summaries').get(id);
    await transaction.objectStore('reports').delete(id);
    await transaction.objectStore('summaries').delete(id);
    await transaction.objectStore('deleted').put(true, id);
    return kept;
  });
  announce({ id, deleted: true });
  return summary?.room;
}

/** The reports stay, and no longer open the rooms of this class's parties. */
export function forgetRoomsOfClass(id: string): Promise<void> {
  return write(async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    for (const summary of await summaries.getAll()) {
      if (summary.class === id) await summaries.put({ ...summary, room: undefined });
    }
  });
}

interface ReportChange {
  readonly id: string;
  readonly deleted: boolean;
}

/** Calls back when another window stores or deletes a report. Gives a function that stops it. */
export function watchReports(listener: (change: ReportChange) => void): () => void {
  const onMessage = ({ data }: MessageEvent<ReportChange>): void => listener(data);
  changes().addEventListener('message', onMessage);
  return () => changes().removeEventListener('message', onMessage);
}

function announce(change: ReportChange): void {
  changes().postMessage(change);
}

let channel: BroadcastChannel | undefined;

function changes(): BroadcastChannel {
  return (channel ??= new BroadcastChannel(DATABASE));
}

async function put(transaction: Writing, report: Report, room?: ReportRoom): Promise<void> {
  await transaction.objectStore('reports').put(report);
  await transaction.objectStore('summaries').put({ ...summaryOf(report), room });
  askToPersist();
}

function write<T>(steps: (transaction: Writing) => Promise<T>): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const [result] = await Promise.all([steps(transaction), transaction.done]);
    return result;
  });
}

/** Closes the database after each use, so that an old tab never blocks a newer version's upgrade. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(DATABASE, 2, {
    upgrade(older, version, _, transaction) {
      if (version < 1) older.createObjectStore('reports', { keyPath: 'id' });
      older.createObjectStore('deleted');
      const summaries = older.createObjectStore('summaries', { keyPath: 'id' });
      const summarise = async (): Promise<void> => {
        // One at a time, since all together may not fit in a phone's memory.
        for await (const { value } of transaction.objectStore('reports')) {
          await summaries.put(summaryOf(value));
        }
      };
      // A failed request undoes the upgrade, and then opening fails.
      summarise().catch(() => undefined);
    },
  });
  return use(database).finally(() => database.close());
}
