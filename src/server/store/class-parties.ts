// The queries that tie rooms to their class (K6).
import type { Pupil } from '../../protocol/class.js';
import { pupilsOf } from './class-pupils.js';
import { addResults, type PupilResult } from './class-results.js';
import type { Db } from './class-rows.js';
import { findClass, lockClass } from './classes.js';
import type { Roll, StoredRoster } from './shapes.js';

/** A party that was left open is on until nobody has played in it for this long. */
export const PARTY_LINGERS = 2 * 3_600_000;

/** What a room's save does to its class. */
export interface ClassChange {
  readonly id: string;
  /** Only if the party has ended, or the room has gone on from one that had. */
  readonly isOver: boolean | undefined;
  readonly handicaps: readonly Pick<Pupil, 'number' | 'handicap'>[];
  readonly results: readonly PupilResult[];
}

export async function rollOf(db: Db, id: string): Promise<Roll | undefined> {
  // The version is read first, so that a roll is never older than it says.
  const own = await findClass(db, 'id', id);
  const pupils = (await pupilsOf(db, id)).map(({ number, look, handicap, pass }) => {
    return { number, look, handicap, pass };
  });
  return own && { id, version: own.version, key: own.proof, pupils };
}

export async function addParty(db: Db, classId: string, roomId: string): Promise<void> {
  const row = { room_id: roomId, class_id: classId, is_over: 0 };
  await db.insertInto('class_parties').values(row).execute();
}

/** It goes by the wall clock, since a night counts even if the server was switched off. */
export function partyOn(db: Db, id: string): Promise<{ id: string; code: string } | undefined> {
  return db
    .selectFrom('class_parties')
    .innerJoin('rooms', 'rooms.id', 'class_parties.room_id')
    .select(['id', 'code'])
    .where('class_id', '=', id)
    .where('is_over', '=', 0)
    .where('active_at', '>', Date.now() - PARTY_LINGERS)
    .orderBy('active_at', 'desc')
    .executeTakeFirst();
}

/** The ids of all its rooms. */
export async function partiesOf(db: Db, classId: string): Promise<string[]> {
  const parties = db.selectFrom('class_parties').select('room_id').where('class_id', '=', classId);
  return (await parties.execute()).map(({ room_id }) => room_id);
}

/** Deletes the rooms of a locked class whose rosters meet a test. */
export async function deleteParties(
  db: Db,
  classId: string,
  isDoomed: (roster: StoredRoster) => boolean,
): Promise<void> {
  for (const id of await partiesOf(db, classId)) {
    const room = await db
      .selectFrom('rooms')
      .select('roster')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!room || !isDoomed(JSON.parse(room.roster) as StoredRoster)) continue;
    await db.deleteFrom('rooms').where('id', '=', id).execute();
  }
}

/** Comes first in a room's save: an erasing locks the class before its rooms, so all must. */
export async function changeClass(db: Db, roomId: string, change: ClassChange): Promise<void> {
  const { id, isOver, handicaps, results } = change;
  if (isOver === undefined && handicaps.length + results.length === 0) return;
  await lockClass(db, 'id', id);
  for (const { number, handicap } of handicaps) {
    await db
      .updateTable('pupils')
      .set({ handicap: JSON.stringify(handicap) })
      .where('class_id', '=', id)
      .where('number', '=', number)
      .execute();
  }
  await addResults(db, id, results);
  if (isOver === undefined) return;
  const parties = db.updateTable('class_parties').set({ is_over: Number(isOver) });
  await parties.where('room_id', '=', roomId).execute();
}
