import { expect, test } from 'vitest';
import { signsOf } from './hint-signs.js';

test.each([
  ['V', 'M', ['C', 'M']],
  ['V', 'C', ['M', 'C']],
  ['G', 'C', ['Y', 'C']],
  ['G', 'Y', ['C', 'Y']],
  ['O', 'M', ['Y', 'M']],
  ['O', 'Y', ['M', 'Y']],
])('%s that needs %s is a mix, with the tint to bring second', (colour, tint, tints) => {
  expect(signsOf({ kind: 'one-partner', colour, tint }, 'classic')).toEqual([
    { type: 'mix', tints, wanted: true },
  ]);
});

test('a tint by itself is a whole Kumi only in the classic set', () => {
  const first = (set) => signsOf({ kind: 'any-way', ways: 2, colour: 'C', tint: 'C' }, set)[0];
  expect(first('classic')).toEqual({ type: 'kumi', tints: ['C', 'C'] });
  expect(first('two-tone')).toEqual({ type: 'cells', colours: ['C'] });
});

test('what is wrong is crossed out, and the right mix follows it', () => {
  expect(signsOf({ kind: 'twice', colour: 'G', tint: 'Y' }, 'classic')).toEqual([
    { type: 'mix', tints: ['Y', 'Y'], wrong: true },
    { type: 'arrow' },
    { type: 'mix', tints: ['C', 'Y'] },
  ]);
});
