import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Inbox } from './inbox.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.runAllTimers().useRealTimers());

function fill(rooms) {
  const read = [];
  const inboxes = Array.from({ length: rooms }, () => new Inbox((error) => read.push(error)));
  inboxes.forEach((inbox, room) => inbox.add(() => read.push(room)));
  return { read, inboxes };
}

test('a quiet server reads every move within 40 ms, and then keeps no timer', () => {
  const { read } = fill(3);
  vi.advanceTimersByTime(40);
  expect([read, vi.getTimerCount()]).toEqual([[0, 1, 2], 0]);
});

test('on a busy server rooms take turns, and none waits more than a second', () => {
  const { read } = fill(1_000);
  vi.advanceTimersByTime(40);
  expect(read).toHaveLength(16);
  vi.advanceTimersByTime(960);
  expect(read).toEqual([...Array(1_000).keys()]);
});

test('an inbox that is read early gives each move once, in order', () => {
  const { read, inboxes } = fill(1);
  inboxes[0].add(() => read.push('next'));
  inboxes[0].read();
  expect(read).toEqual([0, 'next']);
  vi.runAllTimers();
  expect(read).toHaveLength(2);
});

test('a move that throws is reported to its room, and the other rooms are read', () => {
  const { read, inboxes } = fill(2);
  const error = new Error('a fault');
  inboxes[0].add(() => {
    throw error;
  });
  vi.runAllTimers();
  expect(read).toEqual([0, error, 1]);
});
