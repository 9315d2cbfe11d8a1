import { expect, test, vi } from 'vitest';
import { effortAfter, NO_EFFORT, partyPraise } from './praise.js';
import { endingLine, goalLine, ownEndingLine } from './scores.js';
import { nameOf, personAt } from './words.js';

vi.mock('../../../data/preferences.js', () => ({}));

const person = (seat, name, reason) => ({ seat, name, look: null, reason });
const plain = (line) => line.replace(/[\u2066-\u2069]/g, '');

test('P4: all who tie for first are named, also one who has left', () => {
  const players = ['Ada', 'Bo', 'Cy', 'Di'].map((name, i) => person(i + 1, name));
  const room = { players, departed: [person(5, 'Eve', 'left')] };
  const leaders = [1, 2, 3, 5, 4].map((seat) => ({ seat, rank: seat === 4 ? 5 : 1, points: 200 }));
  expect(plain(endingLine({ room, board: { scoring: 'race', leaders } }))).toMatch(
    /^Well done, Ada, Bo, Cy,? and Eve!$/,
  );
  const tied = leaders.map((leader) => ({ ...leader, rank: 1 }));
  expect(
    plain(endingLine({ room, board: { scoring: 'race', leaders: tied, moreFirst: 2 } })),
  ).toMatch(/Eve, Di,? and 2 others!$/);
  expect(endingLine({ room, board: { scoring: 'teams', teams: [] } })).toBe(
    'Well played, everyone!',
  );
});

test('in a tie too large to name, only the winners are told that they share first place', () => {
  const room = { players: [person(1, 'Ada')], departed: [] };
  const board = { scoring: 'race', leaders: [{ seat: 1, rank: 1, points: 200 }], moreFirst: 2 };
  expect(ownEndingLine({ room, board }, 200)).toBe('You share first place!');
  expect(ownEndingLine({ room, board }, 199)).toMatch(/^Well done/);
});

test('a removed player goes by a generated name, even in a window that knows the typed one', () => {
  const room = { players: [], departed: [person(1, 'Rude', 'removed')] };
  expect(nameOf(personAt(room, 1))).toBe('Coral Panda');
});

test('a goal that has been passed is not a share of itself', () => {
  expect(goalLine({ built: 50, goal: 50 })).toBe('We have built 50 of 50');
  expect(goalLine({ built: 69, goal: 50 })).toBe('We have built 69, and passed our goal of 50!');
});

test('every player ends with a word that is true of them', () => {
  const view = (placed, own = {}, calls = []) => ({
    own: { seat: 2, wrongCall: null, ...own },
    seats: [{ seat: 2, placed }],
    result: { calls },
  });
  const see = (effort, seen) => effortAfter(effort, seen, seen.unanswered ?? false);
  const after = (...views) => partyPraise(0, 3, views.reduce(see, NO_EFFORT));
  expect(partyPraise(3, 3, NO_EFFORT)).toBe('You built every card!');
  expect(partyPraise(1, 3, NO_EFFORT)).toBe('You built 1 card!');
  expect(partyPraise(0, 0, NO_EFFORT)).toBe('Good game!');
  expect(after(view(0, {}, [{ seat: 1 }]))).toBe('Good game!');
  expect(after(view(4), view(0))).toBe('Got 4 of 6 Kumi down');
  expect(after(view(6, { wrongCall: {} }), view(0))).toBe('Dared to call');
  expect(after(view(6, { standing: 'called' }), view(0))).toBe('You got a card right!');
  const onItsWay = { ...view(6, { standing: 'called' }), unanswered: true };
  expect(after(onItsWay, view(6, { wrongCall: {} }), view(0))).toBe('Dared to call');
});
