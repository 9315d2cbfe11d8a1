import { expect, test, vi } from 'vitest';
import { mustHold } from './second-press-rule.js';

const box = (left, top, size = 50) => ({ left, top, right: left + size, bottom: top + size });
const [HERE, FAR] = [box(-10, -10), box(300, 0)];
const press = { number: 7, place: box(0, 0, 0), byKey: false };
const old = (at) => ({ since: 6, element: { getBoundingClientRect: vi.fn(() => at) } });
const fresh = (at) => ({ ...old(at), since: 7 });

test.each([
  ['under the press', HERE, true],
  ['40 px away', box(24, 32), true],
  ['just over 40 px away', box(25, 32), false],
  ['hidden', box(0, 0, 0), false],
])('after a tap, whether a new control is held when it is %s', (_, at, held) => {
  expect(mustHold(press, fresh(at), false)).toBe(held);
});

test('an unchanged control is held only if it has moved to the press', () => {
  const [stayed, came, elsewhere] = [old(HERE), old(HERE), old(FAR)];
  const tap = { ...press, near: new Set([stayed]) };
  expect(mustHold(tap, stayed, false)).toBe(false);
  expect(mustHold(tap, came, false)).toBe(true);
  expect(mustHold(tap, elsewhere, false)).toBe(false);
});

test('after a key, a new control with the focus is held wherever it is', () => {
  const key = { ...press, byKey: true };
  expect(mustHold(key, fresh(FAR), true)).toBe(true);
  expect(mustHold(key, fresh(FAR), false)).toBe(false);
  expect(mustHold(key, old(HERE), true)).toBe(false);
  expect(mustHold(press, fresh(FAR), true)).toBe(false);
});

test('after a press that measured nothing, an unchanged control is not measured either', () => {
  const control = old(HERE);
  expect(mustHold(press, control, false)).toBe(false);
  expect(control.element.getBoundingClientRect).not.toHaveBeenCalled();
});
