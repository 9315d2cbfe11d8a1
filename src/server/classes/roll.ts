// Making, opening, editing and erasing a class (K1, K8).
import { CLASS_LIMITS } from '../../protocol/class.js';
import { RefusalError } from '../base/refusal.js';
import { hashOf, newSecret } from '../base/secret.js';
import { hasSeated } from '../kinds/party/pupils.js';
import { homeworkEntries, progressOf } from '../store/class-homework.js';
import { deleteParties, partiesOf } from '../store/class-parties.js';
import {
  addPupil,
  deletePupil,
  findPupil,
  pupilsOf,
  pupilSummaries,
  replacePass,
} from '../store/class-pupils.js';
import { grow, ROW_BYTES, type Db } from '../store/class-rows.js';
import {
  addClass,
  deleteClass,
  findClass,
  listOf,
  lockClass,
  putList,
  retire,
  updateClass,
  type StoredClass,
} from '../store/classes.js';
import { classOrImport, growthOf, lockedClassFor, numbered } from './access.js';
import type { Handler } from './context.js';
import { catchUp } from './homework.js';
import { tellParties } from './party.js';
import type { Body } from './schema.js';
import { CLASS_LIFE } from './sweeper.js';

const ID_LENGTH = 12;
/** An edit that is sent again is known, unless so many have been made since. */
const EDITS_KEPT = 10;

export const create: Handler<'create'> = async ({ proof, list, pupils, importing }, context) => {
  const id = newSecret().slice(0, ID_LENGTH);
  const answer = await context.write(async (db) => {
    const isNew = await addClass(db, { id, proof: hashOf(proof), isImporting: importing === true });
    const made = await classOrImport(db, proof);
    if (!isNew) return { id: made.id };
    await context.countClass();
    await putList(db, id, { list, edits: [] });
    await grow(db, id, list.length);
    await updateClass(db, id, { lastPupil: await enrol(db, made, pupils) });
    await context.countBytes(made.bytes + (await growthOf(db, made)), 'class');
    return { id };
  });
  if (answer.id === id) context.log.info({ class: id }, 'class created');
  return answer;
};

export const open: Handler<'open'> = ({ proof }, { write }) =>
  write(async (db) => {
    const { id, version, lastPupil } = await lockedClassFor(db, proof);
    const keptUntil = Date.now() + CLASS_LIFE;
    await updateClass(db, id);
    const { list } = await listOf(db, id);
    const progress = await progressOf(db, id);
    const homework = (await homeworkEntries(db, id))
      .map((entry) => ({ ...entry, progress: progress.get(entry.id) ?? [] }))
      .reverse();
    const pupils = await pupilSummaries(db, id);
    return { id, list, version, lastPupil, keptUntil, pupils, homework };
  });

export const edit: Handler<'edit'> = async ({ proof, ...change }, context) => {
  const { version, list, add = [], erase = [], passes = [], nextProof = proof } = change;
  const mark = hashOf(JSON.stringify(change));
  const { id, rooms } = await context.write(async (db) => {
    // If the key has been replaced, it may have been by this very edit.
    const own =
      (await lockClass(db, 'proof', hashOf(proof))) ??
      (await findClass(db, 'proof', hashOf(nextProof)));
    const before = own ? await listOf(db, own.id) : { list: '', edits: [] as string[] };
    const rooms = own ? await partiesOf(db, own.id) : [];
    if (own && before.edits.includes(mark)) return { id: own.id, rooms };
    const found = await lockedClassFor(db, proof);
    const { id } = found;
    if (version !== found.version) throw new RefusalError('list-changed');

    const erased = new Set(erase);
    const pupils = await pupilsOf(db, id);
    for (const number of erased) await deletePupil(db, numbered(pupils, number));
    if (erased.size > 0) await deleteParties(db, id, (roster) => hasSeated(roster, erased));
    let retired = erased.size * ROW_BYTES;
    for (const { number, pass } of passes) {
      const pupil = numbered(await pupilsOf(db, id), number);
      if (pupil.pass !== hashOf(pass))
        retired += await replacePass(db, pupil, await free(db, pass));
    }
    const lastPupil = await enrol(db, found, add);
    await catchUp(db, id, add);
    if (nextProof !== proof) {
      if (await findClass(db, 'proof', hashOf(nextProof))) {
        throw new RefusalError('bad-message', { message: 'The new key is in use.' });
      }
      await retire(db, found.proof, 'key-replaced');
      retired += ROW_BYTES;
    }
    await putList(db, id, { list, edits: [...before.edits, mark].slice(-EDITS_KEPT) });
    await grow(db, id, list.length - before.list.length);
    await updateClass(db, id, { proof: hashOf(nextProof), version: version + 1, lastPupil });

    // Erasing frees more than it takes, so no limit keeps a teacher from it.
    const growth = retired + (await growthOf(db, found));
    await context.countBytes(growth, add.length > 0 ? 'teaching' : 'result');
    return { id, rooms };
  });
  await tellParties(context, id, rooms);
  // The old list goes too: it has the old names, and an old key reads it.
  context.wipe();
  return {};
};

export const erase: Handler<'erase'> = async ({ proof }, context) => {
  const { write, wipe, log } = context;
  try {
    const { id, rooms } = await write(async (db) => {
      const found = await classOrImport(db, proof, lockClass);
      const rooms = await partiesOf(db, found.id);
      await deleteClass(db, found, 'class-erased');
      return { id: found.id, rooms };
    });
    await tellParties(context, id, rooms);
    log.info({ class: id }, 'class erased');
  } catch (error) {
    const isDone = error instanceof RefusalError && error.refusal.reason === 'class-erased';
    if (!isDone) throw error;
  }
  wipe();
  return {};
};

/** Adds pupils to a locked class, and gives the highest number that it has had. */
async function enrol(
  db: Db,
  { id, lastPupil }: StoredClass,
  newcomers: Body<'create'>['pupils'],
): Promise<number> {
  const all = [...(await pupilsOf(db, id)), ...newcomers];
  if (all.length > CLASS_LIMITS.pupils) throw new RefusalError('too-many-pupils');
  const numbers = newcomers.map(({ number }) => number);
  if (new Set(numbers).size < numbers.length || numbers.some((number) => number <= lastPupil)) {
    throw new RefusalError('bad-message', { message: 'A class gives each number out once.' });
  }
  if (new Set(all.map(({ look }) => `${look.face} ${look.colour}`)).size < all.length) {
    throw new RefusalError('bad-message', { message: 'No two pupils may share a look.' });
  }
  if (new Set(newcomers.map(({ pass }) => pass)).size < newcomers.length) {
    throw new RefusalError('pass-taken');
  }
  for (const { number, look, handicap = {}, pass } of newcomers) {
    const pupil = { classId: id, number, look, handicap, pass: await free(db, pass) };
    if (!(await addPupil(db, pupil))) throw new RefusalError('pass-taken');
  }
  return Math.max(lastPupil, ...numbers);
}

/** The hash of a pass that nobody has. An unfinished import that has it gives way. */
async function free(db: Db, pass: string): Promise<string> {
  const hash = hashOf(pass);
  const holder = await findPupil(db, hash);
  const other = holder && (await lockClass(db, 'id', holder.classId));
  if (other && !other.isImporting) throw new RefusalError('pass-taken');
  if (other) await deleteClass(db, other, 'class-erased');
  return hash;
}
