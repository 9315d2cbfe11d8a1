import { signal } from '@preact/signals';
import { beforeEach, expect, test } from 'vitest';
import { fakeFrames } from '../../../../test/support/frames.js';
import { builtInDeck } from '../../../cards/built-in.js';
import { solve } from '../../../cards/solve.js';
import { parseCell } from '../../../rules/cell.js';
import { judge } from '../../../rules/judge.js';
import { dragFromCloth, tapCell, tapTray } from './gestures.js';
import { Hand } from './hand.js';
import { piecesOf } from './pieces.js';

beforeEach(fakeFrames);

/** From a cell or a point to another, in small steps. */
function swipe(hand, ...ends) {
  const [from, to] = ends.map((end) => (typeof end === 'string' ? parseCell(end) : end));
  const drag = dragFromCloth(hand, from, false);
  for (let part = 0.1; part < 1.05; part += 0.1) {
    drag.move({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  }
  drag.finish();
}

/** The first Kumi has been stroked onto the cloth, so the second is in hand. */
function afterStroke(from = 'b2', to = 'c2') {
  const hand = new Hand('classic', [], signal(true));
  tapTray(hand, 0);
  swipe(hand, from, to);
  return hand;
}

const state = (hand) => [hand.layout.value, hand.next.value];

test.each(['classic', 'two-tone'])('every %s card is any one tap and six strokes', async (set) => {
  for (const [i, { pattern }] of (await builtInDeck(set)).entries()) {
    const hand = new Hand(set, [], signal(true));
    const solution = piecesOf(solve(pattern, set)[0], hand.pack);
    tapTray(hand, i % 6);
    for (let stroke = 0; stroke < 6; stroke++) {
      swipe(hand, ...solution.find(({ id }) => id === (i + stroke) % 6).cells);
    }
    expect([judge(pattern, hand.pieces.value).verdict, hand.next.value]).toEqual([
      'correct',
      undefined,
    ]);
  }
});

test.each([
  ['a stroke that overshoots', ['c2', { x: 3.55, y: 1.2 }], 'M:b2-c2 M:c2-d2', 2],
  ['a stroke from an empty cell that overshoots', ['b4', { x: 2.85, y: 3 }], 'M:b2-c2 M:b4-c4', 2],
  [
    'a stroke that falls short',
    [
      { x: 0.6, y: 1 },
      { x: 1.4, y: 1 },
    ],
    'M:b2-c2',
    1,
  ],
  ['a stroke that slants', ['c2', { x: 3, y: 1.6 }], 'M:b2-c2 M:c2-d2', 2],
  [
    'a stroke from edge to edge',
    [
      { x: 1.55, y: 1 },
      { x: 3.45, y: 1 },
    ],
    'M:b2-c2 M:c2-d2',
    2,
  ],
  ['a stroke over the rim', ['f4', { x: 6, y: 3 }], 'M:a2-b2 M:e4-f4', 2],
  ['a wobbly tap turns', ['b2', { x: 1.3, y: 1 }], 'M:b2-b3', undefined],
  ['a longer drag moves', ['b2', 'b4'], 'M:b4-c4', undefined],
  ['a slanting drag moves', ['b2', 'c3'], 'M:c3-d3', undefined],
  ['a drag off the cloth takes back', ['b2', { x: 1, y: 7 }], '', undefined],
  ['a drag of an empty cell slides', ['e3', 'e5'], 'M:b4-c4', undefined],
])('with the next Kumi in hand, %s', (_, ends, layout, next) => {
  const hand = afterStroke();
  swipe(hand, ...ends);
  expect(state(hand)).toEqual([layout, next]);
});

test('a Kumi at the rim is taken back by a drag as short as a stroke', () => {
  const hand = afterStroke('b6', 'c6');
  swipe(hand, 'b6', { x: 1, y: 6.2 });
  expect(state(hand)).toEqual(['', undefined]);
});

test('taps put the next Kumi back and lay nothing, unless it is chosen in the tray', () => {
  const hand = afterStroke();
  for (const name of ['e4', 'e5']) tapCell(hand, parseCell(name));
  expect(state(hand)).toEqual(['M:b2-c2', undefined]);

  const chosen = afterStroke();
  tapTray(chosen, 1);
  expect(chosen.held.value).toEqual({ id: 1, turns: 0 });
  for (const name of ['e4', 'e5']) tapCell(chosen, parseCell(name));
  expect(state(chosen)).toEqual(['M:b2-c2 M:e4-e5', undefined]);
});

test('a refused stroke leaves its Kumi in hand', () => {
  const hand = afterStroke();
  for (let i = 0; i < 2; i++) swipe(hand, 'b2', 'c2');
  expect([...state(hand), hand.refusal.value.refused]).toEqual([
    'M:b2-c2 M:b2-c2',
    2,
    'overstacked',
  ]);
});

test('a stroke does nothing once the hand has been emptied under it', () => {
  const hand = afterStroke();
  const drag = dragFromCloth(hand, parseCell('b2'), false);
  drag.move(parseCell('b3'));
  hand.letGo();
  drag.move(parseCell('b5'));
  drag.finish();
  expect(state(hand)).toEqual(['M:b2-c2', undefined]);
});

test('a stroke that went as far as a slide is a stroke again when it comes back', () => {
  const hand = afterStroke();
  const drag = dragFromCloth(hand, parseCell('c4'), false);
  drag.move(parseCell('f4'));
  expect([hand.shift.value.x, hand.ghost.value]).toEqual([3, null]);
  drag.move(parseCell('d4'));
  drag.finish();
  expect(state(hand)).toEqual(['M:b2-c2 M:c4-d4', 2]);
});

test('undo gives back the Kumi that was in hand, after a stroke or a slide', () => {
  const hand = afterStroke();
  for (const to of ['e5', 'e2']) {
    swipe(hand, 'e4', to);
    hand.undo();
    expect(state(hand)).toEqual(['M:b2-c2', 1]);
  }
  hand.letGo();
  swipe(hand, 'b2', 'b3');
  hand.undo();
  expect(state(hand)).toEqual(['M:b2-c2', undefined]);
});
