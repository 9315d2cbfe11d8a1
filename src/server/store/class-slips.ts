// The queries of the hints and wrong calls at cards that were not yet finished.
import type { Result } from '../../protocol/class.js';
import { checked, CLASS_FORMAT, growPupil, ROW_BYTES, type Db } from './class-rows.js';
import type { ClassTables } from './class-tables.js';

/** Those of one pupil at one card, from all their devices. */
export interface StoredSlips {
  /** When the first was asked for, the second, and so on. */
  readonly hints: readonly number[];
  readonly calls: readonly (Result['wrongCalls'][number] & { readonly at: number })[];
}

type Place = Pick<Result, 'work' | 'index'>;
type Key = Omit<ClassTables['slips'], 'format' | 'slips'>;

export async function findSlips(
  db: Db,
  classId: string,
  pupil: number,
  place: Place,
): Promise<StoredSlips> {
  const row = await db
    .selectFrom('slips')
    .select(['format', 'slips'])
    .where((row) => row.and(keyOf(classId, pupil, place)))
    .executeTakeFirst();
  return row ? (JSON.parse(checked(row).slips) as StoredSlips) : { hints: [], calls: [] };
}

/** In a locked class, and in the place of those that the card has. */
export async function putSlips(
  db: Db,
  classId: string,
  pupil: number,
  place: Place,
  given: StoredSlips,
): Promise<void> {
  const [key, slips] = [keyOf(classId, pupil, place), JSON.stringify(given)];
  const old = await db
    .deleteFrom('slips')
    .where((row) => row.and(key))
    .returning('slips')
    .executeTakeFirst();
  await db
    .insertInto('slips')
    .values({ ...key, format: CLASS_FORMAT, slips })
    .execute();
  const bytes = old ? slips.length - old.slips.length : slips.length + ROW_BYTES;
  await growPupil(db, classId, pupil, { bytes });
}

function keyOf(classId: string, pupil: number, { work, index }: Place): Key {
  return { class_id: classId, pupil, work, card: index };
}
