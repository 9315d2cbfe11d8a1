import { expect, test } from 'vitest';
import { isConnected, sideOf } from '../../test/support/shapes.js';
import { SET_NAMES } from '../rules/kumi.js';
import { mirror, turnsOf } from '../rules/pattern.js';
import { LEVELS } from './card.js';
import { generateCard, generateCards, MAX_GENERATED } from './generate.js';
import { grade } from './grade.js';
import { seededRandom } from './random.js';

const TYPICAL_SCORES = { easy: 0.6, medium: 1, hard: 1.6 };

test.each(SET_NAMES.flatMap((set) => LEVELS.map((level) => [set, level])))(
  '%s %s cards are buildable, connected, small enough and all different',
  (set, level) => {
    const cards = generateCards(set, level, 300, seededRandom('cards'));
    const seen = new Set();
    let total = 0;
    for (const { pattern, ...card } of cards) {
      const graded = grade(pattern, set);
      expect([card.level, graded.level]).toEqual([level, level]);
      expect(isConnected(pattern), pattern).toBe(true);
      expect(sideOf(pattern)).toBeLessThanOrEqual(level === 'easy' ? 4 : 5);
      expect(seen.has(pattern), pattern).toBe(false);
      for (const image of [...turnsOf(pattern), ...turnsOf(mirror(pattern))]) seen.add(image);
      total += graded.score;
    }
    expect(Math.abs(total / 300 - TYPICAL_SCORES[level])).toBeLessThan(0.15);
  },
);

test('a mixed deck has the three levels in equal parts', () => {
  const cards = generateCards('classic', 'mixed', 7, seededRandom('mixed'));
  expect(cards.map((card) => card.level)).toEqual([...LEVELS, ...LEVELS, 'easy']);
});

test('a seed gives the same card again, and another seed another', () => {
  const card = (seed) => generateCard('two-tone', 'mixed', seededRandom(seed));
  expect(card('a')).toEqual(card('a'));
  expect(card('a')).not.toEqual(card('b'));
});

test.each([-1, 1.5, NaN, MAX_GENERATED + 1])('refuses to make %d cards', (count) => {
  expect(() => generateCards('classic', 'easy', count, seededRandom(''))).toThrow(
    'cannot generate',
  );
});

test('gives an error, and does not hang, when no new card turns up', () => {
  expect(() => generateCards('classic', 'hard', 2, () => 0.5)).toThrow('found no new hard card');
});
