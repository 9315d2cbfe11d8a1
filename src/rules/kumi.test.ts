import { expect, test } from 'vitest';
import { kindOf, packOf, parseSet, SET_NAMES } from './kumi.js';

test('R1: a pack has six Kumi', () => {
  expect(SET_NAMES.map((set) => packOf(set).length)).toEqual([6, 6]);
});

test('J1: classic has two Kumi of each tint, and two-tone the six different dominoes', () => {
  expect(packOf('classic').map(kindOf)).toEqual(['M', 'M', 'C', 'C', 'Y', 'Y']);
  expect(packOf('two-tone').map(kindOf)).toEqual(['M', 'C', 'Y', 'MC', 'CY', 'MY']);
});

test('a Kumi is of the same kind whichever way it points', () => {
  expect([kindOf(['Y', 'M']), kindOf(['M', 'Y'])]).toEqual(['MY', 'MY']);
});

test('an unknown set is an error that lists the sets', () => {
  expect(() => parseSet('neon')).toThrow('unknown set "neon": use classic or two-tone');
  expect(() => packOf('toString')).toThrow('unknown set');
});
