// The queries of a class's homework.
import type { Card } from '../../cards/card.js';
import type { Idea } from '../../cards/ideas.js';
import type {
  Homework,
  HomeworkHead,
  HomeworkProgress,
  HomeworkSummary,
} from '../../protocol/class.js';
import { checked, CLASS_FORMAT, grow, growPupil, ROW_BYTES, type Db } from './class-rows.js';

export interface NeedingCard {
  readonly card: Card;
  readonly ideas: readonly Idea[];
}

type Head = Omit<HomeworkHead, 'id'> & Pick<Homework, 'forAll'>;

export interface StoredHomework extends Omit<Homework, 'cards' | 'pupils'> {
  readonly cards: readonly NeedingCard[];
}

/** A homework without its cards or pupils. */
export type HomeworkEntry = Omit<HomeworkSummary, 'progress'>;

const ENTRY = ['id', 'format', 'withdrawn', 'size', 'head'] as const;

/** The oldest first. */
export async function homeworkEntries(db: Db, classId: string): Promise<HomeworkEntry[]> {
  const all = db.selectFrom('homework').select(ENTRY).where('class_id', '=', classId);
  return (await all.orderBy('seq').execute()).map(entryOf);
}

/** The oldest first: those with these ids, or else all. */
export async function homeworkOf(
  db: Db,
  classId: string,
  ids?: readonly string[],
): Promise<StoredHomework[]> {
  if (ids?.length === 0) return [];
  const all = db
    .selectFrom('homework')
    .select([...ENTRY, 'cards'])
    .where('class_id', '=', classId);
  const rows = await (ids ? all.where('id', 'in', ids) : all).orderBy('seq').execute();
  return rows.map((row) => ({ ...entryOf(row), cards: JSON.parse(row.cards) as NeedingCard[] }));
}

/** By the homework's id, and then by number. */
export async function progressOf(
  db: Db,
  classId: string,
): Promise<Map<string, HomeworkProgress[]>> {
  const rows = await db
    .selectFrom('assignments')
    .select(['homework', 'pupil', 'done', 'built', 'late'])
    .where('class_id', '=', classId)
    .orderBy('pupil')
    .execute();
  const progress = new Map<string, HomeworkProgress[]>();
  for (const { homework, pupil, done, built, late } of rows) {
    const others = progress.get(homework) ?? [];
    others.push([pupil, done, built, late]);
    progress.set(homework, others);
  }
  return progress;
}

/** The ids of a pupil's newest homework that is not withdrawn. */
export async function newestHomework(
  db: Db,
  classId: string,
  pupil: number,
  state: 'finished' | 'unfinished',
  most: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('assignments')
    .innerJoin('homework', (join) =>
      join
        .onRef('homework.class_id', '=', 'assignments.class_id')
        .onRef('homework.id', '=', 'assignments.homework'),
    )
    .select('id')
    .where('assignments.class_id', '=', classId)
    .where('pupil', '=', pupil)
    .where('withdrawn', '=', 0)
    .whereRef('done', state === 'finished' ? '>=' : '<', 'size')
    .orderBy('seq', 'desc')
    .limit(most)
    .execute();
  return rows.map(({ id }) => id);
}

export async function hasHomework(
  db: Db,
  classId: string,
  pupil: number,
  id: string,
): Promise<boolean> {
  const row = await db
    .selectFrom('assignments')
    .select('done')
    .where('class_id', '=', classId)
    .where('pupil', '=', pupil)
    .where('homework', '=', id)
    .executeTakeFirst();
  return row !== undefined;
}

export async function countHomework(db: Db, classId: string): Promise<number> {
  const { count } = await db
    .selectFrom('homework')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('class_id', '=', classId)
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** For nobody yet. `seq` is how many the class has had. */
export async function addHomework(
  db: Db,
  classId: string,
  seq: number,
  homework: StoredHomework,
): Promise<void> {
  const { id, topic, set, setAt, due, forAll, withdrawn } = homework;
  const head = JSON.stringify({ topic, set, setAt, due, forAll } satisfies Head);
  const cards = JSON.stringify(homework.cards);
  const size = homework.cards.length;
  const row = { id, seq, format: CLASS_FORMAT, withdrawn: Number(withdrawn), size, head, cards };
  await db
    .insertInto('homework')
    .values({ class_id: classId, ...row })
    .execute();
  await grow(db, classId, ROW_BYTES + head.length + cards.length);
}

/** Gives a pupil a homework of so many cards, which takes as many of their places. */
export async function giveHomework(
  db: Db,
  classId: string,
  pupil: number,
  { id, cards }: Pick<HomeworkEntry, 'id' | 'cards'>,
): Promise<void> {
  await db
    .insertInto('assignments')
    .values({ class_id: classId, pupil, homework: id, done: 0, built: 0, late: 0 })
    .execute();
  await growPupil(db, classId, pupil, { bytes: ROW_BYTES, places: cards });
}

/** Gives `false` if the class has no such homework. */
export async function withdrawHomework(db: Db, classId: string, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('homework')
    .set({ withdrawn: 1 })
    .where('class_id', '=', classId)
    .where('id', '=', id)
    .executeTakeFirst();
  return numUpdatedRows === 1n;
}

function entryOf(row: {
  id: string;
  format: number;
  withdrawn: number;
  size: number;
  head: string;
}): HomeworkEntry {
  const { id, withdrawn, size, head } = checked(row);
  return { id, ...(JSON.parse(head) as Head), withdrawn: withdrawn === 1, cards: size };
}
