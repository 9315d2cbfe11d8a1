import { expect, test, vi } from 'vitest';
import { bytesOfClasses } from '../../../src/server/store/classes.js';
import { serveClasses } from '../class-server.js';
import {
  askClass,
  fillClass,
  makeClass,
  newPass,
  sendSlips,
  sendTry,
  setHomework,
} from '../class.js';
import { exported, newProof, open } from '../class-teacher.js';
import { DAY, HOUR } from '../class-in-folder.js';
import type { Database } from '../../../src/server/store/store.js';
import { begin } from './begin.js';

/** Replacing, erasing, expiring and importing. */
export function testLifetime(connect: () => Database): void {
  test('keys and passes that work no more say why, for 400 days', async () => {
    const { url, made, proof, refusal, run } = await begin(connect());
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
    const { made, proof, refusal, run, homework } = await begin(connect());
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
}
