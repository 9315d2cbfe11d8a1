import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { open, recordOf } from '../../../test/support/class-teacher.js';
import { askClass, makeClass, sendTry, setHomework, tryAt } from '../../../test/support/class.js';
import { begin, DAY, HOUR } from '../../../test/support/class-in-folder.js';
import { hashOf } from '../base/secret.js';
import { startClassSweeper } from './sweeper.js';

test('a pass, a key and what the store has of them open nothing but their own', async () => {
  const { url, made, proof, pupil, homework, refusal, onDisk } = await begin();
  const other = await makeClass(url, 1);
  const own = await setHomework(made, { pupils: [2] });
  await sendTry(made, pupil, homework, 0);
  const answers = await Promise.all([
    refusal('result', { ...other.pupils[0], ...tryAt(homework, 1) }),
    refusal('result', { ...pupil, ...tryAt(own, 0) }),
    refusal('slips', { ...other.pupils[0], ...tryAt(homework, 1), hints: [], calls: [] }),
    refusal('withdraw', { proof: other.proof, id: homework.id }),
    refusal('replay', { proof: other.proof, pupil: 1, work: homework.id, index: 0 }),
  ]);
  expect(answers).toEqual(Array(5).fill('no-such-homework'));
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
  const { url, made, proof, homework, onDisk } = await begin();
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
