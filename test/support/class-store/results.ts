import { expect, test, vi } from 'vitest';
import { builtInDeck } from '../../../src/cards/built-in.js';
import { seededRandom, shuffle } from '../../../src/cards/random.js';
import { isBuiltAlone, standingsOf } from '../../../src/reports/record.js';
import { addResults } from '../../../src/server/store/class-results.js';
import { askClass, fillClass, sendSlips, sendTry, setHomework, tryAt } from '../class.js';
import { exported, open, recordOf } from '../class-teacher.js';
import { DAY, HOUR } from '../class-in-folder.js';
import type { Database } from '../../../src/server/store/store.js';
import { begin } from './begin.js';

/** Which try stands, and what is summed from it. */
export function testResults(connect: () => Database): void {
  test('of two tries at a card the first stands, and tries at other cards all count', async () => {
    const { made, homework } = await begin(connect());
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

  test('of withdrawn homework, the class has met only the cards that were played', async () => {
    const { made, url, proof, homework } = await begin(connect());
    const met = async () => (await askClass(url, 'homework', { proof })).met;
    const patterns = homework.cards.map(({ pattern }) => pattern);
    expect(await met()).toEqual(patterns);
    for (const pupil of made.pupils) await sendTry(made, pupil, homework, 2);
    await askClass(url, 'withdraw', { proof, id: homework.id });
    expect(await met()).toEqual([patterns[2]]);
  });

  test('a try that ended first stands though it arrives last, and the sums follow', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { made, url } = await begin(connect());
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
    const { made, url, proof, homework } = await begin(connect());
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
    const { made, homework } = await begin(connect());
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

  test('the class page agrees with each record, in whatever order results arrived', async () => {
    const { url, store, made } = await begin(connect());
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
    const { url, store, made, proof, homework } = await begin(connect());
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
    const { url, made, proof } = await begin(connect());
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
}
