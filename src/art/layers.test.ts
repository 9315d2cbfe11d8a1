import { expect, test } from 'vitest';
import { builtInDeck } from '../cards/built-in.js';
import { solve } from '../cards/solve.js';
import { formatCell } from '../rules/cell.js';
import { SET_NAMES } from '../rules/kumi.js';
import { parseLayout } from '../rules/layout.js';
import { inLayingOrder, layersOf } from './layers.js';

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

test.each(SET_NAMES)('a %s Kumi is laid flat, or on others that lie flat', async (set) => {
  for (const layout of (await builtInDeck(set)).flatMap(({ pattern }) => solve(pattern, set))) {
    const steps = inLayingOrder(layout);
    const [flat, raised] = [new Set<string>(), new Set<string>()];
    for (const cells of steps.map((kumi) => kumi.cells.map(formatCell))) {
      expect(cells.filter((cell) => raised.has(cell))).toEqual([]);
      const layer = cells.some((cell) => flat.has(cell)) ? raised : flat;
      for (const cell of cells) layer.add(cell);
    }
    expect(new Set(steps)).toEqual(new Set(layout));
  }
});
