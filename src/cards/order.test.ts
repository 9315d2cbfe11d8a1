import { expect, test } from 'vitest';
import { builtInDeck } from './built-in.js';
import { mixFirst, unseenFirst, withSeen } from './order.js';

const deck = await builtInDeck('classic');
const [a, b, c, d] = deck;

test('cards not seen come first, and the one seen last comes last', () => {
  const seen = [a, c, a].map((card) => card.pattern).reduce(withSeen, []);
  expect(unseenFirst([a, d, c, b], seen)).toEqual([d, b, c, a]);
});

test('only the latest cards are remembered', () => {
  const seen = Array.from({ length: 500 }, (_, i) => String(i)).reduce(withSeen, []);
  expect([seen.length, seen.at(-1)]).toEqual([120, '499']);
});

test('a first match opens with a mix, if the deck has one', () => {
  const sailboat = deck.find(({ name }) => name === 'Sailboat');
  expect(mixFirst([a, b, sailboat, c])).toEqual([sailboat, a, b, c]);
  expect(mixFirst([a, b])).toEqual([a, b]);
});
