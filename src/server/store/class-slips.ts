// The queries of the hints and wrong calls at cards that were not yet finished.
import type { Result } from '../../protocol/class.js';
import { checked, CLASS_FORMAT, growPupil, ROW_BYTES, type Db } from './class-rows.js';

/** Those of one pupil at one card, from all their devices. `at` is when the first was. */
export type StoredSlips = Pick<Result, 'at' | 'hints' | 'wrongCalls'>;

type Place = Pick<Result, 'work' | 'index'>;

export async function findSlips(
  db: Db,
  classId: string,
  pupil: number,
  { work, index }: Place,
): Promise<StoredSlips | undefined> {
  const row = await db
    .selectFrom('slips')
    .select(['format', 'slips'])
    .where('class_id', '=', classId)
    .where('pupil', '=', pupil)
    .where('work', '=', work)
    .where('card', '=', index)
    .executeTakeFirst();
  return row && (JSON.parse(checked(row).slips) as StoredSlips);
}

/** In a locked class. `old` is what the card has had until now. */
export async function putSlips(
  db: Db,
  classId: string,
  pupil: number,
  { work, index }: Place,
  { old, now }: { old: StoredSlips | undefined; now: StoredSlips },
): Promise<void> {
  const row = { format: CLASS_FORMAT, slips: JSON.stringify(now) };
  await db
    .insertInto('slips')
    .values({ class_id: classId, pupil, work, card: index, ...row })
    .onConflict((conflict) =>
      conflict.columns(['class_id', 'pupil', 'work', 'card']).doUpdateSet(row),
    )
    .execute();
  await growPupil(db, classId, pupil, bytesOf(now) - (old ? bytesOf(old) : 0));
}

function bytesOf(slips: StoredSlips): number {
  return ROW_BYTES + JSON.stringify(slips).length;
}
