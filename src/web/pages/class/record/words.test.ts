import { expect, test } from 'vitest';
import { factsOf } from './words.js';

test('K7: an unbuilt card has a time only if that is the pupil’s own, and not a whole round’s', () => {
  const gaveUp = { result: 'gave-up', time: null, wrongCalls: [], hints: 0, duration: 32_000 };
  expect(factsOf({ ...gaveUp, from: 'homework' })).toMatch(/^Gave up\s·\safter 32\ss/);
  expect(factsOf({ ...gaveUp, from: 'party' })).toBe('Gave up');
});
