import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../../test/support/storage.js';
import { parseLayout } from '../../../rules/layout.js';
import { Hand } from './hand.js';

fakeStorage();
vi.stubGlobal('addEventListener', vi.fn());
const { playKey } = await import('./keys.js');

test.each([
  ['Escape', false, 'M:b2-c2'],
  ['Delete', false, 'M:b2-c2'],
  ['r', false, 'M:b2-b3'],
  ['ArrowDown', true, 'M:b3-c3'],
  ['ArrowDown', false, 'M:b2-c2'],
])(
  '%s puts back a Kumi that came into the hand by itself, and never lays it',
  (key, shift, after) => {
    const hand = new Hand('classic', parseLayout('M:b2-c2'), signal(true));
    hand.next.value = 1;
    expect(playKey(hand, key, shift)).toBe(true);
    expect([hand.layout.value, hand.next.value]).toEqual([after, undefined]);
  },
);
