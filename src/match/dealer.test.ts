import { expect, test } from 'vitest';
import { back, cardAt, forward, FRESH, nextCard, reveal } from './dealer.js';

test('forward goes through the countdown, the card and six Kumi to the next card', () => {
  let deal = forward(FRESH);
  expect(deal).toEqual({ index: 0, side: 'countdown', step: 0 });
  expect(forward(deal), 'J10: the countdown cannot be hurried').toEqual(deal);
  deal = reveal(deal);
  for (let step = 1; step <= 6; step++) expect((deal = forward(deal)).step).toBe(step);
  expect(forward(deal)).toEqual({ index: 1, side: 'countdown', step: 0 });
});

test('back takes a Kumi away, calls off a countdown, and stops at the deck', () => {
  const first = reveal(nextCard(FRESH));
  expect(back(forward(first))).toEqual(first);
  expect(back(nextCard(first))).toEqual(first);
  expect(back(back(first))).toEqual(FRESH);
});

test.each([2, 3, 4, 17])('each pass deals all of %i cards, and none twice running', (size) => {
  const cards = Array.from({ length: size }, (_, i) => i);
  const dealt = Array.from({ length: 60 * size }, (_, i) => cardAt(cards, i, 'seed'));
  for (let from = 0; from < dealt.length; from += size) {
    expect(new Set(dealt.slice(from, from + size))).toEqual(new Set(cards));
  }
  expect(dealt.filter((card, i) => card === dealt[i - 1])).toEqual([]);
});

test('without a seed the cards come in their own order', () => {
  expect([0, 1, 2, 3].map((i) => cardAt(['a', 'b', 'c'], i, null))).toEqual(['a', 'b', 'c', 'a']);
});
