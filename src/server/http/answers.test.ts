import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Answers } from './answers.js';

/** More than the system's buffers take from a reader who does not read. */
const [PART, PARTS] = [Buffer.alloc(1_000_000, 'x'), 32];
const SIZE = PART.length * PARTS;

async function serve(limits = {}) {
  const answers = new Answers({ bytes: SIZE, patience: 60_000, answers: 10, ...limits });
  const seen = { made: [], asked: 0, done: 0 };
  const server = createServer(({ url }, response) => {
    seen.asked++;
    answers
      .send(url, response, 'text/plain', async function* () {
        seen.made.push(url);
        if (url === '/broken') throw new Error('broken');
        yield* Array(PARTS).fill(PART);
      })
      .catch((error) => response.writeHead(error.status ?? 500).end())
      .finally(() => seen.done++);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const request = (path) =>
    get({ host: '127.0.0.1', port: server.address().port, path, agent: false });
  const ask = async (path) => (await once(request(path), 'response'))[0];
  return { seen, request, ask };
}

test('all who ask for one answer share it, and it is dropped after the last has it', async () => {
  const { seen, ask } = await serve();
  const readers = [await ask('/a'), await ask('/a'), await ask('/a')];
  for (const reader of readers) expect((await buffer(reader)).length).toBe(SIZE);
  await vi.waitUntil(() => seen.done === 3);
  await ask('/a');
  expect(seen.made).toEqual(['/a', '/a']);
});

test('no answer is made while slow readers hold the memory, and only so many wait', async () => {
  const { seen, request, ask } = await serve({ answers: 4 });
  const [first] = [await ask('/a'), await ask('/b')];
  const gone = request('/gone').on('error', () => undefined);
  await vi.waitUntil(() => seen.asked === 3);
  const third = ask('/c');
  await vi.waitUntil(() => seen.asked === 4);
  gone.destroy();
  expect((await ask('/d')).statusCode).toBe(503);
  expect(seen.made).toEqual(['/a', '/b']);
  await buffer(first);
  expect((await buffer(await third)).length).toBe(SIZE);
});

test('a reader who keeps others waiting too long is cut off, and can tell', async () => {
  const { ask } = await serve({ patience: 0 });
  const [first, second, third] = [await ask('/a'), await ask('/b'), await ask('/c')];
  await expect(buffer(first)).rejects.toThrow('aborted');
  for (const reader of [second, third]) expect((await buffer(reader)).length).toBe(SIZE);
});

test('an answer that fails is not kept', async () => {
  const { seen, ask } = await serve();
  expect([(await ask('/broken')).statusCode, (await ask('/broken')).statusCode]).toEqual([
    500, 500,
  ]);
  expect(seen.made).toHaveLength(2);
});
