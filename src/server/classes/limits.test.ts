import { expect, test } from 'vitest';
import { exported, newProof, open } from '../../../test/support/class-teacher.js';
import {
  askClass,
  fillClass,
  makeClass,
  newPass,
  sendTry,
  setHomework,
  tryAt,
} from '../../../test/support/class.js';
import { begin, HOUR, MINUTE } from '../../../test/support/class-in-folder.js';
import { post } from '../../../test/support/client.js';
import { builtInDeck } from '../../cards/built-in.js';
import { addResults } from '../store/class-results.js';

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
    const reasons = await Promise.all(Array.from({ length: count }, () => refusal('inbox', body)));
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
  while (!(await assign({ id: `h${set.length}` }))) set.push({ ...homework, id: `h${set.length}` });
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
  expect(await refusal('edit', { proof, version: 0, list: 'a'.repeat(200_001) })).toBe('too-large');
  expect(await refusal('restore', { proof, results: Array(300_000).fill({}) })).toBe('too-large');
  expect(await refusal('open', { proof, protocol: 99 })).toBe('outdated');
  const foreign = await post(url, 'api/class/open', { proof }, { origin: 'https://example.org' });
  expect([foreign.status, errors]).toEqual([403, []]);
});
