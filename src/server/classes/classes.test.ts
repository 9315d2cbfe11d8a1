import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { serveClasses } from '../../../test/support/class-server.js';
import {
  exported,
  newcomer,
  newProof,
  open,
  recordOf,
  testClasses,
} from '../../../test/support/class-store.js';
import {
  askClass,
  fillClass,
  makeClass,
  newPass,
  sendTry,
  setHomework,
  tryAt,
} from '../../../test/support/class.js';
import { post, WRONG } from '../../../test/support/client.js';
import { builtInDeck } from '../../cards/built-in.js';
import { ideasOf, IDEAS } from '../../cards/ideas.js';
import { CHAPTERS, chapterCards } from '../../cards/journey.js';
import { MAX_STEPS } from '../../match/trace.js';
import { hashOf } from '../base/secret.js';
import { addResults } from '../store/class-results.js';
import { sqlite } from '../store/sqlite.js';
import { startClassSweeper } from './sweeper.js';

const [MINUTE, HOUR, DAY] = [60_000, 3.6e6, 24 * 3.6e6];
const NOW = Date.UTC(2027, 0, 4, 9);
const DUE = { date: '2027-01-08', at: Date.UTC(2027, 0, 9) - 1 };

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'kumi-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
});

async function begin(env = {}) {
  vi.useFakeTimers({ toFake: ['Date'], now: NOW });
  onTestFinished(() => void vi.useRealTimers());
  const server = await serveClasses(sqlite(folder), env);
  const made = await makeClass(server.url);
  const homework = await setHomework(made, { due: DUE });
  const assign = (more) =>
    server.refusal('assign', {
      proof: made.proof,
      topic: { kind: 'own' },
      due: null,
      ...homework,
      id: newPass(),
      ...more,
    });
  return { ...server, made, proof: made.proof, pupil: made.pupils[0], homework, assign };
}

const onDisk = () =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();

describe('on SQLite', () => testClasses(() => sqlite(folder)));

describe('secrets', () => {
  test('a pass, a key and what the store has of them open nothing but their own', async () => {
    const { url, made, proof, pupil, homework, refusal } = await begin();
    const other = await makeClass(url, 1);
    const own = await setHomework(made, { pupils: [2] });
    await sendTry(made, pupil, homework, 0);
    const answers = await Promise.all([
      refusal('result', { ...other.pupils[0], ...tryAt(homework, 1) }),
      refusal('result', { ...pupil, ...tryAt(own, 0) }),
      refusal('withdraw', { proof: other.proof, id: homework.id }),
      refusal('replay', { proof: other.proof, pupil: 1, work: homework.id, index: 0 }),
    ]);
    expect(answers).toEqual(Array(4).fill('no-such-homework'));
    expect(await refusal('record', { proof: other.proof, pupil: 2 })).toBe('no-such-pupil');
    expect(await recordOf(other, 1)).toEqual([]);
    expect((await askClass(url, 'inbox', made.pupils[2])).homework).toMatchObject([
      { done: Array(5).fill(null) },
    ]);
    const stored = Buffer.from(hashOf(proof), 'base64url').toString('hex');
    expect(await refusal('open', { proof: stored })).toBe('no-such-class');
    for (const wrong of [
      pupil,
      { proof: pupil.pass },
      { proof: hashOf(proof) },
      { proof: made.id },
    ]) {
      expect(await refusal('open', wrong)).toBe('bad-message');
    }
    expect(await refusal('inbox', { pass: hashOf(pupil.pass) })).toBe('bad-message');
    for (const secret of [proof, pupil.pass]) expect(onDisk()).not.toContain(secret);
  });

  test("an old list, an erased pupil and an erased class leave SQLite's files", async () => {
    const { url, made, proof, homework } = await begin();
    await sendTry(made, made.pupils[1], homework, 0, 'right', { duration: 7_654_321 });
    const list = (await open(made)).list.slice(5_000, 5_040);
    const left = () => [list, '7654321', made.id].filter((text) => onDisk().includes(text));
    expect(left()).toHaveLength(3);
    await askClass(url, 'edit', { proof, version: 0, list: 'aa', erase: [2] });
    expect(left()).toEqual([made.id]);
    await askClass(url, 'erase', { proof });
    expect(left()).toEqual([]);
  });

  test('the sweep comes each hour, and goes on past a class that it cannot erase', async () => {
    const { url, store, clock, made, rows } = await begin();
    await makeClass(url);
    const log = { info: vi.fn(), error: vi.fn() };
    onTestFinished(await startClassSweeper({ store, clock, log }));
    await store.classes.write((db) =>
      sql`update classes set format = 9 where id = ${made.id}`.execute(db),
    );
    await store.addUptime(0, 401 * DAY);
    await clock.advance(HOUR);
    await vi.waitFor(
      () => expect([log.info, log.error].map((one) => one.mock.calls.length)).toEqual([1, 1]),
      60_000,
    );
    expect((await rows()).classes).toMatchObject([{ id: made.id }]);
  });
});

