import { expect, test } from 'vitest';
import { flickSpotter } from './flicks.js';

/** A touchpad's stream: it speeds up, then coasts. */
const flick = (length) => [
  ...[2, 9, 30, 70],
  ...Array.from({ length }, (_, i) => Math.ceil(110 * 0.93 ** i)),
];

function turnsOf(speeds, gap) {
  const startsFlick = flickSpotter();
  return speeds.filter((deltaY, i) => startsFlick({ timeStamp: i * gap, deltaX: 0, deltaY }))
    .length;
}

test('one flick of a touchpad is one turn, however long it coasts', () => {
  expect(turnsOf(flick(120), 16)).toBe(1);
});

test('events that a busy page gets as one are not a new flick', () => {
  const uneven = flick(90).map((speed, i) => (i % 7 === 6 ? 3 * speed : speed));
  expect(turnsOf(uneven, 16)).toBe(1);
});

test('a second flick while the first still coasts is a second turn', () => {
  expect(turnsOf([...flick(40), ...flick(40)], 16)).toBe(2);
});

test('each notch of a mouse wheel is a turn', () => {
  expect(turnsOf([100, 100, 100], 200)).toBe(3);
});
