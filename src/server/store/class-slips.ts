// The queries of the hints and wrong calls at cards that were not yet finished.
import type { Result } from '../../protocol/class.js';
import { checked, CLASS_FORMAT, growPupil, ROW_BYTES, type Db } from './class-rows.js';

/** Those of one pupil at one card, from all their devices. */
export interface StoredSlips {
  /** When the first was asked for, the second, and so on. */
  readonly hints: readonly number[];
  readonly calls: readonly (Result['wrongCalls'][number] & { readonly at: number })[];
}

const NONE: StoredSlips = { hints: [], calls: [] };

type Place = Pick<Result, 'work' | 'index'>;

export async function findSlips(
  db: Db,
  classId: string,
  pupil: number,
  { work, index }: Place,
): Promise<StoredSlips> {
  const row = await db
    .selectFrom('slips')
    .select(['format', 'slips'])
    .where('class_id', '=', classId)
    .where('pupil', '=', pupil)
    .where('work', '=', work)
    .where('card', '=', index)
    .executeTakeFirst();
  return row ? (JSON.parse(checked(row).slips) as StoredSlips) : NONE;
}

/** In a locked class. `old` is what `findSlips` gave. */
export async function putSlips(
  db: Db,
  classId: string,
  pupil: number,
  { work, index }: Place,
  { old, now }: { old: StoredSlips; now: StoredSlips },
): Promise<void> {
  const row = { format: CLASS_FORMAT, slips: JSON.stringify(now) };
  await db
    .insertInto('slips')
    .values({ class_id: classId, pupil, work, card: index, ...row })
    .onConflict((conflict) =>
      conflict.columns(['class_id', 'pupil', 'work', 'card']).doUpdateSet(row),
    )
    .execute();
  await growPupil(db, classId, pupil, bytesOf(now) - (old === NONE ? 0 : bytesOf(old)));
}

function bytesOf(slips: StoredSlips): number {
  return ROW_BYTES + JSON.stringify(slips).length;
}
