// What a key's proof or a pass opens, or why it opens nothing.
import { RefusalError } from '../base/refusal.js';
import { hashOf } from '../base/secret.js';
import { findPupil, pupilsOf, type StoredPupil } from '../store/class-pupils.js';
import type { Db } from '../store/class-rows.js';
import { findClass, lockClass, whyRetired, type StoredClass } from '../store/classes.js';

/** With `lockClass` to find it, the proof holds until the transaction has ended. */
export async function classOrImport(db: Db, proof: string, find = findClass): Promise<StoredClass> {
  const hash = hashOf(proof);
  const found = await find(db, 'proof', hash);
  if (found) return found;
  throw new RefusalError((await whyRetired(db, hash)) ?? 'no-such-class');
}

export async function classFor(db: Db, proof: string, find = findClass): Promise<StoredClass> {
  const found = await classOrImport(db, proof, find);
  if (!found.isImporting) return found;
  throw new RefusalError('no-such-class', { message: 'The import of this class is unfinished.' });
}

export function lockedClassFor(db: Db, proof: string): Promise<StoredClass> {
  return classFor(db, proof, lockClass);
}

export async function pupilFor(db: Db, pass: string): Promise<StoredPupil> {
  const hash = hashOf(pass);
  const pupil = await findPupil(db, hash);
  const own = pupil && (await findClass(db, 'id', pupil.classId));
  if (!pupil || !own) throw new RefusalError((await whyRetired(db, hash)) ?? 'no-such-pass');
  // A device keeps its pass and its results through this, and tries again.
  if (own.isImporting) {
    throw new RefusalError('unavailable', { message: 'The class is being imported.' });
  }
  return pupil;
}

export function numbered(pupils: readonly StoredPupil[], number: number): StoredPupil {
  const pupil = pupils.find((one) => one.number === number);
  if (pupil) return pupil;
  throw new RefusalError('no-such-pupil');
}

/** One of the pupils of a teacher's class. */
export async function pupilOfClass(
  db: Db,
  { proof, pupil }: { proof: string; pupil: number },
): Promise<StoredPupil> {
  const { id } = await classFor(db, proof);
  return numbered(await pupilsOf(db, id), pupil);
}

/** By how many bytes a locked class has grown since it was found. */
export async function growthOf(db: Db, { id, bytes }: StoredClass): Promise<number> {
  return ((await findClass(db, 'id', id))?.bytes ?? 0) - bytes;
}
