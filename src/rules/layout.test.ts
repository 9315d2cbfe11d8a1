import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyLayout } from '../../test/support/layouts.js';
import { formatLayout, parseLayout, stacksOf } from './layout.js';
import { NotationError } from './notation-error.js';

test('reads back any layout that it writes', () => {
  fc.assert(
    fc.property(anyLayout, ({ set, layout }) => {
      expect(parseLayout(formatLayout(layout), set)).toEqual(layout);
    }),
  );
});

test('reads MM: and writes M:, whatever the case and spacing', () => {
  expect(formatLayout(parseLayout(' MM:a1-b1\n\tc:B2-B3 '))).toBe('M:a1-b1 C:b2-b3');
  expect(parseLayout('')).toEqual([]);
});

test('gives a two-tone Kumi a tint for each cell, in order', () => {
  const stacks = (text) => stacksOf(parseLayout(text, 'two-tone'));
  expect(stacks('MC:a1-b1').map((stack) => stack.tints)).toEqual([['M'], ['C']]);
  expect(stacks('CM:b1-a1')).toEqual(stacks('MC:a1-b1'));
});

test.each([
  ['J3', 'M:f1-g1', 'classic', '"g1" is not a cell of the cloth'],
  ['J3', 'M:a6-a7', 'classic', '"a7" is not a cell of the cloth'],
  ['J3', 'M:a0-a1', 'classic', '"a0" is not a cell of the cloth'],
  ['J3', 'M:a1-a12', 'classic', '"a12" is not a cell of the cloth'],
  ['J1', 'M:a1-b2', 'classic', 'must be neighbours'],
  ['J1', 'M:a1-a1', 'classic', 'must be neighbours'],
  ['R2', 'V:a1-b1', 'classic', '"V" is not a tint'],
  ['J1', 'MC:a1-b1', 'classic', 'the classic set has no MC Kumi'],
  ['R1', 'M:a1-b1 M:a2-b2 M:a3-b3', 'classic', 'has only 2 M Kumi'],
  ['J1', 'MC:a1-b1 CM:a2-b2', 'two-tone', 'has only 1 MC Kumi'],
  ['notation', 'M a1 b1', 'classic', 'a Kumi is written like M:b3-c3'],
])('%s: refuses %s', (_, text, set, cause) => {
  expect(() => parseLayout(text, set)).toThrow(cause);
});

test('any text is a layout or a NotationError of one short, plain line', () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('M:', 'a1', '-b1', '\x1b'));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        parseLayout(pieces.join(''));
      } catch (error) {
        expect(error).toBeInstanceOf(NotationError);
        expect(error.message).toMatch(/^\P{Cc}{1,400}$/u);
      }
    }),
    { numRuns: 500 },
  );
});
