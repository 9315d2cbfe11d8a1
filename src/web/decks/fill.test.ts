import { expect, test } from 'vitest';
import { builtInDeck } from '../../cards/built-in.js';
import { seededRandom } from '../../cards/random.js';
import { repeatsIn } from '../../cards/repeats.js';
import { SET_NAMES } from '../../rules/kumi.js';
import { mirror, turn } from '../../rules/pattern.js';
import { filledUp } from './fill.js';

test.each(SET_NAMES)('J10: a small %s deck is filled up without repeats', async (set) => {
  const cards = (await builtInDeck(set))
    .slice(0, 8)
    .map((card) => ({ ...card, pattern: turn(mirror(card.pattern)) }));
  const filled = await filledUp({ set, cards }, 50, seededRandom('fill'));
  expect(filled).toHaveLength(50);
  expect(filled.slice(0, 8)).toEqual(cards);
  expect(repeatsIn(filled.map(({ pattern }) => pattern))).toEqual([]);
});

test('the added cards are as hard as the deck’s own, and a full deck gets none', async () => {
  const cards = (await builtInDeck('classic')).slice(-2);
  const fill = (needed: number) => filledUp({ set: 'classic', cards }, needed, seededRandom('a'));
  expect((await fill(5)).map(({ level }) => level)).toEqual(Array(5).fill('hard'));
  expect(await fill(1)).toEqual(cards);
});
