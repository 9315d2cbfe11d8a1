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

/** Does what the demonstration shows: a drag from the tray, a tap, or the call. */
function imitate(course, hand) {
  const { gesture, kumi } = course.place.value.step;
  if (gesture === 'call') return;
  if (course.place.value.step.lesson === 'own') return lay(hand, kumi);
  if (gesture === 'turn') return tapCell(hand, kumi.cells[0]);
  const id = hand.pack.findIndex((tints, i) => tints[0] === kumi.tints[0] && !hand.placed(i));
  const drag = dragFromTray(hand, id, { x: 0.5, y: 0.5 });
  drag.move({ x: kumi.cells[0].x + 0.5, y: kumi.cells[0].y });
  drag.finish();
}

test('the steps build a real card, and one gesture each is enough', () => {
  expect(judge(CARD.pattern, SOLUTION).verdict).toBe('correct');
  const { course, hand } = start();
  for (const step of STEPS) {
    expect(course.place.value.step).toEqual(step);
    imitate(course, hand);
  }
  expect(judge(CARD.pattern, hand.pieces.value).verdict).toBe('correct');
});

test('a stray Kumi is not taken from under a finger, and can be mended', () => {
  const { course, hand } = start();
  tapTray(hand, 0);
  layAcross(hand, { x: 0, y: 0 }, { x: 1, y: 0 });
  const drag = dragFromCloth(hand, { x: 0, y: 0 }, false);
  vi.advanceTimersByTime(5 * GRACE);
  drag.move(STEPS[0].kumi.cells[0]);
  drag.finish();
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
  lay(hand, parseLayout('M:d3-e3')[0]);
  expect(course.place.value.step).toMatchObject({
    lesson: 'turn',
    kumi: parseLayout('M:d3-d4')[0],
  });
});

test('whatever a child does, following the hand afterwards ends the tutorial', () => {
  const cell = fc.constantFrom(...CLOTH_CELLS);
  const drag = (gesture, to) => (gesture.move(to), gesture.finish());
  const act = fc.oneof(
    fc.constant((hand, course) => imitate(course, hand)),
    fc.nat(5).map((id) => (hand) => hand.placed(id) || tapTray(hand, id)),
    cell.map((at) => (hand) => tapCell(hand, at)),
    fc.tuple(cell, cell).map((path) => (hand) => drag(dragFromCloth(hand, path[0], true), path[1])),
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
    for (let i = 0; i <= STEPS.length; i++) {
      imitate(course, hand);
      vi.advanceTimersByTime(GRACE);
    }
    expect(judge(CARD.pattern, hand.pieces.value).verdict).toBe('correct');
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});
