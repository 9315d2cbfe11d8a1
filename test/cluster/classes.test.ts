import { expect, onTestFinished, test } from 'vitest';
import { newProof, open } from '../support/class-teacher.js';
import { classRefusal, makeClass, sendTry, setHomework } from '../support/class.js';
import { startCluster } from './cluster.js';

test('any process serves a class, counts a result once, and shares the limits', async () => {
  const { add } = await startCluster(onTestFinished);
  const env = { KUMI_CLASSES_PER_DAY: '1' };
  const [a, b] = await Promise.all([add({ env }), add({ env })]);
  const atA = await makeClass(a.url, 6);
  const atB = { ...atA, url: b.url };
  const another = { proof: newProof(), list: 'aa', pupils: [] };
  expect(await classRefusal(b.url, 'create', another)).toBe('too-many-classes');

  const homework = await setHomework(atB);
  await Promise.all(
    atA.pupils.flatMap((pupil) =>
      homework.cards.flatMap((_, i) => [atA, atB].map((at) => sendTry(at, pupil, homework, i))),
    ),
  );
  await a.kill('SIGKILL');
  const [{ progress }] = (await open(atB)).homework;
  expect(progress).toEqual(atA.pupils.map(({ number }) => [number, 5, 5, 0]));
});
