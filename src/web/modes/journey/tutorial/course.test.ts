import { signal } from '@preact/signals';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeFrames } from '../../../../../test/support/frames.js';
import { CLOTH_CELLS } from '../../../../rules/cell.js';
import { judge } from '../../../../rules/judge.js';
import { parseLayout } from '../../../../rules/layout.js';
import {
  dragFromCloth,
  dragFromTray,
  layAcross,
  tapCell,
  tapTray,
} from '../../../play/cloth/gestures.js';
import { Hand } from '../../../play/cloth/hand.js';
import { Course, GRACE, OWN_GRACE } from './course.js';
import { CARD, sameLayout, SOLUTION, STEPS } from './steps.js';

beforeEach(fakeFrames);
afterEach(() => vi.useRealTimers());

function start() {
  const [course, hand] = [new Course(), new Hand('classic', [], signal(true))];
  course.follow(hand);
  return { course, hand };
}

function lay(hand, { tints, cells }) {
  hand.letGo();
  tapTray(
    hand,
    hand.pack.findIndex((own, i) => own[0] === tints[0] && !hand.placed(i)),
  );
  layAcross(hand, ...cells, 'taps');
}

/** Does what the demonstration shows: a drag from the tray, a stroke, a tap, or the call. */
function imitate(course, hand) {
  const { kumi } = course.place.value.step;
  const gesture = course.gesture(hand);
  if (gesture === 'call') return;
  if (gesture === 'turn') return tapCell(hand, kumi.cells[0]);
  const id = hand.pack.findIndex((tints, i) => tints[0] === kumi.tints[0] && !hand.placed(i));
  if (gesture === 'pick') return tapTray(hand, id);
  const [a, b] = kumi.cells;
  if (gesture === 'stroke') return drag(dragFromCloth(hand, a, false), b);
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  drag(dragFromTray(hand, id, MIDDLE), middle, gesture === 'stand' ? 400 : 0);
}

const MIDDLE = { x: 0.5, y: 0.5 };

function drag(gesture, to, wait = 0) {
  gesture.move(to);
  vi.advanceTimersByTime(wait);
  gesture.finish();
}

/** Copies the hand until the call, and gives the gestures that it showed. */
function follow(course, hand) {
  const shown = [];
  while (course.gesture(hand) !== 'call' && shown.length < 20) {
    shown.push(course.gesture(hand));
    imitate(course, hand);
  }
  expect(judge(CARD.pattern, hand.pieces.value).verdict).toBe('correct');
  return shown.join(' ');
}

test('the steps build the card that progress knows, with a held drag and a run of strokes', () => {
  expect(judge(CARD.pattern, SOLUTION).verdict).toBe('correct');
  const { course, hand } = start();
  expect(CARD.pattern).toBe('.MYY/.VC./CVM.');
  expect(follow(course, hand)).toBe('lay stand lay pick stroke stroke stroke stroke');
});

test.each([
  [1.9, 1.4],
  [2.1, 1.4],
  [1.9, 1.6],
  [2.1, 1.6],
])('a Kumi that is dropped before it turns, at %d, %d, is turned by taps', (x, y) => {
  const { course, hand } = start();
  imitate(course, hand);
  drag(dragFromTray(hand, 1, MIDDLE), { x, y });
  vi.advanceTimersByTime(OWN_GRACE);
  expect(follow(course, hand)).toMatch(/^(turn ){1,3}lay pick/);
});

test('a player who drags where a stroke is shown is shown drags from then on', () => {
  const { course, hand } = start();
  for (let i = 0; i < 3; i++) imitate(course, hand);
  drag(dragFromTray(hand, 3, MIDDLE), { x: 1.5, y: 3 });
  expect(follow(course, hand)).toBe('lay lay lay');
});

test('one tap and a stroke for each Kumi build it too', () => {
  const { course, hand } = start();
  tapTray(hand, 0);
  for (const { cells } of SOLUTION) drag(dragFromCloth(hand, cells[0], false), cells[1]);
  expect(course.gesture(hand)).toBe('call');
});

