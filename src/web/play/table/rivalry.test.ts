import { expect, test } from 'vitest';
import { atMatchPoint, botReaction, closingIn } from './rivalry.js';

function view(seats, more = {}) {
  const base = { phase: 'racing', round: 1, card: {}, cardsToWin: 3, champion: null, result: null };
  const filled = seats.map((seat, i) => ({ seat: i + 1, placed: 0, cards: 0, bot: null, ...seat }));
  return { ...base, own: { seat: 1 }, seats: filled, ...more };
}

test('a rival closes in on reaching five Kumi, once, and never when set aside', () => {
  const before = view([{ placed: 4 }, { placed: 4 }, { placed: 5 }, { placed: 4 }]);
  const now = view([{ placed: 5 }, { placed: 5 }, { placed: 6 }, { placed: 6, aside: true }]);
  expect(closingIn(before, now)).toEqual([2]);
});

test('a cloth that was full before this builder’s race began raises no alarm', () => {
  const seats = [{}, { placed: 6 }];
  expect(closingIn(view(seats, { phase: 'countdown', card: null }), view(seats))).toEqual([]);
  expect(closingIn(view(seats, { paused: true, card: null }), view(seats))).toEqual([]);
});

test('match point is one card short, in a match of several that is not yet won', () => {
  const seats = [{ cards: 2 }, { cards: 1 }, { cards: 2 }];
  expect(atMatchPoint(view(seats))).toEqual([1, 3]);
  expect(atMatchPoint(view(seats, { champion: 2 }))).toEqual([]);
  expect(atMatchPoint(view([{}, {}], { cardsToWin: 1 }))).toEqual([]);
});

test('bots react to most rounds but not all, and people are never spoken for', () => {
  const reactions = (bot) =>
    [1, 2, 3].map((round) => {
      const ended = view([{}, { bot }], { phase: 'verdict', result: { round, winner: 1 } });
      return botReaction(ended, ended.seats[1]);
    });
  expect(reactions('fox')).toEqual(['bravo', null, 'bravo']);
  expect(reactions(null)).toEqual([null, null, null]);
});
