import { expect, test } from 'vitest';
import { CLOTH_CELLS, CLOTH_SIZE } from '../../../rules/cell.js';
import { placeBubble } from './hint-place.js';

const covers = (box, { x, y }) =>
  box.x < x + 1 && x < box.x + box.width && box.y < y + 1 && y < box.y + box.height;

test.each([
  { width: 5.84, height: 1.26 },
  { width: 3.42, height: 2.25 },
  { width: 2.52, height: 2.52 },
])('a bubble of $width × $height stays on the cloth, and off its own cell', (size) => {
  for (const cell of CLOTH_CELLS) {
    const box = placeBubble(size, cell, CLOTH_CELLS);
    expect(covers(box, cell)).toBe(false);
    expect(Math.min(box.x, box.y)).toBeGreaterThan(0);
    expect(Math.max(box.x + box.width, box.y + box.height)).toBeLessThan(CLOTH_SIZE);
  }
});

test('it keeps off the Kumi where there is room', () => {
  const busy = CLOTH_CELLS.filter(({ y }) => y > 1);
  const box = placeBubble({ width: 3, height: 1.26 }, { x: 2, y: 4 }, busy);
  expect(busy.filter((cell) => covers(box, cell))).toEqual([]);
});
