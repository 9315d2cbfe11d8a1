import { expect, test } from 'vitest';
import { parseLayout } from './layout.js';
import { NotationError } from './notation-error.js';
import { formatPattern, mirror, parsePattern, patternOf, turn, turnsOf } from './pattern.js';

const FISH = '.GY./MVGY/..VM';

test.each([FISH, '.GY.\nMVGY\n..VM\n', '.gy\r\nmvgy\r\n..vm', '......./..GY/.MVGY../...VM/.'])(
  'reads %j as the same pattern',
  (text) => expect(formatPattern(parsePattern(text))).toBe(FISH),
);

test.each([
  ['', 'the pattern is empty'],
  ['../..', 'the pattern is empty'],
  ['MC/MX', '"X" in row 2 is not a colour'],
  ['M\x1bC', '"\\u{1b}" in row 1 is not a colour'],
  ['M.....M', 'is 7 × 1'],
  ['M/././././.M/M', 'is 2 × 7'],
  ['M'.repeat(1000), 'has over 36 cells'],
])('refuses bad pattern %#', (text, cause) => {
  expect(() => parsePattern(text)).toThrow(NotationError);
  expect(() => parsePattern(text)).toThrow(cause);
});

test('J3: a pattern may fill the cloth', () => {
  const full = Array(6).fill('MCYVGO').join('/');
  expect(parsePattern(full)).toBe(full);
});

test('turns clockwise, and mirrors left to right', () => {
  expect(turn(parsePattern('MC/Y./G.'))).toBe('GYM/..C');
  expect(mirror(parsePattern('MC/Y.'))).toBe('CM/.Y');
  expect(turn(turnsOf(parsePattern(FISH))[3])).toBe(FISH);
});

test('J4: a pattern shows neither the outlines of Kumi nor darker shades', () => {
  const shown = (text) => patternOf(parseLayout(text));
  expect(shown('M:a1-b1 M:a2-b2')).toBe(shown('M:a1-a2 M:b1-b2'));
  expect(shown('M:a1-b1 M:a1-b1')).toBe(shown('M:a1-b1'));
});
