import { expect, test } from 'vitest';
import { leaveWarning, removalWarning } from './warnings.js';
import { departureLine } from './wording.js';

const ADA = { seat: 2, name: 'Ada', bot: null, look: null, wins: 0, playing: true };
const BOT = { ...ADA, name: null, bot: 'fox' };
const roomOf = (player, more = {}) => ({ you: 2, players: [player], ...more });
const matchOf = (seats, champion = null) => ({ seats: Array(seats).fill({}), champion });

test.each([
  ['a person in the lobby', ADA, undefined, true, /can’t come back until you allow it\.$/],
  ['a seat that is only freed', ADA, undefined, false, /may join again\.$/],
  ['one of three racers', ADA, matchOf(3), false, /cards leave the match/],
  ['the only rival', BOT, matchOf(2), true, /ends the match/],
  ['a latecomer', { ...ADA, playing: false }, matchOf(2), true, /allow it\.$/],
  ['a player of a match that is won', ADA, matchOf(2, 1), true, /allow it\.$/],
  ['a bot with a win', { ...BOT, wins: 1 }, undefined, true, /matches won/],
])('J10: removing %s says what it costs', (_, player, view, keepOut, words) => {
  expect(removalWarning(player, roomOf(player), view, { keepOut })).toMatch(words);
});

test.each([
  ['race', true, true],
  ['race', false, false],
  ['teams', true, false],
  ['together', true, false],
])('only a race that is still on takes points off the board: %s, %s', (scoring, isPartyOn, off) => {
  const room = roomOf(ADA, { party: true, settings: { scoring } });
  const warning = removalWarning(ADA, room, matchOf(4), { keepOut: true, isPartyOn });
  const cost = off ? ' Until then their points are off the board.' : '';
  expect(warning).toBe(
    `Ada loses the seat, and can’t come back until you allow it.${cost} You can let them back in the host’s view.`,
  );
});

test('a step that costs nothing is not asked about', () => {
  expect(removalWarning(BOT, roomOf(BOT), undefined, { keepOut: true })).toBeNull();
  expect(leaveWarning(roomOf(ADA), matchOf(2, 1))).toBeNull();
  expect(leaveWarning(roomOf(ADA, { you: null }), matchOf(2))).toBeNull();
});

test('leaving warns of the cards in hand, and of the matches won', () => {
  expect(leaveWarning(roomOf(ADA), matchOf(2))).toMatch(/your cards\.$/);
  expect(leaveWarning(roomOf({ ...ADA, wins: 2 }), undefined)).toMatch(/2 matches won/);
});

test('only someone who left is said to have left', () => {
  const lines = ['left', 'removed', undefined].map((why) => departureLine(ADA, why, roomOf(ADA)));
  expect(lines).toEqual(['Ada has left.', 'Ada was removed.', 'Ada is no longer here.']);
  expect(departureLine(ADA, 'freed', roomOf(ADA))).toBe('Ada’s seat is free again.');
});
