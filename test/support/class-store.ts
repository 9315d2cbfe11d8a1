import { sql } from 'kysely';
import { afterEach, expect, test, vi } from 'vitest';
import { builtInDeck } from '../../src/cards/built-in.js';
import { seededRandom, shuffle } from '../../src/cards/random.js';
import { defaultLook } from '../../src/protocol/face.js';
import { isBuiltAlone, standingsOf } from '../../src/reports/record.js';
import { addResults } from '../../src/server/store/class-results.js';
import { bytesOfClasses } from '../../src/server/store/classes.js';
import type { Database } from '../../src/server/store/store.js';
import { newKey, proofOf } from '../../src/web/play/classes/key.js';
import { serveClasses } from './class-server.js';
import {
  askClass,
  fillClass,
  makeClass,
  newPass,
  sendSlips,
  sendTry,
  setHomework,
  tryAt,
  type TestClass,
} from './class.js';

const [HOUR, DAY] = [3.6e6, 24 * 3.6e6];

export const newProof = () => proofOf(newKey());
export const newcomer = (number: number) => ({
  number,
  look: defaultLook(number),
  pass: newPass(),
});
export const open = ({ url, proof }: Pick<TestClass, 'url' | 'proof'>) =>
  askClass(url, 'open', { proof });
export const recordOf = async ({ url, proof }: TestClass, pupil: number) =>
  (await askClass(url, 'record', { proof, pupil })).results;

/** All that the teacher's page puts in a class's file. */
export async function exported({ url, proof }: Pick<TestClass, 'url' | 'proof'>) {
  const results = [];
  for (const { number: pupil } of (await open({ url, proof })).pupils) {
    for (let from = 0; from !== null;) {
      const part = await askClass(url, 'export', { proof, pupil, from });
      results.push(...part.results.map((result) => ({ ...result, pupil })));
      from = part.next;
    }
  }
  return { ...(await askClass(url, 'homework', { proof })), results };
}

