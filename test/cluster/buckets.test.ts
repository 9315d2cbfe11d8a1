import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { redisBuckets } from '../../src/server/cluster/redis-buckets.js';
import { testBuckets } from '../support/buckets.js';
import { startRedis, type Service } from '../support/services.js';

let redis: Service;
let client: Redis;
beforeAll(async () => {
  redis = await startRedis();
  client = new Redis(redis.url);
});
afterAll(async () => {
  client?.disconnect();
  await redis?.stop();
});

async function pass(time) {
  const keys = await client.keys('*');
  expect(keys).not.toEqual([]);
  for (const key of keys) await client.hincrby(key, 'at', -time);
}

testBuckets(async () => {
  await client.flushall();
  return [redisBuckets(client), pass];
});

test('Redis forgets an address once its bucket is full, and a clock set back adds no wait', async () => {
  await client.flushall();
  const take = () => redisBuckets(client)('key', { size: 1, period: 3.6e6 }, 1);
  await take();
  await pass(-1e9);
  const times = [await take(), await client.pttl((await client.keys('*'))[0])];
  expect(times.map((time) => Math.ceil(time / 3.6e6))).toEqual([1, 1]);
});
