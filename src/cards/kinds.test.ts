import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isConnected } from '../../test/support/shapes.js';
import { parsePattern } from '../rules/pattern.js';
import { builtInDeck } from './built-in.js';
import { CARD_KINDS } from './card.js';
import { isExpert, MAX_EXPERTS } from './expert.js';
import { grade } from './grade.js';
import { freshDeck, ofKind } from './kinds.js';
import { wordsIn } from './listed.js';
import { seededRandom } from './random.js';
import { repeatsIn } from './repeats.js';

const fresh = (kind, count, seed = 'a', set = 'two-tone') =>
  freshDeck({ set, level: 'mixed', kind }, count, seededRandom(seed));

test('V1: every listed Expert card is hard, with one solution and two dead ends or more', () => {
  const patterns = wordsIn(readFileSync(new URL('experts.txt', import.meta.url), 'utf8')).map(
    parsePattern,
  );
  expect(patterns.length).toBeGreaterThanOrEqual(2 * MAX_EXPERTS);
  expect(repeatsIn(patterns)).toEqual([]);
  for (const pattern of patterns) {
    const { level, solutions, deadEnds } = grade(pattern, 'two-tone');
    expect([level, solutions, deadEnds >= 2, isConnected(pattern)], pattern).toEqual([
      'hard',
      1,
      true,
      true,
    ]);
  }
});

test('V1: fresh Expert cards stay Expert as they are turned and mirrored, within their limits', async () => {
  for (const { pattern } of await fresh('expert', 60))
    expect(isExpert(pattern, 'two-tone')).toBe(true);
  await expect(fresh('expert', MAX_EXPERTS + 1)).rejects.toThrow('the most is 500');
  await expect(fresh('expert', 1, 'a', 'classic')).rejects.toThrow('two-tone');
});

test.each(CARD_KINDS)('a fresh %s deck follows its seed, and repeats no card', async (kind) => {
  const cards = await fresh(kind, 30);
  expect(cards.map((card) => card.kind)).toEqual(Array(30).fill(kind));
  expect(repeatsIn(cards.map((card) => card.pattern))).toEqual([]);
  expect(await fresh(kind, 30)).toEqual(cards);
  expect(await fresh(kind, 30, 'b')).not.toEqual(cards);
});

test('of given cards, those that can be of the kind are kept', async () => {
  const deck = await builtInDeck('two-tone');
  const made = (kind, most) => ofKind(deck, 'two-tone', kind, seededRandom('a'), most);
  expect(made('expert').map(({ name }) => name)).toEqual(['Bird', 'Paintbox']);
  expect(made('memory')).toEqual(deck.map((card) => ({ ...card, kind: 'memory' })));
  expect(made('mystery', 7)).toHaveLength(7);
});
