import { expect, test } from 'vitest';
import { COLOURS, isColour, isMixed, isTint, mix, TINTS, tintsOf } from './colour.js';

test('R2: a lone Kumi shows magenta, cyan or yellow', () => {
  expect(TINTS.map((tint) => mix(tint))).toEqual(['M', 'C', 'Y']);
});

test.each([
  ['M', 'C', 'V'],
  ['C', 'Y', 'G'],
  ['M', 'Y', 'O'],
])('R3: %s with %s shows %s, whichever lies on top', (a, b, colour) => {
  expect([mix(a, b), mix(b, a)]).toEqual([colour, colour]);
  expect(tintsOf(colour)).toEqual([a, b]);
});

test('R4: a tint on itself counts as that tint', () => {
  expect(TINTS.map((tint) => mix(tint, tint))).toEqual(TINTS);
});

test('tells tints, mixed colours and other text apart', () => {
  expect(COLOURS.filter(isTint)).toEqual(TINTS);
  expect(COLOURS.filter(isMixed)).toEqual(['V', 'G', 'O']);
  expect(['', '.', 'MC', 'constructor'].filter(isColour)).toEqual([]);
});
