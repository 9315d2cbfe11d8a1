import { afterAll, beforeAll, expect, test } from 'vitest';
import { askClass, fillClass, makeClass, sendTry, setHomework } from '../support/class.js';
import { startServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

test('homework goes from the teacher to a pupil and back', async () => {
  const made = await makeClass(server.url);
  const homework = await setHomework(made);
  const [pupil] = made.pupils;
  for (const [i, way] of (
    ['right', 'wrong-then-right', 'mirrored', 'given-up'] as const
  ).entries()) {
    await sendTry(made, pupil, homework, i, way);
  }
  const view = await askClass(server.url, 'open', made);
  expect(view.homework[0].progress[0]).toEqual([1, 4, 3, 0]);
  expect((await askClass(server.url, 'inbox', pupil)).homework[0].done[4]).toBeNull();
});

test('a term can be imported', async () => {
  const made = await fillClass(server.url, { pupils: 5, cards: 60, isComplete: true });
  const { pupils } = await askClass(server.url, 'open', made);
  expect(pupils.map(({ tried }) => tried)).toEqual([60, 60, 60, 60, 60]);
});
