import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { HASTY, shareLanded, WATCHING } from '../../../../bench/aim.js';
import { fakeFrames } from '../../../../test/support/frames.js';
import { builtInDeck } from '../../../cards/built-in.js';
import { solve } from '../../../cards/solve.js';
import { judge } from '../../../rules/judge.js';
import { formatLayout } from '../../../rules/layout.js';
import { dragFromTray } from './gestures.js';
import { Hand } from './hand.js';
import { SELF_TURN } from './self-turn.js';

beforeEach(fakeFrames);

const pass = (ms) => vi.advanceTimersByTime(ms);
const BETWEEN_ROWS = { x: 2, y: 2.5 };
const ID = { classic: 0, 'two-tone': 3 };

function carrying(set = 'classic', along = 0.5) {
  const hand = new Hand(set, [], signal(true));
  const drag = dragFromTray(hand, ID[set], { x: along, y: 0.5 });
  const holdAt = (point, ms = 300) => {
    drag.move(point);
    pass(ms);
    return hand.ghost.value && formatLayout([hand.ghost.value]);
  };
  return { hand, drag, holdAt };
}

test('every classic card is six drags', async () => {
  for (const { pattern } of await builtInDeck('classic')) {
    const hand = new Hand('classic', [], signal(true));
    for (const { tints, cells } of solve(pattern)[0]) {
      const id = hand.pack.findIndex(([tint], i) => tint === tints[0] && !hand.placed(i));
      const drag = dragFromTray(hand, id, { x: 0.5, y: 0.5 });
      drag.move({ x: (cells[0].x + cells[1].x) / 2, y: (cells[0].y + cells[1].y) / 2 });
      pass(300);
      drag.finish();
    }
    expect(judge(pattern, hand.pieces.value).verdict).toBe('correct');
  }
});

test('it turns once, about its middle wherever it is gripped, and back with the same tint first', () => {
  const { holdAt } = carrying('two-tone', 0.25);
  // The finger is on the first half, half a cell left of the middle, and stays there.
  expect(holdAt({ x: 1.5, y: 2.5 }, 5_000)).toBe('MC:c3-c4');
  expect(holdAt({ x: 1.5, y: 3.5 })).toBe('MC:c4-c5');
  expect(holdAt({ x: 2, y: 4 })).toBe('MC:c5-d5');
});

test('it never turns in passing, even slowly down the middle of a column', () => {
  const { hand, holdAt } = carrying();
  for (let y = 6; y > -1; y -= 0.01) holdAt({ x: 2, y }, 16);
  expect(hand.held.value.turns).toBe(0);
});

test('it does not turn for a move that a busy page heard of late', () => {
  const { holdAt } = carrying();
  holdAt(BETWEEN_ROWS, SELF_TURN.pause);
  expect(holdAt({ x: 2.5, y: 1 })).toBe('M:c2-d2');
});

test('it does not turn on the rim, after a turn by hand, or once it is down', () => {
  expect(carrying().holdAt({ x: 2.1, y: -0.4 })).toBe('M:c1-d1');

  const turned = carrying();
  turned.hand.swivel();
  expect(turned.holdAt({ x: 2.4, y: 2.1 })).toBe('M:c3-c4');

  const { hand, drag, holdAt } = carrying();
  const preview = holdAt(BETWEEN_ROWS, 100);
  drag.finish();
  dragFromTray(hand, 2, { x: 0.5, y: 0.5 });
  pass(1_000);
  expect([hand.layout.value, hand.held.value]).toEqual([preview, { id: 2, turns: 0 }]);
});

test('a finger that watches lands 95% of standing Kumi, and 99% of lying ones', () => {
  expect(shareLanded(WATCHING, true, pass)).toBeGreaterThanOrEqual(0.95);
  expect(shareLanded(WATCHING, false, pass)).toBeGreaterThanOrEqual(0.99);
});

test('a hasty finger lands as many as it would if nothing turned', () => {
  const shares = () => [true, false].map((standing) => shareLanded(HASTY, standing, pass, 500));
  const turning = shares();
  vi.spyOn(SELF_TURN, 'radius', 'get').mockReturnValue(0);
  expect(turning).toEqual(shares());
  vi.restoreAllMocks();
});