describe('homework', () => {
  test.each(IDEAS)("the journey's cards of %s are kept as they are", async (idea) => {
    const { url, made, pupil } = await begin();
    const [{ cards }, { set }] = [await chapterCards(idea), CHAPTERS[idea]];
    const homework = await setHomework(made, { cards, set });
    expect((await askClass(url, 'inbox', pupil)).homework[0].cards).toEqual(cards);
    await sendTry(made, pupil, homework, 0);
    expect((await recordOf(made, 1))[0]).toMatchObject({
      result: 'correct',
      ideas: ideasOf(cards[0], set),
    });
  });

  test('cards are graded again, and nothing typed is kept', async () => {
    const { url, made, pupil, homework } = await begin();
    const [a, b, c, d] = homework.cards;
    const cards = [
      { ...a, level: 'hard', note: 'Zoe' },
      { ...b, name: 'Zoe' },
      { ...c, ownNumber: 7 },
      { ...d, name: a.name },
    ];
    await setHomework(made, { cards, topic: { kind: 'own', title: 'Zoe' } });
    expect((await askClass(url, 'inbox', pupil)).homework[0].cards).toEqual([
      a,
      { ...b, name: null },
      { ...c, name: null, ownNumber: 7 },
      { ...d, name: null },
    ]);
    expect(onDisk()).not.toMatch(/"Zoe"/);
  });

  test('cards that no screen could show or no pupil could build are all named', async () => {
    const { url, proof, homework, assign } = await begin();
    const [good] = homework.cards;
    const [mystery] = (await chapterCards('mystery')).cards;
    const cards = [
      good,
      { ...good, pattern: 'MM' },
      { ...good, pattern: 'Zoe' },
      { ...good, kind: 'expert' },
      { ...good, kind: 'mystery' },
      { ...mystery, kind: undefined },
      { ...mystery, face: mystery.pattern },
      { ...mystery, face: mystery.pattern.replace(/\w/g, '?') },
      // The covered halves could be the other way round.
      { ...good, kind: 'mystery', pattern: 'MMMM/Y..C/Y..C/YYCC', face: 'MMMM/?..?/?..?/YYCC' },
    ];
    const body = { proof, ...homework, id: 'bad', topic: { kind: 'own' }, due: null, cards };
    const response = await post(url, 'api/class/assign', body);
    expect(await response.json()).toMatchObject({
      reason: 'bad-card',
      cards: [2, 3, 4, 5, 6, 7, 8, 9],
    });
    expect(await assign({ cards: [good, good] })).toBe('bad-message');
    expect(await assign({ cards: Array(31).fill(good) })).toBe('too-large');
    expect(await assign({ due: { ...DUE, date: '2027-02-30' } })).toBe('bad-message');
    expect(await assign({ id: 'a\0b' })).toBe('bad-message');
    expect(await assign({ pupils: [] })).toBe('bad-message');
    expect(await assign({ pupils: [1, 9] })).toBe('no-such-pupil');
  });

  test('a newcomer gets what the whole class still has to do', async () => {
    const { url, made, proof, homework } = await begin();
    await setHomework(made, { id: 'old' });
    await setHomework(made, { id: 'long', due: { ...DUE, at: NOW + 9 * DAY } });
    vi.setSystemTime(NOW + 2 * DAY);
    await setHomework(made, { id: 'recent' });
    await setHomework(made, { id: 'chosen', pupils: [1, 2, 3] });
    await setHomework(made, { id: 'withdrawn' });
    await askClass(url, 'withdraw', { proof, id: 'withdrawn' });
    vi.setSystemTime(NOW + 8 * DAY);
    const late = newcomer(4);
    await askClass(url, 'edit', { proof, version: 0, list: 'aa', add: [late] });
    const theirs = (await open(made)).homework.filter(({ progress }) => progress.length === 4);
    expect(theirs.map(({ id }) => id)).toEqual(['recent', 'long']);
    await sendTry(made, late, { ...homework, id: 'long' }, 0);
  });
});

