// The queries of pupils' results.
import type { Insertable, Selectable, SelectQueryBuilder } from 'kysely';
import type { Idea } from '../../cards/ideas.js';
import type { Trace } from '../../match/trace.js';
import { CLASS_LIMITS, keptCalls, type ReplayedResult, type Result } from '../../protocol/class.js';
import { isBuiltAlone, STANDING } from '../../reports/record.js';
import type { RecentCard } from './class-pupils.js';
import { checked, CLASS_FORMAT, grow, ROW_BYTES, withoutTypedName, type Db } from './class-rows.js';
import type { ClassTables } from './class-tables.js';
import { lockClass } from './classes.js';
import type { Tables } from './migrations.js';
import { pack, unpack } from './records.js';

type PupilRow = Selectable<ClassTables['pupils']>;

export type PupilResult = ReplayedResult & { readonly pupil: number };

/**
 * Adds results to their pupils' records, in any transaction: it locks the class itself. One is
 * left out if its card has a result already, if its pupil or class has been erased, or if it is a
 * party's and the record is full. Gives how many were left out for that last reason.
 */
export async function addResults(
  db: Db,
  classId: string,
  results: readonly PupilResult[],
): Promise<number> {
  if (results.length === 0 || !(await lockClass(db, 'id', classId))) return 0;
  const pupils = await pupilRows(db, classId, results);
  const known = await knownAmong(db, classId, results);
  const rows: Insertable<ClassTables['results']>[] = [];
  const replays: Insertable<ClassTables['result_replays']>[] = [];
  let [total, unplaced] = [0, 0];
  for (const { pupil, trace, ...given } of results) {
    const { from, work, index } = given;
    const [row, name] = [pupils.get(pupil), nameOf(pupil, work, index)];
    if (!row || known.has(name)) continue;
    // Homework took its places when it was set.
    const places = row.places + Number(from === 'party');
    if (places > CLASS_LIMITS.results) {
      unplaced++;
      continue;
    }
    known.add(name);
    const result = await textOf(given);
    const [key, packed] = [{ class_id: classId, pupil, seq: row.tried }, pack(trace)];
    rows.push({ ...key, work, card: index, format: CLASS_FORMAT, result });
    replays.push({ ...key, trace: packed });

    const bytes = 2 * ROW_BYTES + result.length + packed.length;
    const recent = JSON.parse(row.recent) as RecentCard[];
    total += bytes;
    pupils.set(pupil, {
      ...row,
      places,
      tried: row.tried + 1,
      built: row.built + Number(given.result === 'correct'),
      recent: JSON.stringify(counting([...recent, recentCardOf(given)])),
      bytes: row.bytes + bytes,
    });
    if (from === 'homework') await countHomework(db, classId, pupil, given);
  }
  if (rows.length === 0) return unplaced;
  // A statement for each table, and not for each result: a party's round waits for these.
  await db.insertInto('results').values(rows).execute();
  await db.insertInto('result_replays').values(replays).execute();
  await putSums(db, [...pupils.values()]);
  await grow(db, classId, total);
  return unplaced;
}

/** In a locked class, puts a homework's result in the place of the one that its card has. */
export async function replaceResult(
  db: Db,
  classId: string,
  { pupil, trace, ...given }: PupilResult,
): Promise<void> {
  const [row] = (await pupilRows(db, classId, [{ ...given, pupil, trace }])).values();
  const old = await withReplays(db, classId, pupil)
    .select('results.seq')
    .where('work', '=', given.work)
    .where('card', '=', given.index)
    .executeTakeFirst();
  if (!row || !old) return;
  const [result, packed] = [await textOf(given), pack(trace)];
  for (const [table, change] of [
    ['results', { result }],
    ['result_replays', { trace: packed }],
  ] as const) {
    await db
      .updateTable(table)
      .set(change)
      .where('class_id', '=', classId)
      .where('pupil', '=', pupil)
      .where('seq', '=', old.seq)
      .execute();
  }
  const all = await resultsOf(db, classId, pupil);
  const growth = result.length + packed.length - old.result.length - old.trace.length;
  const built = all.filter((one) => one.result === 'correct').length;
  const recent = JSON.stringify(counting(all.map(recentCardOf)));
  await putSums(db, [{ ...row, built, recent, bytes: row.bytes + growth }]);
  await countHomework(db, classId, pupil, resultOf(old), -1);
  await countHomework(db, classId, pupil, given);
  await grow(db, classId, growth);
}

async function textOf(given: Result): Promise<string> {
  const [card, wrongCalls] = [await withoutTypedName(given.card), keptCalls(given.wrongCalls)];
  return JSON.stringify({ ...given, card, wrongCalls } satisfies Result);
}

function recentCardOf(result: Result): RecentCard {
  return { at: result.at, ideas: result.ideas, isAlone: isBuiltAlone(result) };
}

/** By number. */
async function pupilRows(
  db: Db,
  classId: string,
  results: readonly PupilResult[],
): Promise<Map<number, PupilRow>> {
  const rows = await db
    .selectFrom('pupils')
    .selectAll()
    .where('class_id', '=', classId)
    .where('number', 'in', each(results, 'pupil'))
    .execute();
  return new Map(rows.map((row) => [row.number, row]));
}

/** The names of those that are stored already, and perhaps of others. */
async function knownAmong(
  db: Db,
  classId: string,
  results: readonly PupilResult[],
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('results')
    .select(['pupil', 'work', 'card'])
    .where('class_id', '=', classId)
    .where('pupil', 'in', each(results, 'pupil'))
    .where('work', 'in', each(results, 'work'))
    .execute();
  return new Set(rows.map(({ pupil, work, card }) => nameOf(pupil, work, card)));
}

function nameOf(pupil: number, work: string, index: number): string {
  return `${pupil} ${work} ${index}`;
}

function each<Field extends keyof PupilResult>(
  results: readonly PupilResult[],
  field: Field,
): PupilResult[Field][] {
  return [...new Set(results.map((result) => result[field]))];
}

/** The rows are all there, so this only updates them, in one statement. */
async function putSums(db: Db, pupils: readonly PupilRow[]): Promise<void> {
  await db
    .insertInto('pupils')
    .values(pupils)
    .onConflict((conflict) =>
      conflict.columns(['class_id', 'number']).doUpdateSet((row) => ({
        places: row.ref('excluded.places'),
        tried: row.ref('excluded.tried'),
        built: row.ref('excluded.built'),
        recent: row.ref('excluded.recent'),
        bytes: row.ref('excluded.bytes'),
      })),
    )
    .execute();
}

async function countHomework(
  db: Db,
  classId: string,
  pupil: number,
  given: Result,
  times: 1 | -1 = 1,
): Promise<void> {
  await db
    .updateTable('assignments')
    .set((row) => ({
      done: row('done', '+', times),
      built: row('built', '+', times * Number(given.result === 'correct')),
      late: row('late', '+', times * Number(given.late)),
    }))
    .where('class_id', '=', classId)
    .where('pupil', '=', pupil)
    .where('homework', '=', given.work)
    .execute();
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

export function resultOf(row: { format: number; result: string }): Result {
  return JSON.parse(checked(row).result) as Result;
}
