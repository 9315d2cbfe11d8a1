import { signal } from '@preact/signals';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CLOTH_CELLS } from '../../rules/cell.js';
import { judge } from '../../rules/judge.js';
import { dragFromCloth, dragFromTray, layAcross, tapCell, tapTray } from '../cloth/gestures.js';
import { Hand } from '../cloth/hand.js';
import { Course, GRACE } from './course.js';
import { CARD, sameLayout, SOLUTION, STEPS } from './steps.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start() {
  const [course, hand] = [new Course(), new Hand('classic', [], signal(true))];
  course.follow(hand);
  return { course, hand };
}

/** Does what the demonstration shows: a drag from the tray, a tap, or the call. */
function imitate(course, hand) {
  const { gesture, kumi } = course.step.value;
  if (gesture === 'call') return course.send({ type: 'call', round: 1, layout: hand.layout.value });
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
    expect([course.step.value, course.end.value]).toEqual([step, null]);
    imitate(course, hand);
  }
  expect(course.end.value).toBe('won');
});

test('a stray Kumi is not taken from under a finger, and can be mended', () => {
  const { course, hand } = start();
  tapTray(hand, 0);
  layAcross(hand, { x: 0, y: 0 }, { x: 1, y: 0 });
  const drag = dragFromCloth(hand, { x: 0, y: 0 }, false);
  vi.advanceTimersByTime(5 * GRACE);
  drag.move(STEPS[0].kumi.cells[0]);
  drag.finish();
  expect(course.place.value).toEqual({ index: 1, retries: 0 });
});

test('a wrong call wins nothing', () => {
  const { course } = start();
  course.send({ type: 'call', round: 1, layout: 'M:a1-b1' });
  expect(course.end.value).toBe(null);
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
    vi.advanceTimersByTime(GRACE);
    expect(sameLayout(hand.pieces.value, course.step.value.before)).toBe(true);
    // A Kumi left selected or turned in the tray may spoil one try, but never two.
    for (let i = 0; i <= STEPS.length; i++) {
      imitate(course, hand);
      vi.advanceTimersByTime(GRACE);
    }
    expect(course.end.value).toBe('won');
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});
