// All that a pass opens (K3, K5).
import { isDeepStrictEqual } from 'node:util';
import type { Assignment, Result, Try } from '../../protocol/class.js';
import { RefusalError } from '../base/refusal.js';
import {
  hasHomework,
  homeworkOf,
  newestHomework,
  type StoredHomework,
} from '../store/class-homework.js';
import { partyOn } from '../store/class-parties.js';
import {
  addResults,
  findResult,
  findTrace,
  replaceResult,
  resultsOf,
} from '../store/class-results.js';
import type { Db } from '../store/class-rows.js';
import { findSlips, putSlips, type StoredSlips } from '../store/class-slips.js';
import { lockClass } from '../store/classes.js';
import { growthOf, pupilFor } from './access.js';
import type { Context, Handler } from './context.js';
import { joinSlips, withSlips } from './slips.js';
import { readSlips, resultOfTry } from './tries.js';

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
  const { result, late } = await writeAtCard(pass, given, context, async (db, at) => {
    const { classId, number, homework, stored, slips } = at;
    const judged = { ...resultOfTry(given, homework, Date.now()), pupil: number };
    if (stored && !cameBefore(judged, stored)) return stored;
    const whole = withSlips(judged, slips);
    await (stored ? replaceResult(db, classId, whole) : addResults(db, classId, [whole]));
    return whole;
  });
  return { result, late };
};

export const slips: Handler<'slips'> = async ({ pass, ...given }, context) => {
  await writeAtCard(pass, given, context, async (db, at) => {
    const { classId, number, homework, place, stored } = at;
    const joined = joinSlips(at.slips, readSlips(given, homework, Date.now()));
    await putSlips(db, classId, number, place, joined);
    const whole = stored && withSlips(stored, joined);
    if (!whole || isDeepStrictEqual(whole, stored)) return;
    const trace = (await findTrace(db, classId, number, place)) ?? [];
    await replaceResult(db, classId, { ...whole, trace, pupil: number });
  });
  return { noted: true };
};

/** What the store has of one pupil at one card of their homework. */
interface AtCard {
  readonly classId: string;
  readonly number: number;
  readonly homework: StoredHomework;
  readonly place: Pick<Result, 'work' | 'index'>;
  readonly stored: Result | undefined;
  readonly slips: StoredSlips;
}

/** Runs the steps with the class locked, and counts what they add toward the limits. */
async function writeAtCard<T>(
  pass: string,
  given: Pick<Try, 'homework' | 'index'>,
  context: Context,
  steps: (db: Db, at: AtCard) => Promise<T>,
): Promise<T> {
  const { classId, number } = await pupilFor(context.db, pass);
  const [homework] = await homeworkOf(context.db, classId, [given.homework]);
  if (!homework || !(await hasHomework(context.db, classId, number, homework.id))) {
    throw new RefusalError('no-such-homework');
  }
  return context.write(async (db) => {
    const own = await lockClass(db, 'id', classId);
    // The pass may have been replaced or erased meanwhile, or imported into another class.
    const pupil = await pupilFor(db, pass);
    if (!own || pupil.classId !== classId) throw new RefusalError('unavailable');
    const place = { work: homework.id, index: given.index };
    const stored = await findResult(db, classId, number, place);
    const slips = await findSlips(db, classId, number, place);
    const answer = await steps(db, { classId, number, homework, place, stored, slips });
    await context.countBytes(await growthOf(db, own), 'result');
    return answer;
  });
}

/**
 * The first finished try stands (K5), and one from a device that was offline arrives after a later
 * one. The same try, sent again, can seem a little older than it did.
 */
function cameBefore(arriving: Result, stored: Result): boolean {
  const isSame = arriving.duration === stored.duration && arriving.cloth === stored.cloth;
  return !isSame && arriving.at < stored.at;
}