describe('a try', () => {
  test('is judged again, and ends at its first right call', async () => {
    const { url, made, proof, pupil } = await begin();
    const homework = await setHomework(made, { cards: (await chapterCards('mirrors')).cards });
    const { calls, trace } = tryAt(homework, 0, 'mirrored');
    const after = { time: 99_000, layout: WRONG };
    await sendTry(made, pupil, homework, 0, 'right', {
      calls: [...calls, after],
      trace: [...trace, after],
    });
    await sendTry(made, pupil, homework, 1, 'given-up', {
      calls: [after],
      result: 'correct',
      hints: 2,
    });
    expect(await recordOf(made, 1)).toMatchObject([
      {
        result: 'correct',
        time: calls[1].time,
        wrongCalls: [{ verdict: 'mirrored' }],
        cloth: calls[1].layout,
      },
      {
        result: 'gave-up',
        time: null,
        wrongCalls: [{ verdict: 'wrong-shape' }],
        hints: 2,
        cloth: tryAt(homework, 1, 'given-up').trace[3].layout,
      },
    ]);
    expect(await askClass(url, 'replay', { proof, pupil: 1, work: homework.id, index: 0 })).toEqual(
      { trace },
    );
  });

  test('is dated by its age, between the setting and now, and counts late or withdrawn', async () => {
    const { url, made, proof, pupil, homework } = await begin();
    const now = DUE.at + DAY;
    vi.setSystemTime(now);
    await askClass(url, 'withdraw', { proof, id: homework.id });
    for (const [i, age] of [99 * DAY, DAY, DAY - 1, -DAY].entries()) {
      await sendTry(made, pupil, homework, i, 'right', { age });
    }
    expect((await recordOf(made, 1)).map(({ at, late }) => [at, late])).toEqual([
      [NOW, false],
      [DUE.at, false],
      [DUE.at + 1, true],
      [now, true],
    ]);
    expect((await open(made)).homework[0].progress[0]).toEqual([1, 4, 4, 2]);
  });

  test('that is very long or oddly timed is kept, and can be imported again', async () => {
    const { made, proof, pupil, homework, refusal } = await begin();
    const wrong = Array.from({ length: 200 }, (_, i) => ({
      time: i % 2 ? -i : i + 0.5,
      layout: WRONG,
    }));
    const calls = [...wrong, { ...tryAt(homework, 0).calls[0], time: 1e300 }];
    await sendTry(made, pupil, homework, 0, 'right', { calls, trace: wrong, duration: -1 });
    const { results } = await exported(made);
    const [{ result, wrongCalls, trace, duration }] = results;
    expect([result, wrongCalls.length, duration]).toEqual(['correct', 49, DAY]);
    expect(trace.length).toBeLessThanOrEqual(MAX_STEPS + 1);
    expect(trace).toEqual(trace.toSorted((a, b) => a.time - b.time));
    expect(await refusal('restore', { proof, results })).toBeNull();
  });

  test.each([
    { index: 5 },
    { trace: [{ time: 1, layout: 'Zoe' }] },
    { calls: [{ time: 1, layout: 'MC:a1-b1' }] },
  ])('with %j is refused', async (fault) => {
    const { pupil, homework, refusal } = await begin();
    expect(await refusal('result', { ...pupil, ...tryAt(homework, 0), ...fault })).toBe(
      'bad-message',
    );
  });

  test('from a file is checked as well', async () => {
    const { url, made, pupil, homework, refusal } = await begin();
    await sendTry(made, pupil, homework, 0, 'wrong-then-right');
    const file = await exported(made);
    const [good] = file.results;
    const copy = await makeClass(url, 4, { importing: true });
    const { proof } = copy;
    await askClass(url, 'restore', { proof, homework: file.homework });
    const faults = [
      ['bad-card', { card: { ...good.card, pattern: 'MMM' } }],
      ['bad-message', { cloth: 'Zoe' }],
      ['bad-message', { time: null }],
      ['too-large', { at: 9e15 }],
      ['too-large', { trace: Array(200).fill(good.trace[0]) }],
      ['no-such-pupil', { pupil: 5 }],
      ['no-such-homework', { pupil: 4 }],
      ['no-such-homework', { index: 5 }],
    ];
    const reasons = [];
    for (const [, fault] of faults)
      reasons.push(await refusal('restore', { proof, results: [{ ...good, ...fault }] }));
    expect(reasons).toEqual(faults.map(([reason]) => reason));
    const wrongCalls = [{ ...good.wrongCalls[0], verdict: 'Zoe' }];
    await askClass(url, 'restore', {
      proof,
      results: [{ ...good, ideas: ['Zoe'], wrongCalls }],
      done: true,
    });
    expect((await exported(copy)).results).toEqual([good]);
  });
});

