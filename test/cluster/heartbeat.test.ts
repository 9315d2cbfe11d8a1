import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Heartbeat } from '../../src/server/cluster/heartbeat.js';
import { connectRedis } from '../../src/server/cluster/redis.js';
import { startRedis } from '../support/services.js';

test('after Redis is emptied, no process is taken for dead until it has had time to beat', async () => {
  const service = await startRedis();
  onTestFinished(() => service.stop());
  const { client, close } = await connectRedis(service.url);
  onTestFinished(close);
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const [a, b] = ['a', 'b'].map((id) => new Heartbeat(client, pino({ level: 'silent' }), id));
  const address = { host: '127.0.0.1', port: 3000 };
  await Promise.all([a.beat(address), b.beat(address)]);
  now += 60_000;
  expect([await a.isGone('b'), await a.isGone('c')]).toEqual([false, true]);

  await client.flushall();
  expect(await a.isGone('b')).toBe(false);
  await a.beat(address);
  now += 5_000;
  expect(await a.isGone('b')).toBe(false);
  now += 2_000;
  expect(await a.isGone('b')).toBe(true);

  // One that has said goodbye is not waited for, even by a process that has only just started.
  await a.leave();
  await b.beat(address);
  expect(await b.isGone('a')).toBe(true);
});