/** What classes must do on any database. `connect` leads to one that is empty before each test. */
export function testClasses(connect: () => Database): void {
  afterEach(() => void vi.useRealTimers());

  const begin = async (pupils = 3) => {
    const server = await serveClasses(connect());
    const made = await makeClass(server.url, pupils);
    return { ...server, made, proof: made.proof, homework: await setHomework(made) };
  };

  test('whatever is sent several times at once does its work once', async () => {
    const { url, rows, errors } = await serveClasses(connect());
    const thrice = <T>(send: () => Promise<T>) => Promise.all([send(), send(), send()]);
    const [proof, nextProof, pupil] = [newProof(), newProof(), newcomer(1)];
    const ids = await thrice(() => askClass(url, 'create', { proof, list: 'aa', pupils: [pupil] }));
    expect(new Set(ids.map(({ id }) => id)).size).toBe(1);
    const made = { url, proof } as TestClass;
    const [homework] = await thrice(() => setHomework(made, { id: 'one' }));
    await thrice(() => sendTry(made, pupil, homework, 0));
    await thrice(() => askClass(url, 'withdraw', { proof, id: 'one' }));
    const edit = { proof, version: 0, list: 'bb', add: [newcomer(2)], nextProof };
    await thrice(() => askClass(url, 'edit', edit));
    expect(await open({ url, proof: nextProof })).toMatchObject({
      version: 1,
      list: 'bb',
      lastPupil: 2,
      pupils: [{ tried: 1 }, { tried: 0 }],
      homework: [{ withdrawn: true, progress: [[1, 1, 1, 0]] }],
    });
    await thrice(() => askClass(url, 'erase', { proof: nextProof }));
    expect([(await rows()).classes, errors]).toEqual([[], []]);
  });

  test('of several edits of one version one is made, and it is known again after later ones', async () => {
    const { made, proof, refusal } = await begin();
    const edits = ['aa', 'bb', 'cc', 'dd'].map((list) => ({
      proof,
      version: 0,
      list,
      add: [newcomer(4)],
    }));
    const reasons = await Promise.all(edits.map((edit) => refusal('edit', edit)));
    expect(reasons.filter((reason) => reason === 'list-changed')).toHaveLength(3);
    const winner = edits[reasons.indexOf(null)];
    expect((await open(made)).list).toBe(winner.list);
    expect(await refusal('inbox', winner.add[0])).toBeNull();
    expect(await refusal('edit', { proof, version: 1, list: 'ee' })).toBeNull();
    expect(await refusal('edit', winner)).toBeNull();
    expect(await open(made)).toMatchObject({ version: 2, list: 'ee' });
  });

  test('an edit that is refused changes nothing', async () => {
    const { url, made, proof, refusal, rows } = await begin();
    const other = await makeClass(url);
    const before = await rows();
    const faults = [
      ['bad-message', { add: [{ ...newcomer(4), look: made.pupils[1].look }] }],
      ['bad-message', { add: [{ ...newcomer(4), number: 1 }] }],
      ['bad-message', { nextProof: other.proof }],
      ['pass-taken', { add: [{ ...newcomer(4), pass: other.pupils[0].pass }] }],
      ['pass-taken', { passes: [{ number: 2, pass: made.pupils[2].pass }] }],
      ['no-such-pupil', { passes: [{ number: 1, pass: newPass() }] }],
      ['too-many-pupils', { add: Array.from({ length: 99 }, (_, i) => newcomer(i + 4)) }],
    ] as const;
    for (const [reason, change] of faults) {
      expect(await refusal('edit', { proof, version: 0, list: 'aa', erase: [1], ...change })).toBe(
        reason,
      );
    }
    expect(await rows()).toEqual(before);
  });

  test('of two tries at a card the first stands, and tries at other cards all count', async () => {
    const { made, homework } = await begin();
    const [pupil] = made.pupils;
    const answers = await Promise.all(
      [0, 1, 2, 3, 4].flatMap((index) =>
        (['given-up', 'right'] as const).map((way) => sendTry(made, pupil, homework, index, way)),
      ),
    );
    const results = (await recordOf(made, 1)).sort((a, b) => a.index - b.index);
    expect(answers).toEqual(results.flatMap(({ result, late }) => Array(2).fill({ result, late })));
    const built = results.filter(({ result }) => result === 'correct').length;
    const view = await open(made);
    expect(view.pupils[0]).toMatchObject({ tried: 5, built });
    expect(view.homework[0].progress[0]).toEqual([1, 5, built, 0]);
  });

  test('a try that ended first stands though it arrives last, and the sums follow', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { made, url } = await begin();
    const homework = await setHomework(made, {
      due: { date: '2027-01-08', at: Date.now() + HOUR },
    });
    const [pupil] = made.pupils;
    vi.advanceTimersByTime(2 * HOUR);
    const later = () => sendTry(made, pupil, homework, 0, 'right');
    const offline = (age) => sendTry(made, pupil, homework, 0, 'given-up', { age });
    expect(await later()).toEqual({ result: 'correct', late: true });
    const stands = { result: 'gave-up', late: false };
    expect(await offline(1.5 * HOUR)).toEqual(stands);
    const first = await recordOf(made, 1);
    expect([await later(), await offline(1.6 * HOUR)]).toEqual([stands, stands]);
    expect(await recordOf(made, 1)).toEqual(first);
    const view = await open(made);
    const standings = standingsOf([{ ideas: first[0].ideas, isAlone: false }]);
    expect(view.pupils[0]).toMatchObject({ tried: 1, built: 0, standings });
    expect(view.homework[0].progress[0]).toEqual([1, 1, 0, 0]);
    const replay = await askClass(url, 'replay', {
      proof: made.proof,
      pupil: 1,
      work: homework.id,
      index: 0,
    });
    expect(replay.trace).toEqual(tryAt(homework, 0, 'given-up').trace);
  });

  test.each(
    [
      ['slips', 'result'],
      ['result', 'slips'],
      ['slips', 'slips', 'result', 'slips', 'result'],
    ].map((order) => [order]),
  )('K4, K7: slips on one device join a result from another, sent as %j', async (order) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { made, url, proof, homework } = await begin();
    const [pupil] = made.pupils;
    vi.advanceTimersByTime(DAY);
    for (const name of order) {
      if (name === 'slips') await sendSlips(made, pupil, homework, 0, { age: 2 * HOUR });
      else await sendTry(made, pupil, homework, 0, 'right', { age: HOUR });
    }
    const [result, ...others] = await recordOf(made, 1);
    expect([result, others]).toMatchObject([
      { result: 'correct', hints: 1, wrongCalls: [{ time: 0 }], at: Date.now() - HOUR },
      [],
    ]);
    const view = await open(made);
    const standings = standingsOf([{ ideas: result.ideas, isAlone: false }]);
    expect(view.pupils[0]).toMatchObject({ tried: 1, built: 1, standings });
    expect(view.homework[0].progress[0]).toEqual([1, 1, 1, 0]);
    const replay = await askClass(url, 'replay', { proof, pupil: 1, work: homework.id, index: 0 });
    expect(replay.trace).toEqual(tryAt(homework, 0).trace);
  });

  test('K5, K7: slips count once, at their own card, and not after its end', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { made, homework } = await begin();
    const [pupil, other] = made.pupils;
    vi.advanceTimersByTime(DAY);
    const slip = (index, more = {}) => sendSlips(made, pupil, homework, index, more);
    const build = (index, more = {}) => sendTry(made, pupil, homework, index, 'right', more);
    await slip(0);
    await sendTry(made, pupil, homework, 0, 'wrong-then-right', { hints: 1 });
    await build(1, { age: HOUR });
    await slip(1);
    await slip(2);
    await build(2, { age: HOUR });
    await slip(3, { hints: 0, calls: tryAt(homework, 3).calls });
    await sendSlips(made, other, homework, 3);
    await build(3);
    // The device that slipped finishes too, but another has done so before it.
    await slip(4, { age: 2 * HOUR });
    await sendTry(made, pupil, homework, 4, 'given-up');
    await build(4, { age: HOUR });
    const results = (await recordOf(made, 1)).sort((a, b) => a.index - b.index);
    expect(results.map((one) => [one.result, one.hints, one.wrongCalls.length])).toEqual([
      ['correct', 1, 1],
      ...Array(3).fill(['correct', 0, 0]),
      ['correct', 1, 1],
    ]);
  });

  test('keys and passes that work no more say why, for 400 days', async () => {
    const { url, made, proof, refusal, run } = await begin();
    const [replaced, erased, kept] = made.pupils;
    const [nextProof, pass] = [newProof(), newPass()];
    const passes = [{ number: 1, pass }];
    await askClass(url, 'edit', { proof, version: 0, list: 'aa', erase: [2], passes, nextProof });
    const reasons = async () => [
      ...(await Promise.all([proof, nextProof].map((proof) => refusal('open', { proof })))),
      ...(await Promise.all(
        [replaced, erased, kept, { pass }].map((one) => refusal('inbox', one)),
      )),
    ];
    expect(await reasons()).toEqual([
      'key-replaced',
      null,
      'pass-replaced',
      'pass-erased',
      null,
      null,
    ]);
    expect(await refusal('erase', { proof })).toBe('key-replaced');
    await askClass(url, 'erase', { proof: nextProof });
    await run(400 * DAY);
    expect(await reasons()).toEqual([
      'key-replaced',
      'class-erased',
      'pass-replaced',
      ...Array(3).fill('pass-erased'),
    ]);
    await run(2 * DAY);
    expect(await reasons()).toEqual([
      ...Array(2).fill('no-such-class'),
      ...Array(4).fill('no-such-pass'),
    ]);
  });

  test('erasing leaves no row of a pupil or a class, and frees their space', async () => {
    const { url, store, rows } = await serveClasses(connect());
    const other = await fillClass(url, { pupils: 2, cards: 5 });
    const [before, bytes] = [await rows(), await bytesOfClasses(store.classes.db)];
    const made = await fillClass(url, { pupils: 3, cards: 20, isComplete: true });
    const { proof, id } = made;
    const unfinished = await setHomework(made);
    for (const pupil of made.pupils) await sendSlips(made, pupil, unfinished, 0);
    const full = await bytesOfClasses(store.classes.db);
    await askClass(url, 'edit', { proof, version: 0, list: (await open(made)).list, erase: [2] });
    const left = Object.values(await rows())
      .flat()
      .filter(({ class_id }) => class_id === id);
    expect(new Set(left.flatMap((row) => row.pupil ?? row.number ?? []))).toEqual(new Set([1, 3]));
    expect((await exported(made)).homework.map(({ pupils }) => pupils)).toEqual(
      Array(4).fill([1, 3]),
    );
    expect(full - (await bytesOfClasses(store.classes.db))).toBeGreaterThan(15_000);

    await askClass(url, 'erase', { proof });
    const after = await rows();
    expect({ ...after, retired: [] }).toEqual(before);
    expect(after.retired.map(Object.keys)).toEqual(Array(4).fill(['hash', 'reason', 'uptime']));
    expect((await bytesOfClasses(store.classes.db)) - bytes).toBeLessThan(1_000);
    expect((await open(other)).pupils).toHaveLength(2);
  });

  test('a class lasts 400 days of running from its last opening, whatever the date', async () => {
    const { made, proof, refusal, run, homework } = await begin();
    const [pupil] = made.pupils;
    await run(399 * DAY);
    vi.useFakeTimers({ toFake: ['Date'] });
    expect((await open(made)).keptUntil).toBe(Date.now() + 400 * DAY);
    vi.setSystemTime(Date.now() + 5_000 * DAY);
    await run(400 * DAY);
    // A pupil's work does not keep it.
    await sendTry(made, pupil, homework, 0);
    await run(HOUR);
    expect([await refusal('open', { proof }), await refusal('inbox', pupil)]).toEqual([
      'class-expired',
      'pass-erased',
    ]);
  });

  test('an erased class comes back whole from its export, with its passes and numbers', async () => {
    const { url, refusal } = await serveClasses(connect());
    const made = await fillClass(url, { pupils: 3, cards: 70 });
    await askClass(url, 'withdraw', { proof: made.proof, id: 'work-0' });
    await askClass(url, 'edit', { proof: made.proof, version: 0, list: 'aa', erase: [2] });
    const [file, view] = [await exported(made), await open(made)];
    const pupils = made.pupils.filter(({ number }) => number !== 2);
    const proof = newProof();
    const create = { proof, list: 'aa', pupils, importing: true };
    expect(await refusal('create', create)).toBe('pass-taken');
    await askClass(url, 'erase', made);

    await askClass(url, 'create', create);
    const parts = [
      { homework: file.homework },
      ...[0, 50, 100].map((from) => ({ results: file.results.slice(from, from + 50) })),
      { done: true },
    ];
    for (const part of [...parts.flatMap((one) => [one, one]), ...parts]) {
      await askClass(url, 'restore', { proof, ...part });
    }
    expect(await exported({ url, proof })).toEqual(file);
    expect(await open({ url, proof })).toMatchObject({
      pupils: view.pupils,
      homework: view.homework,
      lastPupil: 3,
    });
    expect((await askClass(url, 'inbox', pupils[1])).number).toBe(3);
    const more = { ...file.results[0], from: 'party', work: 'new' };
    expect(await refusal('restore', { proof, results: [more] })).toBe('bad-message');
  });

  test('an unfinished import opens nothing, gives way to another, and goes after a day', async () => {
    const { url, refusal, run, rows } = await serveClasses(connect());
    const { proof, pupils } = await makeClass(url, 2, { importing: true });
    expect([await refusal('open', { proof }), await refusal('inbox', pupils[0])]).toEqual([
      'no-such-class',
      'unavailable',
    ]);
    const second = { proof: newProof(), list: 'aa', pupils: pupils.slice(1), importing: true };
    await askClass(url, 'create', second);
    expect(await refusal('restore', { proof })).toBe('no-such-class');
    await run(23 * HOUR);
    expect(await refusal('restore', second)).toBeNull();
    await run(23 * HOUR);
    expect((await rows()).classes).toHaveLength(1);
    await run(2 * HOUR);
    expect(Object.values(await rows()).flat()).toEqual([]);
  });

  test('the class page agrees with each record, in whatever order results arrived', async () => {
    const { url, store, made } = await begin();
    const { results } = await exported(await fillClass(url, { pupils: 2, cards: 120 }));
    const mixed = shuffle(results, seededRandom('order')).map((one) => ({ ...one, from: 'party' }));
    await store.classes.write((db) => addResults(db, made.id, mixed));
    for (const { number, ...summary } of (await open(made)).pupils.slice(0, 2)) {
      const record = await recordOf(made, number);
      const times = record.map(({ at }) => at);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(summary.standings.mixing.of).toBe(8);
      expect(summary).toMatchObject({
        tried: results.filter(({ pupil }) => pupil === number).length,
        built: record.filter(({ result }) => result === 'correct').length,
        standings: standingsOf(record.map((one) => ({ ...one, isAlone: isBuiltAlone(one) }))),
      });
    }
  });

  test("a party's round is added once, without erased pupils or typed names", async () => {
    const { url, store, made, proof, homework } = await begin();
    await sendTry(made, made.pupils[0], homework, 0);
    const [first] = (await exported(made)).results;
    const card = { ...first.card, name: 'Zoë’s fish' };
    const round = [1, 2, 3].map((pupil) => ({
      ...first,
      from: 'party',
      work: 'party',
      card,
      pupil,
    }));
    await askClass(url, 'edit', { proof, version: 0, list: 'aa', erase: [2] });
    for (const id of [made.id, made.id, 'erased']) {
      await store.classes.write((db) => addResults(db, id, round));
    }
    expect((await open(made)).pupils.map(({ tried }) => tried)).toEqual([2, 1]);
    expect((await recordOf(made, 3))[0].card.name).toBeNull();
    const replay = await askClass(url, 'replay', { proof, pupil: 3, work: 'party', index: 0 });
    expect(replay.trace).toEqual(tryAt(homework, 0).trace);
  });

  test('an inbox has the 20 newest unfinished homeworks and the 3 newest finished', async () => {
    const { url, made, proof } = await begin();
    const [pupil] = made.pupils;
    const cards = (await builtInDeck('classic')).slice(0, 3);
    for (let i = 0; i < 27; i++) {
      const homework = await setHomework(made, { id: `h${i}`, cards });
      for (const index of i < 4 ? [0, 1, 2] : i === 25 ? [1] : [])
        await sendTry(made, pupil, homework, index);
    }
    await askClass(url, 'withdraw', { proof, id: 'h26' });
    await setHomework(made, { pupils: [2] });
    const { homework } = await askClass(url, 'inbox', pupil);
    const newest = Array.from({ length: 20 }, (_, i) => `h${25 - i}`);
    expect(homework.map(({ id }) => id)).toEqual([...newest, 'h3', 'h2', 'h1']);
    expect(homework[0]).toMatchObject({
      cards,
      done: [null, { result: 'correct', late: false }, null],
    });
  });

  test.each(['classes', 'homework', 'results'])(
    '%s of a newer format are not misread',
    async (table) => {
      const { store, made, homework, refusal, errors } = await begin();
      await sendTry(made, made.pupils[0], homework, 0);
      await store.classes.write((db) =>
        sql`update ${sql.table(table)} set format = 99`.execute(db),
      );
      expect(await refusal('inbox', made.pupils[0])).toBe('unavailable');
      expect(String(errors)).toContain('newer version');
    },
  );
}