describe('limits', () => {
  test('a full record refuses new homework and parties, and never work that was set', async () => {
    const { url, store, made, proof, pupil, homework, assign } = await begin();
    const cards = (await builtInDeck('classic')).slice(0, 30);
    for (let i = 0; i < 66; i++) await setHomework(made, { cards, pupils: [1] });
    await askClass(url, 'withdraw', { proof, id: homework.id });
    expect(await assign({ cards: cards.slice(0, 16) })).toBe('too-many-results');
    expect(await assign({ cards: cards.slice(0, 15) })).toBeNull();
    await sendTry(made, pupil, homework, 0);
    const round = (await exported(made)).results.map((one) => ({
      ...one,
      from: 'party',
      work: 'party',
    }));
    expect(await store.classes.write((db) => addResults(db, made.id, round))).toBe(1);
    expect(await assign({ pupils: [2] })).toBeNull();
  });

  test('a class holds 1,000 homeworks', async () => {
    const { url, made, refusal } = await begin();
    const [model] = (await exported(made)).homework;
    const { proof } = await makeClass(url, 1, { importing: true });
    const reasons = [];
    for (let from = 0; from <= 1_000; from += 50) {
      const homework = Array.from({ length: 50 }, (_, i) => ({
        ...model,
        id: `h${from + i}`,
        pupils: [],
      }));
      reasons.push(await refusal('restore', { proof, homework }));
    }
    expect(reasons).toEqual([...Array(20).fill(null), 'too-much-homework']);
  });

  test("right passes and keys are counted apart from their address's wrong ones", async () => {
    const { made, proof, pupil, homework, refusal, clock } = await begin({
      KUMI_REQUESTS_PER_MINUTE: '5',
    });
    const many = async (count, body) => {
      const reasons = await Promise.all(
        Array.from({ length: count }, () => refusal('inbox', body)),
      );
      return reasons.filter((reason) => reason !== 'too-fast').length;
    };
    await clock.advance(MINUTE);
    expect(await many(20, pupil)).toBe(20);
    expect(await many(20, { pass: newPass() })).toBe(5);
    await sendTry(made, made.pupils[1], homework, 0);
    expect(await refusal('edit', { proof, version: 0, list: 'a'.repeat(40_000) })).toBeNull();
    expect(await refusal('create', { proof: newProof(), list: 'aa', pupils: [] })).toBe('too-fast');
    expect(await many(120, pupil)).toBe(100);
  });

  test('an address makes so many classes a day, and one that is sent again is not counted', async () => {
    const { url, proof, refusal, clock } = await begin({ KUMI_CLASSES_PER_DAY: '2' });
    expect(await refusal('create', { proof, list: 'aa', pupils: [] })).toBeNull();
    await makeClass(url);
    const body = { proof: newProof(), list: 'aa', pupils: [] };
    const response = await post(url, 'api/class/create', body);
    expect([response.status, await response.json()]).toMatchObject([
      429,
      { reason: 'too-many-classes', retryAfter: 12 * 3_600 },
    ]);
    await clock.advance(12 * HOUR);
    expect(await refusal('create', body)).toBeNull();
  });

  /** Makes classes of 100 kB, and then smaller ones, until none fits. */
  async function fill(refusal) {
    let reason;
    for (const length of [100_000, 10_000, 2]) {
      do
        reason = await refusal('create', {
          proof: newProof(),
          list: 'a'.repeat(length),
          pupils: [],
        });
      while (!reason);
    }
    return reason;
  }

  test('an address writes so much a day, and can still read, erase and send again', async () => {
    const { url, made, proof, pupil, homework, refusal, clock, rows } = await begin({
      KUMI_CLASS_MB_PER_DAY: '1',
    });
    await sendTry(made, pupil, homework, 0);
    expect(await fill(refusal)).toBe('too-fast');
    expect(JSON.stringify(await rows()).length).toBeLessThan(1e6);
    const next = { ...pupil, ...tryAt(homework, 1) };
    expect(await refusal('result', next)).toBe('too-fast');
    await sendTry(made, pupil, homework, 0);
    await askClass(url, 'edit', { proof, version: 0, list: (await open(made)).list, erase: [3] });
    await clock.advance(5 * MINUTE);
    expect(await refusal('result', next)).toBeNull();
  });

  test('as the server fills, new classes stop, then new homework, and results last', async () => {
    const { url, made, pupil, homework, refusal, assign } = await begin({
      KUMI_MAX_CLASSES_MB: '1',
    });
    const [spare, importing] = [
      await fillClass(url, { pupils: 3, cards: 100 }),
      await makeClass(url, 3, { importing: true }),
    ];
    expect(await fill(refusal)).toBe('server-full');
    const file = await exported(made);
    expect(await refusal('restore', { proof: importing.proof, homework: file.homework })).toBe(
      'server-full',
    );
    const set = [];
    while (!(await assign({ id: `h${set.length}` })))
      set.push({ ...homework, id: `h${set.length}` });
    const tries = set.flatMap((one) => one.cards.map((_, i) => ({ ...pupil, ...tryAt(one, i) })));
    let sent = 0;
    while (!(await refusal('result', tries[sent]))) sent++;
    expect(Math.min(set.length, sent)).toBeGreaterThan(40);
    expect(await refusal('result', tries[sent])).toBe('server-full');
    await askClass(url, 'erase', spare);
    expect(await refusal('result', tries[sent])).toBeNull();
  });

  test('what the store could not do counts toward no limit', async () => {
    const { store, refusal } = await begin({
      KUMI_CLASSES_PER_DAY: '2',
      KUMI_REQUESTS_PER_MINUTE: '2',
    });
    const rename = (from, to) =>
      store.classes.write((db) => db.schema.alterTable(from).renameTo(to).execute());
    const body = { proof: newProof(), list: 'aa', pupils: [] };
    await rename('class_lists', 'away');
    for (let i = 0; i < 4; i++) expect(await refusal('create', body)).toBe('unavailable');
    await rename('away', 'class_lists');
    expect(await refusal('create', body)).toBeNull();
  });

  test('a body that is too large, or from another site, is refused', async () => {
    const { url, proof, pupil, refusal, errors } = await begin();
    expect(await refusal('inbox', { ...pupil, more: 'a'.repeat(5_000) })).toBe('too-large');
    expect(await refusal('edit', { proof, version: 0, list: 'a'.repeat(200_001) })).toBe(
      'too-large',
    );
    expect(await refusal('restore', { proof, results: Array(300_000).fill({}) })).toBe('too-large');
    expect(await refusal('open', { proof, protocol: 99 })).toBe('outdated');
    const foreign = await post(url, 'api/class/open', { proof }, { origin: 'https://example.org' });
    expect([foreign.status, errors]).toEqual([403, []]);
  });
});
