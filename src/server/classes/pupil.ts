// All that a pass opens (K3, K5).
import type { Assignment, Result } from '../../protocol/class.js';
import { RefusalError } from '../base/refusal.js';
import { hasHomework, homeworkOf, newestHomework } from '../store/class-homework.js';
import { partyOn } from '../store/class-parties.js';
import { addResults, findResult, replaceResult, resultsOf } from '../store/class-results.js';
import { lockClass } from '../store/classes.js';
import { growthOf, pupilFor } from './access.js';
import type { Handler } from './context.js';
import { resultOfTry } from './tries.js';

const SHOWN = { unfinished: 20, finished: 3 };

export const inbox: Handler<'inbox'> = async ({ pass }, { db }) => {
  const { classId, number, look } = await pupilFor(db, pass);
  const ids = [
    ...(await newestHomework(db, classId, number, 'unfinished', SHOWN.unfinished)),
    ...(await newestHomework(db, classId, number, 'finished', SHOWN.finished)),
  ];
  const results = await resultsOf(db, classId, number, ids);
  const homework = (await homeworkOf(db, classId, ids)).reverse().map((stored): Assignment => {
    const { id, topic, set, setAt, due, cards } = stored;
    const done = cards.map((_, i) => {
      const found = results.find(({ work, index }) => work === id && index === i);
      return found ? { result: found.result, late: found.late } : null;
    });
    return { id, topic, set, setAt, due, cards: cards.map(({ card }) => card), done };
  });
  const party = (await partyOn(db, classId))?.code ?? null;
  return { class: classId, number, look, homework, party };
};

export const result: Handler<'result'> = async ({ pass, ...given }, context) => {
  const { classId, number } = await pupilFor(context.db, pass);
  const [homework] = await homeworkOf(context.db, classId, [given.homework]);
  if (!homework || !(await hasHomework(context.db, classId, number, homework.id))) {
    throw new RefusalError('no-such-homework');
  }
  const { result, late } = await context.write(async (db) => {
    const own = await lockClass(db, 'id', classId);
    // The pass may have been replaced or erased meanwhile, or imported into another class.
    const pupil = await pupilFor(db, pass);
    if (!own || pupil.classId !== classId) throw new RefusalError('unavailable');
    const stored = await findResult(db, classId, number, {
      work: homework.id,
      index: given.index,
    });
    const judged = { ...resultOfTry(given, homework, Date.now()), pupil: number };
    if (stored && !cameBefore(judged, stored)) return stored;
    await (stored ? replaceResult(db, classId, judged) : addResults(db, classId, [judged]));
    await context.countBytes(await growthOf(db, own), 'result');
    return judged;
  });
  return { result, late };
};

/**
 * The first finished try stands (K5), and one from a device that was offline arrives after a later
 * one. The same try, sent again, can seem a little older than it did.
 */
function cameBefore(arriving: Result, stored: Result): boolean {
  const isSame = arriving.duration === stored.duration && arriving.cloth === stored.cloth;
  return !isSame && arriving.at < stored.at;
}
