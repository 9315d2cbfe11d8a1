import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeFrames } from '../../../../test/support/frames.js';
import { fakeStorage } from '../../../../test/support/storage.js';
import { parseCell } from '../../../rules/cell.js';
import { shortcutsToTeach } from '../../data/shortcuts.js';
import { dragFromCloth, dragFromTray, layAcross, tapCell, tapTray } from '../cloth/gestures.js';
import { Hand } from '../cloth/hand.js';
import { LongWays } from './long-ways.js';
import { placeOfShortcut } from './place.js';

const [A1, B1] = ['a1', 'b1'].map(parseCell);

let disk;
beforeEach(() => {
  fakeFrames();
  disk = fakeStorage();
});
afterEach(() => vi.useRealTimers());

/** A card's hand, and a player's gestures on it. */
function card(suits = () => true) {
  const enabled = signal(true);
  const hand = new Hand('classic', [], enabled);
  const ways = new LongWays(hand, suits);
  const stop = ways.watch();
  const run = (drag, to, wait = 0) => (drag.move(to), vi.advanceTimersByTime(wait), drag.finish());
  return {
    hand,
    tip: () => ways.tip.value,
    end: () => ((enabled.value = false), hand.letGo(), stop()),
    pick: (id) => tapTray(hand, id),
    tap: (...cells) => cells.forEach((cell) => tapCell(hand, parseCell(cell))),
    stroke: (from, to) => run(dragFromCloth(hand, parseCell(from), false), parseCell(to)),
    drag: (id, x, y, wait?) => run(dragFromTray(hand, id, { x: 0.5, y: 0.5 }), { x, y }, wait),
  };
}

const standInTray = (play) => (play.pick(0), play.pick(0), play.drag(0, 1, 1.5));
const layAndTap = (play) => (play.drag(0, 1.5, 1), play.tap('b2'));
const threeTaps = (play) => (play.pick(0), play.tap('a1', 'b1'));
const firstStroke = (play) => (play.pick(0), play.stroke('a1', 'b1'));

test.each([
  ['two taps in the tray', standInTray, 'hold'],
  ['a drag and a tap', layAndTap, 'hold'],
  ['three taps', threeTaps, 'strokes'],
  ['a first stroke', firstStroke, 'next'],
  ['a tap on the Kumi in hand', (play) => (firstStroke(play), play.pick(1)), 'strokes'],
  ['a drag', (play) => play.drag(0, 1.5, 1), null],
  ['a held drag', (play) => play.drag(0, 1, 1.5, 400), null],
  ['a later turn', (play) => (play.drag(0, 1.5, 1), play.drag(1, 3.5, 3), play.tap('b2')), null],
  [
    'keys',
    (play) => (play.pick(0), layAcross(play.hand, A1, B1, 'keys'), play.hand.turnAt(A1)),
    null,
  ],
])('the tip after %s', (_, way, tip) => {
  const play = card();
  way(play);
  expect([play.hand.pieces.value.length > 0, play.tip()]).toEqual([true, tip]);
});

test('choosing another Kumi than the one in hand is no long way', () => {
  const play = card();
  firstStroke(play);
  play.pick(4);
  expect(play.tip()).not.toBe('strokes');
});

test.each([
  ['hold', layAndTap, (play) => play.drag(1, 4, 3.5, 400)],
  ['next', firstStroke, (play) => play.tap('f6')],
  [
    'strokes',
    threeTaps,
    (play) => (play.pick(1), play.stroke('a2', 'b2'), play.stroke('a3', 'b3')),
  ],
])('%s is taught no more once it has been used', (shortcut, longWay, use) => {
  const first = card();
  longWay(first);
  use(first);
  expect(first.tip()).not.toBe(shortcut);
  expect(disk.items.size, 'nothing is stored in a race').toBe(0);
  first.end();
  const second = card();
  longWay(second);
  expect(second.tip()).toBeNull();
});

test.each([
  [layAndTap, ['hold', 'hold', 'hold', null]],
  [firstStroke, ['next', 'next', null, null]],
])('a tip that is ignored is shown only a few times', (longWay, tips) => {
  for (const tip of tips) {
    const play = card();
    longWay(play);
    expect(play.tip()).toBe(tip);
    play.end();
  }
});

test('a tip goes after three more Kumi, and stays away for that card', () => {
  const play = card();
  const tips = [1, 2, 3, 4, 5].map((id) => {
    play.pick(id);
    play.tap(`${'abcdef'[id]}1`, `${'abcdef'[id]}2`);
    return play.tip();
  });
  expect(tips).toEqual(['strokes', 'strokes', 'strokes', null, null]);
});

test('a tip that does not suit is neither shown nor spent', () => {
  const play = card(() => false);
  layAndTap(play);
  play.end();
  expect([play.tip(), disk.items.size, shortcutsToTeach().length]).toEqual([null, 0, 3]);
});

test('a tip is not spent where it has no room', () => {
  const play = card();
  [1, 3].forEach((y, id) => play.drag(id, 0.5, y));
  play.pick(2);
  play.tap('a5', 'b5');
  play.end();
  expect([play.tip(), disk.items.size]).toEqual([null, 0]);
});

test('a tip keeps off the Kumi, and fades for one that is coming', () => {
  const { hand, drag } = card();
  drag(0, 0.5, 5);
  expect(placeOfShortcut(hand)).toBe('transform:translateY(0%);opacity:0.99');
  drag(1, 0.5, 1);
  expect(placeOfShortcut(hand)).toBe('transform:translateY(150%);opacity:0.99');
  dragFromTray(hand, 2, { x: 0.5, y: 0.5 }).move({ x: 3.5, y: 4 });
  expect(placeOfShortcut(hand)).toContain('opacity:0');
});
