// The queries of a class's pupils.
import type { Idea } from '../../cards/ideas.js';
import type { Handicap } from '../../match/setup.js';
import type { Pupil, PupilSummary } from '../../protocol/class.js';
import type { Look } from '../../protocol/face.js';
import { standingsOf } from '../../reports/record.js';
import { grow, ROW_BYTES, type Db } from './class-rows.js';
import { retire } from './classes.js';

/** With room for the cards of their standings. */
const PUPIL_BYTES = 2_000;

export interface StoredPupil extends Pupil {
  readonly classId: string;
  /** The hash of the pass. */
  readonly pass: string;
  /** How many cards count toward their limit. */
  readonly places: number;
}

/** One of the cards in `pupils.recent`. */
export interface RecentCard {
  readonly at: number;
  readonly ideas: readonly Idea[];
  readonly isAlone: boolean;
}

const COLUMNS = ['class_id', 'number', 'pass', 'look', 'handicap', 'places'] as const;

export async function findPupil(db: Db, pass: string): Promise<StoredPupil | undefined> {
  const pupils = db.selectFrom('pupils').select(COLUMNS);
  const row = await pupils.where('pass', '=', pass).executeTakeFirst();
  return row && { ...pupilOf(row), classId: row.class_id, pass, places: row.places };
}

/** By number. */
export async function pupilsOf(db: Db, classId: string): Promise<StoredPupil[]> {
  const pupils = db.selectFrom('pupils').select(COLUMNS).where('class_id', '=', classId);
  const rows = await pupils.orderBy('number').execute();
  return rows.map((row) => ({ ...pupilOf(row), classId, pass: row.pass, places: row.places }));
}

/** By number. */
export async function pupilSummaries(db: Db, classId: string): Promise<PupilSummary[]> {
  const rows = await db
    .selectFrom('pupils')
    .select(['number', 'look', 'handicap', 'tried', 'built', 'recent'])
    .where('class_id', '=', classId)
    .orderBy('number')
    .execute();
  return rows.map((row) => ({
    ...pupilOf(row),
    tried: row.tried,
    built: row.built,
    standings: standingsOf(JSON.parse(row.recent) as RecentCard[]),
  }));
}

/** Gives `false` if the pass is taken. */
export async function addPupil(db: Db, pupil: Omit<StoredPupil, 'places'>): Promise<boolean> {
  const { classId, number, pass, look, handicap } = pupil;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('pupils')
    .values({
      class_id: classId,
      number,
      pass,
      look: JSON.stringify(look),
      handicap: JSON.stringify(handicap),
      places: 0,
      tried: 0,
      built: 0,
      recent: '[]',
      bytes: PUPIL_BYTES,
    })
    .onConflict((conflict) => conflict.column('pass').doNothing())
    .executeTakeFirst();
  await grow(db, classId, PUPIL_BYTES);
  return numInsertedOrUpdatedRows === 1n;
}

/** Gives the bytes that it takes to remember the old one. */
export async function replacePass(db: Db, pupil: StoredPupil, pass: string): Promise<number> {
  await db.updateTable('pupils').set({ pass }).where('pass', '=', pupil.pass).execute();
  await retire(db, pupil.pass, 'pass-replaced');
  return ROW_BYTES;
}

/** Their results, replays and places in homework go with them. */
export async function deletePupil(db: Db, { classId, pass }: StoredPupil): Promise<void> {
  const { bytes } = await db
    .deleteFrom('pupils')
    .where('pass', '=', pass)
    .returning('bytes')
    .executeTakeFirstOrThrow();
  await grow(db, classId, -bytes);
  await retire(db, pass, 'pass-erased');
}

function pupilOf(row: { number: number; look: string; handicap: string }): Pupil {
  const [look, handicap] = [JSON.parse(row.look) as Look, JSON.parse(row.handicap) as Handicap];
  return { number: row.number, look, handicap };
}
