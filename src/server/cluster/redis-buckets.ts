import type { Redis } from 'ioredis';
import { memoryBuckets, type Buckets } from '../base/buckets.js';
import { systemClock } from '../base/clock.js';

/** The sums of `memoryBuckets`, as one atomic step on Redis's clock, which may be set back. */
const SCRIPT = `
local size, period, tokens = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('time')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local last = redis.call('hmget', KEYS[1], 'debt', 'at')
local debt = last[1] and math.max(0, last[1] - math.max(0, now - last[2]) * size) or 0
local spare = size - math.max(1, tokens)
local wait = tokens < 0 and 0 or math.max(0, math.ceil((debt - spare * period) / size))
if wait == 0 then debt = debt + tokens * period end
if debt > 0 then
  redis.call('hset', KEYS[1], 'debt', debt, 'at', now)
  redis.call('pexpire', KEYS[1], math.ceil(debt / size))
elseif last[1] then
  redis.call('del', KEYS[1])
end
return wait`;

/** Buckets that all processes share. While Redis is away, each counts by itself. */
export function redisBuckets(client: Redis): Buckets {
  const own = memoryBuckets(systemClock);
  return (key, rate, tokens) =>
    client
      .eval(SCRIPT, 1, `kumi:1:bucket:${key}`, rate.size, rate.period, tokens)
      .then(Number, () => own(key, rate, tokens));
}
