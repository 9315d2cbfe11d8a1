import { expect, test } from 'vitest';
import type { Buckets } from '../../src/server/base/buckets.js';

const HOUR = 3.6e6;
/** A token a day, so that the time that a test really takes counts for nothing. */
const RATE = { size: 7, period: 7 * 24 * HOUR };

/** What buckets must do wherever they are kept. `open` gives full ones, and a way to age them. */
export function testBuckets(open: () => Promise<[Buckets, (time: number) => Promise<unknown>]>) {
  const begin = async () => {
    const [buckets, pass] = await open();
    const hoursToWait = async (tokens, key = 'key') =>
      Math.ceil((await buckets(key, RATE, tokens)) / HOUR);
    const takeAll = async () => {
      const waits = await Promise.all(Array.from({ length: 20 }, () => hoursToWait(1)));
      return waits.filter((wait) => wait === 0).length;
    };
    return { pass: (hours) => pass(hours * HOUR), hoursToWait, takeAll };
  };

  test('a bucket refills a token at a time, when it says, however often it has refused', async () => {
    const { pass, hoursToWait, takeAll } = await begin();
    expect(await takeAll()).toBe(7);
    expect([await hoursToWait(1), await hoursToWait(1, 'other')]).toEqual([24, 0]);
    await pass(23);
    expect([await takeAll(), await hoursToWait(1)]).toEqual([0, 1]);
    await pass(1);
    expect(await takeAll()).toBe(1);
    await pass(1_000);
    expect(await takeAll()).toBe(7);
  });

  test('several tokens are taken together or not at all, and given back together', async () => {
    const { hoursToWait, takeAll } = await begin();
    expect([await hoursToWait(5), await hoursToWait(4)]).toEqual([0, 48]);
    await hoursToWait(-3);
    expect(await takeAll()).toBe(5);
  });

  test('a look takes nothing, and a refund never overfills', async () => {
    const { hoursToWait, takeAll } = await begin();
    await hoursToWait(-1);
    expect([await takeAll(), await hoursToWait(0)]).toEqual([7, 24]);
    await hoursToWait(-1);
    expect([await hoursToWait(0), await hoursToWait(0), await takeAll()]).toEqual([0, 0, 1]);
  });
}
