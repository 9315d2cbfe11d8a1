import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { serveClasses } from '../class-server.js';
import { askClass, makeClass, newPass, sendTry, setHomework, type TestClass } from '../class.js';
import { newcomer, newProof, open } from '../class-teacher.js';
import type { Database } from '../../../src/server/store/store.js';
import { begin } from './begin.js';

/** Requests that meet, repeat or are refused. */
export function testEdits(connect: () => Database): void {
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
    const { made, proof, refusal } = await begin(connect());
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
    const { url, made, proof, refusal, rows } = await begin(connect());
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

  test.each(['classes', 'homework', 'results'])(
    '%s of a newer format are not misread',
    async (table) => {
      const { store, made, homework, refusal, errors } = await begin(connect());
      await sendTry(made, made.pupils[0], homework, 0);
      await store.classes.write((db) =>
        sql`update ${sql.table(table)} set format = 99`.execute(db),
      );
      expect(await refusal('inbox', made.pupils[0])).toBe('unavailable');
      expect(String(errors)).toContain('newer version');
    },
  );
}
