import { expect, test } from 'vitest';
import { testBuckets } from '../../../test/support/buckets.js';
import { ManualClock } from '../../../test/support/clock.js';
import { memoryBuckets } from './buckets.js';
import { messageMeter, networkOf } from './limits.js';

testBuckets(async () => {
  const clock = new ManualClock();
  return [memoryBuckets(clock), (time) => clock.advance(time)];
});

test('an IPv6 network counts as one address, and a mapped IPv4 address as itself', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:0DB8:0:0:aaaa::2'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf('::ffff:203.0.113.9')).toBe('203.0.113.9');
});

test('a socket may keep up its rate for ever, and send four seconds of it at once', () => {
  let now = 0;
  const admits = messageMeter(10, () => now);
  for (; now < 60_000; now += 100) expect(admits()).toBe(true);
  expect(Array.from({ length: 50 }, admits).filter(Boolean)).toHaveLength(40);
});
