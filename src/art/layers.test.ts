import { expect, test } from 'vitest';
import { builtInDeck } from '../cards/built-in.js';
import { solve } from '../cards/solve.js';
import { formatCell } from '../rules/cell.js';
import { SET_NAMES } from '../rules/kumi.js';
import { parseLayout } from '../rules/layout.js';
import { layersOf } from './layers.js';

test.each(SET_NAMES)('J3: every %s solution lies in two flat layers', async (set) => {
  for (const layout of (await builtInDeck(set)).flatMap(({ pattern }) => solve(pattern, set))) {
    const layers = layersOf(layout);
    const places = layout.flatMap(({ cells }, i) =>
      cells.map((cell) => formatCell(cell) + layers[i]),
    );
    expect(Math.max(...layers)).toBeLessThan(2);
    expect(new Set(places).size).toBe(12);
  }
});

test('a third Kumi on a cell takes a third layer', () => {
  expect(layersOf(parseLayout('M:a1-b1 C:b1-c1 Y:b1-b2'))).toEqual([0, 1, 2]);
});
