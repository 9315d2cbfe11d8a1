import { expect, test } from 'vitest';
import { parseLayout } from '../rules/layout.js';
import { posesOf } from './glass.js';

const poses = (layout, set = 'classic') => posesOf(parseLayout(layout, set));

test('along a chain, no Kumi is the size of the one that it lies on', () => {
  const chain = poses('M:a1-b1 C:b1-c1 Y:c1-d1 M:d1-e1 C:e1-f1 Y:a3-b3');
  expect(chain.map(({ height }) => height)).toEqual([0, 1, 2, 1, 2, 0]);
});

test('each half knows the tint beneath it, whichever way the two point', () => {
  const [, upper] = poses('MC:c2-b2 CY:b3-b2', 'two-tone');
  expect(upper).toMatchObject({ origin: { x: 1, y: 1 }, upright: true, tints: ['Y', 'C'] });
  expect(upper.over.map((beneath) => beneath?.tint)).toEqual(['C', undefined]);
});

test('the mix ends at the lower rim, and runs through an exact stack', () => {
  expect(poses('M:a1-b1 C:b1-a1')[1].over.map(({ reach }) => reach)).toEqual([50, 50]);
  expect(poses('M:a1-b1 C:b1-c1')[1].over[0].reach).toBeLessThan(50);
});
