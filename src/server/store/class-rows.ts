// What the files of class queries share.
import type { Kysely } from 'kysely';
import { builtInDeck } from '../../cards/built-in.js';
import type { Card } from '../../cards/card.js';
import { SET_NAMES } from '../../rules/kumi.js';
import type { Tables } from './migrations.js';

/** Of every row of a class, and of the JSON in it. */
export const CLASS_FORMAT = 1;

/** About what a row's numbers, keys and index entries take, beside its texts. */
export const ROW_BYTES = 150;

/** The database, or a transaction. The queries that write need one, with their class locked. */
export type Db = Kysely<Tables>;

/** How the queries of classes are run. */
export interface ClassStore {
  readonly db: Db;
  /** Whole or not at all. */
  readonly write: <T>(steps: (db: Db) => Promise<T>) => Promise<T>;
  /** Wipes the copies of deleted rows that the database keeps. */
  readonly wipe: () => void;
}

export function checked<Row extends { format: number }>(row: Row): Row {
  if (row.format <= CLASS_FORMAT) return row;
  throw new Error('the class was saved by a newer version of the game');
}

/** Counts bytes toward a class, or takes them off. */
export async function grow(db: Db, id: string, bytes: number): Promise<void> {
  await db
    .updateTable('classes')
    .set((row) => ({ bytes: row('bytes', '+', bytes) }))
    .where('id', '=', id)
    .execute();
}

/** Like `grow`, and counts toward one pupil too, so that erasing them takes the bytes off. */
export async function growPupil(
  db: Db,
  classId: string,
  pupil: number,
  { bytes, places = 0 }: { bytes: number; places?: number },
): Promise<void> {
  await db
    .updateTable('pupils')
    .set((row) => ({ places: row('places', '+', places), bytes: row('bytes', '+', bytes) }))
    .where('class_id', '=', classId)
    .where('number', '=', pupil)
    .execute();
  await grow(db, classId, bytes);
}

let themes: Promise<Card[]> | undefined;

/** A name that somebody typed could be a pupil's, so only a Theme card's own is kept. */
export async function withoutTypedName(card: Card): Promise<Card> {
  themes ??= Promise.all(SET_NAMES.map(builtInDeck)).then((decks) => decks.flat());
  const isTheme = (await themes).some(
    ({ name, pattern }) => name === card.name && pattern === card.pattern,
  );
  return isTheme && card.ownNumber === undefined ? card : { ...card, name: null };
}