test('a stray stroke is taken back, and the strokes go on', () => {
  const { course, hand } = start();
  for (let i = 0; i < 5; i++) imitate(course, hand);
  drag(dragFromCloth(hand, { x: 4, y: 5 }, false), { x: 5, y: 5 });
  vi.advanceTimersByTime(GRACE);
  expect(hand.pack[hand.next.value]).toEqual(['Y', 'Y']);
  expect(follow(course, hand)).toBe('stroke stroke stroke');
});

test('a player who begins another way is shown the rest', () => {
  const { course, hand } = start();
  lay(hand, parseLayout('Y:d2-e2')[0]);
  expect(follow(course, hand)).toContain('stand');
});

test('a stray Kumi is not taken from under a finger, and can be mended', () => {
  const { course, hand } = start();
  tapTray(hand, 0);
  layAcross(hand, { x: 0, y: 0 }, { x: 1, y: 0 });
  const carrying = dragFromCloth(hand, { x: 0, y: 0 }, false);
  vi.advanceTimersByTime(5 * GRACE);
  drag(carrying, STEPS[0].kumi.cells[0]);
  expect(course.place.value).toMatchObject({ index: 1, retries: 0 });
});

test.each([
  ['in another order', SOLUTION.toReversed()],
  ['in a corner', parseLayout('Y:c1-d1 Y:c1-d1 M:b1-b2 C:b2-c2 C:a3-b3 M:b3-c3')],
])('a card built %s is never corrected', (_, layout) => {
  const { course, hand } = start();
  for (const kumi of layout) {
    lay(hand, kumi);
    expect(course.astray.value).toBe(false);
    vi.advanceTimersByTime(OWN_GRACE);
  }
  expect([course.place.value.step.gesture, hand.pieces.value.length]).toEqual(['call', 6]);
});

test('a first Kumi laid beside the frame moves the lessons there', () => {
  const { course, hand } = start();
  lay(hand, parseLayout('M:d5-e5')[0]);
  expect(course.place.value.step).toMatchObject({
    lesson: 'stand',
    kumi: parseLayout('M:d3-d4')[0],
  });
});

test('whatever a child does, following the hand afterwards ends the tutorial', () => {
  const cell = fc.constantFrom(...CLOTH_CELLS);
  const act = fc.oneof(
    fc.constant((hand, course) => imitate(course, hand)),
    fc.nat(5).map((id) => (hand) => hand.placed(id) || tapTray(hand, id)),
    cell.map((at) => (hand) => tapCell(hand, at)),
    fc.tuple(cell, cell).map((path) => (hand) => drag(dragFromCloth(hand, path[0], true), path[1])),
    cell.map((at) => (hand) => drag(dragFromCloth(hand, at, false), { ...at, y: at.y + 1 })),
    fc.constantFrom(
      (hand) => hand.clear(),
      (hand) => hand.undo(),
      () => vi.advanceTimersByTime(GRACE),
    ),
  );
  const property = fc.property(fc.array(act, { maxLength: 60, size: 'max' }), (acts) => {
    const { course, hand } = start();
    for (const run of acts) run(hand, course);
    vi.advanceTimersByTime(OWN_GRACE);
    expect(sameLayout(hand.pieces.value, course.place.value.step.before)).toBe(true);
    // A Kumi left selected or turned in the tray may spoil one try, but never two.
    for (let i = 0; i <= STEPS.length + 3; i++) {
      imitate(course, hand);
      vi.advanceTimersByTime(GRACE);
    }
    expect(judge(CARD.pattern, hand.pieces.value).verdict).toBe('correct');
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

test('a stroke that slides the layout leaves the next Kumi in hand', () => {
  const { course, hand } = start();
  while (course.place.value.step.lesson !== 'next') imitate(course, hand);
  const { before, kumi } = course.place.value.step;
  drag(dragFromCloth(hand, { x: 0, y: 0 }, false), { x: 2, y: 0 });
  vi.advanceTimersByTime(OWN_GRACE);
  const { step } = course.place.value;
  expect([hand.pieces.value.length, course.gesture(hand)]).toEqual([before.length, 'stroke']);
  expect(hand.pack[hand.next.value]).toEqual(kumi.tints);
  expect(sameLayout(hand.pieces.value, step.before)).toBe(true);
});
