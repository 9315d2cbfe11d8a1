import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { secondsOn } from '../../ui/clock.js';
import { countdown, stopwatch } from './clock.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

const viewNow = (more = {}) => ({ at: performance.now(), clock: 1500, paused: false, ...more });

test('a countdown shows 0 only once it has run out, and stays there', () => {
  const clock = countdown(viewNow(), 2000);
  const shown = [0, 999, 1, 999, 1, 5000].map((step) => {
    vi.advanceTimersByTime(step);
    return secondsOn(clock);
  });
  expect(shown).toEqual([2, 2, 1, 1, 0, 0]);
});

test('a stopwatch goes on from the time in its view, and shows only whole seconds', () => {
  const clock = stopwatch(viewNow());
  vi.advanceTimersByTime(499);
  expect(secondsOn(clock)).toBe(1);
  vi.advanceTimersByTime(1);
  expect(secondsOn(clock)).toBe(2);
});

test.each(['paused', 'stopped'])('no time passes in a view that is %s', (state) => {
  const view = viewNow({ [state]: true });
  vi.advanceTimersByTime(5000);
  expect([countdown(view, 3000), stopwatch(view)].map((clock) => secondsOn(clock))).toEqual([3, 1]);
});

test('there is no countdown without a wait', () => {
  expect(countdown(viewNow(), null)).toBeNull();
});
