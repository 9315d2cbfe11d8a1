import { expect, test } from 'vitest';
import {
  atUnseen,
  back,
  cardAt,
  forward,
  FRESH,
  giveHint,
  nextCard,
  reveal,
  stepSolution,
  timed,
  timeOn,
} from './dealer.js';

const FIRST = reveal(nextCard(FRESH));

test('forward goes through the countdown, the card, its hints and its solution to the next', () => {
  let deal = forward(FRESH, 2);
  expect(deal).toMatchObject({ index: 0, side: 'countdown' });
  expect(forward(deal, 2), 'J10: the countdown cannot be hurried').toEqual(deal);
  deal = reveal(deal);
  for (const hints of [1, 2]) expect((deal = forward(deal, 2))).toMatchObject({ hints, step: 0 });
  expect(giveHint(deal, 2), 'a hint never begins the solution').toEqual(deal);
  for (const step of [3, 4, 5, 6]) expect((deal = forward(deal, 2)).step).toBe(step);
  expect(forward(deal, 2)).toMatchObject({ index: 1, side: 'countdown', hints: 0, step: 0 });
  expect(forward({ ...FIRST, decided: true }, 2)).toMatchObject({ hints: 0, step: 1 });
});

test('back takes a Kumi away, calls off a countdown, and stops at the deck', () => {
  expect(back(giveHint(FIRST, 5))).toEqual(FIRST);
  expect(back(stepSolution(giveHint(FIRST, 5)))).toMatchObject({ hints: 1, step: 0 });
  expect(back(nextCard(FIRST))).toEqual(FIRST);
  expect(back(back(FIRST))).toEqual({ ...FRESH, turned: 1 });
});

test('back undoes a mistaken next card, with its hints and its time', () => {
  const raced = { ...giveHint(FIRST, 5), clock: { before: 4000, since: null } };
  for (const next of [nextCard(raced), reveal(nextCard(raced))]) {
    expect(back(next)).toEqual({ ...raced, turned: next.turned });
  }
});

test('a new match begins after every card that has been face up, however far back one went', () => {
  const third = reveal(nextCard(reveal(nextCard(FIRST))));
  for (const deal of [third, nextCard(third), back(third), back(back(back(third)))]) {
    expect(atUnseen(deal)).toMatchObject({ index: 3, side: 'down' });
  }
});

test('the clock runs through hints, but not while the card is hidden or decided', () => {
  let deal = timed(nextCard(FRESH), false, 0);
  deal = timed(reveal(deal), false, 3000);
  deal = timed(giveHint(deal, 5), false, 4000);
  expect(timeOn(deal.clock, 5000)).toBe(2000);
  deal = timed(timed(deal, true, 5000), false, 60_000);
  deal = timed(stepSolution(deal), false, 61_000);
  expect(timeOn(deal.clock, 99_000)).toBe(3000);
  expect(timeOn(timed(back(nextCard(deal)), false, 99_000).clock, 200_000)).toBe(3000);
  expect(timeOn(timed(reveal(nextCard(deal)), false, 99_000).clock, 99_500)).toBe(500);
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
