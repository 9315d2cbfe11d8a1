// Reading pupils' results, and bringing them back from a class's file (K7, K8).
import { setImmediate } from 'node:timers/promises';
import { RESULTS_AT_ONCE } from '../../protocol/class-requests.js';
import { RefusalError } from '../base/refusal.js';
import { hasHomework, homeworkOf } from '../store/class-homework.js';
import { pupilsOf } from '../store/class-pupils.js';
import {
  addResults,
  findTrace,
  replayedResults,
  resultsOf,
  type PupilResult,
} from '../store/class-results.js';
import type { Db } from '../store/class-rows.js';
import { lockClass, updateClass } from '../store/classes.js';
import { classOrImport, growthOf, numbered, pupilOfClass } from './access.js';
import { readCards } from './cards.js';
import type { Handler } from './context.js';
import { setOnce } from './homework.js';
import { readResult } from './tries.js';

export const record: Handler<'record'> = async (body, { db }) => {
  const { classId, number } = await pupilOfClass(db, body);
  return { results: await resultsOf(db, classId, number) };
};

export const replay: Handler<'replay'> = async (body, { db }) => {
  const { classId, number } = await pupilOfClass(db, body);
  const trace = await findTrace(db, classId, number, body);
  if (trace) return { trace };
  throw new RefusalError('no-such-homework', { message: 'The pupil has no such result.' });
};

export const exportResults: Handler<'export'> = async (body, { db }) => {
  const { classId, number } = await pupilOfClass(db, body);
  const found = await replayedResults(db, classId, number, body.from, RESULTS_AT_ONCE + 1);
  const next = found.length > RESULTS_AT_ONCE ? body.from + RESULTS_AT_ONCE : null;
  return { results: found.slice(0, RESULTS_AT_ONCE), next };
};

export const restore: Handler<'restore'> = async ({ proof, done, ...given }, context) => {
  // Only a teacher may have cards solved.
  await classOrImport(context.db, proof);
  const results: PupilResult[] = [];
  for (const result of given.results ?? []) {
    results.push(await readResult(result));
    // Rooms are racing meanwhile.
    await setImmediate();
  }
  const add = (steps: (db: Db, id: string) => Promise<void>): Promise<void> =>
    context.write(async (db) => {
      const found = await classOrImport(db, proof, lockClass);
      await steps(db, found.id);
      const growth = await growthOf(db, found);
      // What is sent again after the end adds nothing.
      if (growth > 0 && !found.isImporting) {
        throw new RefusalError('bad-message', { message: 'The class is not being imported.' });
      }
      await context.countBytes(growth, 'class');
    });

  for (const { pupils, ...homework } of given.homework ?? []) {
    const cards = await readCards(homework.cards, homework.set);
    await add((db, id) => setOnce(db, id, { ...homework, cards }, pupils));
    await setImmediate();
  }
  await add(async (db, id) => {
    await checkPlaces(db, id, results);
    if ((await addResults(db, id, results)) > 0) throw new RefusalError('too-many-results');
  });
  await add((db, id) => updateClass(db, id, done ? { isImporting: false } : {}));
  return {};
};

/** Each result is of a pupil of the class, and one of homework is of a card that they were given. */
async function checkPlaces(db: Db, id: string, results: readonly PupilResult[]): Promise<void> {
  const pupils = await pupilsOf(db, id);
  for (const { pupil } of results) numbered(pupils, pupil);
  const ofHomework = results.filter(({ from }) => from === 'homework');
  const homework = await homeworkOf(db, id, [...new Set(ofHomework.map(({ work }) => work))]);
  for (const { pupil, work, index } of ofHomework) {
    const card = homework.find((one) => one.id === work)?.cards[index];
    if (!card || !(await hasHomework(db, id, pupil, work))) {
      throw new RefusalError('no-such-homework');
    }
  }
}
