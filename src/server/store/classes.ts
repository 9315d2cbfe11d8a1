// The queries of a class's own row and list, and of the keys and passes that work no more.
import { sql, type Selectable } from 'kysely';
import type { ClassRefusalReason } from '../../protocol/http.js';
import { checked, CLASS_FORMAT, ROW_BYTES, type Db } from './class-rows.js';
import type { ClassTables } from './class-tables.js';
import { UPTIME } from './migrations.js';

const DAY = 86_400_000;
/** To the day, so that the time does not tell which hashes went together. */
const UPTIME_DAY = sql<number>`(select total - total % ${sql.lit(DAY)} + ${sql.lit(DAY)} from uptime)`;

export interface StoredClass {
  readonly id: string;
  /** The hash of the key's proof. */
  readonly proof: string;
  readonly version: number;
  readonly lastPupil: number;
  readonly isImporting: boolean;
  /** The uptime when it was last opened. */
  readonly openedAt: number;
  readonly bytes: number;
}

export interface StoredList {
  readonly list: string;
  /** The hashes of the latest edits. */
  readonly edits: readonly string[];
}

export async function findClass(
  db: Db,
  by: 'id' | 'proof',
  key: string,
): Promise<StoredClass | undefined> {
  const row = await db.selectFrom('classes').selectAll().where(by, '=', key).executeTakeFirst();
  return row && classOf(row);
}

/** Finds a class, and has every other write to it wait until this transaction has ended. */
export async function lockClass(
  db: Db,
  by: 'id' | 'proof',
  key: string,
): Promise<StoredClass | undefined> {
  const row = await db
    .updateTable('classes')
    .set((old) => ({ version: old.ref('version') }))
    .where(by, '=', key)
    .returningAll()
    .executeTakeFirst();
  return row && classOf(row);
}

/** An empty class. Gives `false` if there is one with this proof. */
export async function addClass(
  db: Db,
  { id, proof, isImporting }: Pick<StoredClass, 'id' | 'proof' | 'isImporting'>,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('classes')
    .values({
      id,
      format: CLASS_FORMAT,
      proof,
      version: 0,
      last_pupil: 0,
      importing: Number(isImporting),
      opened_uptime: UPTIME,
      bytes: 2 * ROW_BYTES,
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

/** Also starts the class's days again (K8). */
export async function updateClass(
  db: Db,
  id: string,
  change: Partial<Pick<StoredClass, 'proof' | 'version' | 'lastPupil' | 'isImporting'>> = {},
): Promise<void> {
  const { proof, version, lastPupil, isImporting } = change;
  const importing = isImporting === undefined ? undefined : Number(isImporting);
  await db
    .updateTable('classes')
    .set({ proof, version, last_pupil: lastPupil, importing, opened_uptime: UPTIME })
    .where('id', '=', id)
    .execute();
}

export async function listOf(db: Db, id: string): Promise<StoredList> {
  const lists = db.selectFrom('class_lists').select(['list', 'edits']);
  const row = await lists.where('class_id', '=', id).executeTakeFirst();
  return { list: row?.list ?? '', edits: JSON.parse(row?.edits ?? '[]') as string[] };
}

export async function putList(db: Db, id: string, { list, edits }: StoredList): Promise<void> {
  const row = { list, edits: JSON.stringify(edits) };
  await db
    .insertInto('class_lists')
    .values({ class_id: id, ...row })
    .onConflict((conflict) => conflict.column('class_id').doUpdateSet(row))
    .execute();
}

/** Deletes every row of a locked class, and its parties. */
export async function deleteClass(
  db: Db,
  { id, proof, isImporting }: StoredClass,
  reason: 'class-erased' | 'class-expired',
): Promise<void> {
  const pupils = db.selectFrom('pupils').select(['number', 'pass']).where('class_id', '=', id);
  for (const { number, pass } of await pupils.execute()) {
    // One at a time, since PostgreSQL gives each statement only so long.
    await db.deleteFrom('pupils').where('class_id', '=', id).where('number', '=', number).execute();
    if (!isImporting) await retire(db, pass, 'pass-erased');
  }
  const parties = db.selectFrom('class_parties').select('room_id').where('class_id', '=', id);
  await db.deleteFrom('rooms').where('id', 'in', parties).execute();
  await db.deleteFrom('classes').where('id', '=', id).execute();
  // An unfinished import never opened anything.
  if (!isImporting) await retire(db, proof, reason);
}

/** The ids of the classes, and the unfinished imports, that were last opened by these uptimes. */
export async function classesIdleSince(
  db: Db,
  opened: number,
  imported: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('classes')
    .select('id')
    .where((row) =>
      row.or([
        row('opened_uptime', '<=', opened),
        row('opened_uptime', '<=', imported).and('importing', '=', 1),
      ]),
    )
    .execute();
  return rows.map(({ id }) => id);
}

/** Remembers why a key or a pass works no more. */
export async function retire(db: Db, hash: string, reason: ClassRefusalReason): Promise<void> {
  const row = { reason, uptime: UPTIME_DAY };
  await db
    .insertInto('retired')
    .values({ hash, ...row })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet(row))
    .execute();
}

export async function whyRetired(db: Db, hash: string): Promise<ClassRefusalReason | undefined> {
  const retired = db.selectFrom('retired').select('reason').where('hash', '=', hash);
  return (await retired.executeTakeFirst())?.reason as ClassRefusalReason | undefined;
}

export async function forgetRetired(db: Db, until: number): Promise<void> {
  await db.deleteFrom('retired').where('uptime', '<=', until).execute();
}

/** About how much of the disk all classes take. */
export async function bytesOfClasses(db: Db): Promise<number> {
  const { rows } = await sql<{ bytes: number | string }>`select
    (select coalesce(sum(bytes), 0) from classes) +
    (select count(*) from retired) * ${sql.lit(ROW_BYTES)} as bytes`.execute(db);
  return Number(rows[0]?.bytes);
}

function classOf(row: Selectable<ClassTables['classes']>): StoredClass {
  const { id, proof, version, last_pupil, importing, opened_uptime, bytes } = checked(row);
  return {
    id,
    proof,
    version,
    lastPupil: last_pupil,
    isImporting: importing === 1,
    openedAt: Number(opened_uptime),
    bytes: Number(bytes),
  };
}
