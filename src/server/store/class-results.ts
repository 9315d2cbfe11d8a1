// The queries of pupils' results.
import type { SelectQueryBuilder } from 'kysely';
import type { Idea } from '../../cards/ideas.js';
import type { Trace } from '../../match/trace.js';
import { CLASS_LIMITS, type ReplayedResult, type Result } from '../../protocol/class.js';
import { isBuiltAlone, STANDING } from '../../reports/record.js';
import type { RecentCard } from './class-pupils.js';
import { checked, CLASS_FORMAT, grow, ROW_BYTES, withoutTypedName, type Db } from './class-rows.js';
import { lockClass } from './classes.js';
import type { Tables } from './migrations.js';
import { pack, unpack } from './records.js';

export type PupilResult = ReplayedResult & { readonly pupil: number };

/**
 * Adds results to their pupils' records, in any transaction: it locks the class itself. The first
 * result for a card stands. One is left out if its pupil or class has been erased, or if it is a
 * party's and the record is full. Gives how many were left out for that last reason.
 */
export async function addResults(
  db: Db,
  classId: string,
  results: readonly PupilResult[],
): Promise<number> {
  if (results.length === 0 || !(await lockClass(db, 'id', classId))) return 0;
  let [bytes, unplaced] = [0, 0];
  for (const { pupil, ...result } of results) {
    const added = await addResult(db, classId, pupil, result);
    if (added === 'full') unplaced++;
    else bytes += added;
  }
  await grow(db, classId, bytes);
  return unplaced;
}

/** Gives the bytes written. */
async function addResult(
  db: Db,
  classId: string,
  pupil: number,
  { trace, ...given }: ReplayedResult,
): Promise<number | 'full'> {
  const before = await db
    .selectFrom('pupils')
    .select(['places', 'tried', 'built', 'recent', 'bytes'])
    .where('class_id', '=', classId)
    .where('number', '=', pupil)
    .executeTakeFirst();
  if (!before) return 0;
  const { from, work, index, at, ideas, late } = given;
  // Homework took its places when it was set.
  const places = before.places + Number(from === 'party');
  if (places > CLASS_LIMITS.results) {
    return (await findResult(db, classId, pupil, given)) ? 0 : 'full';
  }

  const [card, wrongCalls] = [await withoutTypedName(given.card), keptCalls(given.wrongCalls)];
  const result = JSON.stringify({ ...given, card, wrongCalls } satisfies Result);
  const key = { class_id: classId, pupil, seq: before.tried };
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('results')
    .values({ ...key, work, card: index, format: CLASS_FORMAT, result })
    .onConflict((conflict) => conflict.columns(['class_id', 'pupil', 'work', 'card']).doNothing())
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows !== 1n) return 0;
  const replay = { ...key, trace: pack(trace) };
  await db.insertInto('result_replays').values(replay).execute();

  const built = Number(given.result === 'correct');
  const bytes = 2 * ROW_BYTES + result.length + replay.trace.length;
  const recent = JSON.parse(before.recent) as RecentCard[];
  await db
    .updateTable('pupils')
    .set({
      places,
      tried: before.tried + 1,
      built: before.built + built,
      recent: JSON.stringify(counting([...recent, { at, ideas, isAlone: isBuiltAlone(given) }])),
      bytes: before.bytes + bytes,
    })
    .where('class_id', '=', classId)
    .where('number', '=', pupil)
    .execute();
  if (from === 'homework') {
    await db
      .updateTable('assignments')
      .set((row) => ({
        done: row('done', '+', 1),
        built: row('built', '+', built),
        late: row('late', '+', Number(late)),
      }))
      .where('class_id', '=', classId)
      .where('pupil', '=', pupil)
      .where('homework', '=', work)
      .execute();
  }
  return bytes;
}

/** The first ones and the last. */
export function keptCalls<Call>(calls: readonly Call[]): readonly Call[] {
  const most = CLASS_LIMITS.calls;
  return calls.length > most ? [...calls.slice(0, most - 1), ...calls.slice(-1)] : calls;
}

/** Those that a standing can still take in, the oldest first. Results arrive in any order. */
function counting(cards: RecentCard[]): RecentCard[] {
  const later = new Map<Idea, number>();
  const counts = ({ ideas }: RecentCard): boolean => {
    for (const idea of ideas) later.set(idea, (later.get(idea) ?? 0) + 1);
    return ideas.some((idea) => (later.get(idea) ?? 0) <= STANDING.cards);
  };
  return cards.sort(byTime).reverse().filter(counts).reverse();
}

function byTime(a: { at: number }, b: { at: number }): number {
  return a.at - b.at;
}

type Query<Table extends keyof Tables, More = unknown> = SelectQueryBuilder<
  Tables,
  Table,
  { format: number; result: string } & More
>;

function resultsOfPupil(db: Db, classId: string, pupil: number): Query<'results'> {
  return db
    .selectFrom('results')
    .select(['format', 'result'])
    .where('results.class_id', '=', classId)
    .where('results.pupil', '=', pupil);
}

function withReplays(
  db: Db,
  classId: string,
  pupil: number,
): Query<'results' | 'result_replays', { trace: string }> {
  return resultsOfPupil(db, classId, pupil)
    .innerJoin('result_replays', (join) =>
      join
        .onRef('result_replays.class_id', '=', 'results.class_id')
        .onRef('result_replays.pupil', '=', 'results.pupil')
        .onRef('result_replays.seq', '=', 'results.seq'),
    )
    .select('trace');
}

export async function findResult(
  db: Db,
  classId: string,
  pupil: number,
  { work, index }: Pick<Result, 'work' | 'index'>,
): Promise<Result | undefined> {
  const row = await resultsOfPupil(db, classId, pupil)
    .where('work', '=', work)
    .where('card', '=', index)
    .executeTakeFirst();
  return row && resultOf(row);
}

/** The oldest first: those of these works, or else all. */
export async function resultsOf(
  db: Db,
  classId: string,
  pupil: number,
  works?: readonly string[],
): Promise<Result[]> {
  if (works?.length === 0) return [];
  const all = resultsOfPupil(db, classId, pupil);
  const rows = await (works ? all.where('work', 'in', works) : all.orderBy('seq')).execute();
  return rows.map(resultOf).sort(byTime);
}

export async function findTrace(
  db: Db,
  classId: string,
  pupil: number,
  { work, index }: Pick<Result, 'work' | 'index'>,
): Promise<Trace | undefined> {
  const row = await withReplays(db, classId, pupil)
    .where('work', '=', work)
    .where('card', '=', index)
    .executeTakeFirst();
  return row && ((await unpack(checked(row).trace)) as Trace);
}

/** In the order of their arrival, leaving out the first `from`. */
export async function replayedResults(
  db: Db,
  classId: string,
  pupil: number,
  from: number,
  most: number,
): Promise<ReplayedResult[]> {
  const rows = await withReplays(db, classId, pupil)
    .where('results.seq', '>=', from)
    .orderBy('results.seq')
    .limit(most)
    .execute();
  return Promise.all(
    rows.map(async (row) => ({ ...resultOf(row), trace: (await unpack(row.trace)) as Trace })),
  );
}

function resultOf(row: { format: number; result: string }): Result {
  return JSON.parse(checked(row).result) as Result;
}
