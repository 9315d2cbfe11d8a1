import { expect, test } from 'vitest';
import { paceSquares } from './squares.js';

const traceOf = (layout, steps) =>
  steps.map(([seconds, down]) => ({
    time: seconds * 1000,
    layout: layout.split(' ').slice(0, down).join(' '),
  }));

test('the squares show where the time went, whatever the card', () => {
  const steps = [
    [5, 1],
    [13, 2],
    [14, 3],
    [20, 2],
    [30, 3],
    [31, 4],
    [60, 5],
    [61, 6],
    [69, 6],
  ];
  for (const layout of [
    'M:a1-b1 C:a1-b1 Y:d1-e1 M:a3-a4 C:c3-d3 Y:e4-e5',
    'Y:a1-a2 Y:b1-b2 C:c1-c2 C:d1-d2 M:e1-e2 M:f1-f2',
  ]) {
    expect(paceSquares(traceOf(layout, steps), 'classic', 30_000)).toBe('🟩🟨🟧🟩🟥🟨');
  }
});
