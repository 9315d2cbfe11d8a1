import type { Clock } from './clock.js';

/** A token bucket: it holds `size` tokens, and refills evenly in `period` milliseconds. */
interface Rate {
  readonly size: number;
  readonly period: number;
}

/**
 * Takes tokens from the bucket with this key, only looks for one (0), or puts some back (below 0).
 * Gives 0, or else takes nothing and gives the milliseconds until there are enough.
 */
export type Buckets = (key: string, rate: Rate, tokens: number) => Promise<number>;

interface Bucket {
  /** The missing tokens times the period, which keeps the sums in whole numbers. */
  readonly debt: number;
  readonly at: number;
  readonly fullAt: number;
}

const FORGET_EVERY = 60_000;

/** Buckets in this process's memory. `cluster/redis-buckets.ts` does the same sums in Redis. */
export function memoryBuckets(clock: Pick<Clock, 'now'>): Buckets {
  const buckets = new Map<string, Bucket>();
  let forgetAt = 0;
  return (key, { size, period }, tokens) => {
    const now = clock.now();
    if (now >= forgetAt) {
      forgetAt = now + FORGET_EVERY;
      for (const [other, { fullAt }] of buckets) if (fullAt <= now) buckets.delete(other);
    }
    const last = buckets.get(key);
    const before = last ? Math.max(0, last.debt - (now - last.at) * size) : 0;
    const spare = size - Math.max(1, tokens);
    const wait = tokens < 0 ? 0 : Math.max(0, Math.ceil((before - spare * period) / size));
    const debt = wait > 0 ? before : before + tokens * period;
    if (debt > 0) buckets.set(key, { debt, at: now, fullAt: now + debt / size });
    else buckets.delete(key);
    return Promise.resolve(wait);
  };
}
