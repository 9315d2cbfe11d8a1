// The teacher's side of homework (K4).
import { CLASS_LIMITS, type Homework } from '../../protocol/class.js';
import { RefusalError } from '../base/refusal.js';
import { cardsMet } from '../store/class-cards.js';
import {
  addHomework,
  countHomework,
  giveHomework,
  homeworkEntries,
  homeworkOf,
  progressOf,
  withdrawHomework,
  type StoredHomework,
} from '../store/class-homework.js';
import { pupilsOf } from '../store/class-pupils.js';
import type { Db } from '../store/class-rows.js';
import { classFor, growthOf, lockedClassFor, numbered } from './access.js';
import { readCards } from './cards.js';
import type { Handler } from './context.js';

/** For so long, homework with no due date goes to newcomers too. */
const UNDATED_LASTS = 7 * 86_400_000;

export const assign: Handler<'assign'> = async ({ proof, pupils, ...given }, context) => {
  // Only a teacher may have cards solved.
  await classFor(context.db, proof);
  const cards = await readCards(given.cards, given.set);
  await context.write(async (db) => {
    const found = await lockedClassFor(db, proof);
    const homework = { ...given, cards, setAt: Date.now(), forAll: !pupils, withdrawn: false };
    await setOnce(db, found.id, homework, pupils);
    await context.countBytes(await growthOf(db, found), 'teaching');
  });
  return {};
};

export const withdraw: Handler<'withdraw'> = ({ proof, id }, { write }) =>
  write(async (db) => {
    const found = await lockedClassFor(db, proof);
    if (!(await withdrawHomework(db, found.id, id))) throw new RefusalError('no-such-homework');
    return {};
  });

export const homework: Handler<'homework'> = async ({ proof }, { db }) => {
  const { id } = await classFor(db, proof);
  const all = await homeworkOf(db, id);
  const progress = await progressOf(db, id);
  const whole = (stored: StoredHomework): Homework => ({
    ...stored,
    cards: stored.cards.map(({ card }) => card),
    pupils: (progress.get(stored.id) ?? []).map(([pupil]) => pupil),
  });
  return { homework: all.map(whole), met: await cardsMet(db, id, all) };
};

/**
 * Sets homework in a locked class, for these pupils or else for all, unless it has been set. Its
 * cards take their places in each record now, so that no result is turned away for lack of one.
 */
export async function setOnce(
  db: Db,
  classId: string,
  homework: StoredHomework,
  numbers?: readonly number[],
): Promise<void> {
  const { id } = homework;
  if ((await homeworkOf(db, classId, [id])).length > 0) return;
  const count = await countHomework(db, classId);
  if (count >= CLASS_LIMITS.homework) throw new RefusalError('too-much-homework');
  const all = await pupilsOf(db, classId);
  const pupils = numbers ? [...new Set(numbers)].map((number) => numbered(all, number)) : all;
  const cards = homework.cards.length;
  if (pupils.some(({ places }) => places + cards > CLASS_LIMITS.results)) {
    throw new RefusalError('too-many-results');
  }
  await addHomework(db, classId, count, homework);
  for (const { number } of pupils) await giveHomework(db, classId, number, { id, cards });
}

/** Gives new pupils the homework that the whole class still has to do. */
export async function catchUp(
  db: Db,
  classId: string,
  newcomers: readonly { number: number }[],
): Promise<void> {
  if (newcomers.length === 0) return;
  const now = Date.now();
  let places = 0;
  for (const entry of (await homeworkEntries(db, classId)).reverse()) {
    const { forAll, withdrawn, due, setAt, cards } = entry;
    if (!forAll || withdrawn || now > (due?.at ?? setAt + UNDATED_LASTS)) continue;
    if ((places += cards) > CLASS_LIMITS.results) return;
    for (const { number } of newcomers) await giveHomework(db, classId, number, entry);
  }
}
