import { expect, test } from 'vitest';
import { person } from '../../test/support/match.js';
import { HOST, party, people } from '../../test/support/party-match.js';
import { fold } from './event.js';
import { tallyOf } from './party-progress.js';
import { scoreboardOf } from './party-score.js';

test('P3: a right call earns 100, and up to 100 more by its counted time', () => {
  const table = party(people(4));
  table.card();
  table.pass(10_000);
  table.callRight(2, 9_900);
  table.pass(100);
  table.callRight(1, 9_800);
  expect(tallyOf(table.match).first).toBeNull();
  table.pass(19_900);
  expect(tallyOf(table.match).first).toEqual({ seat: 1, time: 9_800 });
  table.callRight(3);
  expect(table.points()).toEqual([0, 0, 0, 0]);
  table.send({ type: 'give-up', seat: 4 });
  expect(table.match.phase).toBe('verdict');
  expect(table.points()).toEqual([200, 199, 133, 0]);
  expect(fold(table.log)).toEqual(table.match);
});

test.each([
  [2, [2]],
  [7, [7, 6, 5]],
  [100, [100, 99, 98, 97, 96]],
])('P4: of %i in a race, the better half is shown, up to five', (count, leaders) => {
  const table = party(people(count), { timeLimit: null });
  table.play(...people(count).map(({ seat }) => count + 1 - seat));
  expect(scoreboardOf(table.match).leaders.map(({ seat }) => seat)).toEqual(leaders);
});

test('P4: a team has the mean of those who were there, and a group has one goal', () => {
  const seats = people(7).map((one) => ({ ...one, team: 2 - (one.seat % 2) }));
  const teams = party(seats, { scoring: 'teams' });
  for (const seat of [5, 7]) teams.send({ type: 'disconnect', seat });
  teams.card();
  for (const seat of [1, 2, 3]) {
    teams.pass(1_000);
    teams.callRight(seat);
  }
  teams.pass(90_000);
  expect(scoreboardOf(teams.match).teams).toEqual([
    { team: 1, rank: 1, points: 167, gained: 167 },
    { team: 2, rank: 2, points: 50, gained: 50 },
  ]);
  const group = party(people(10), { scoring: 'together' });
  group.card();
  for (const seat of [1, 2, 3]) group.callRight(seat);
  group.pass(90_000);
  expect(scoreboardOf(group.match)).toEqual({ scoring: 'together', built: 3, goal: 21 });
  expect(group.view(1).own).not.toHaveProperty('points');
});

test('P4: a team of fewer than three is shown only in the better half', () => {
  const seats = people(5).map((one) => ({ ...one, team: [1, 1, 1, 2, 3][one.seat - 1] }));
  const table = party(seats, { scoring: 'teams' });
  const shown = () => scoreboardOf(table.match).teams.map(({ team }) => team);
  expect(shown()).toEqual([1]);
  table.play(4, 5);
  expect(shown()).toEqual([2, 1]);
});

test('all who tie for first are leaders, and none of them is the champion', () => {
  const table = party(people(3), { cards: 2 });
  table.play(1, 2);
  table.play(2, 1);
  expect(scoreboardOf(table.match).leaders).toMatchObject([{ rank: 1 }, { rank: 1 }]);
  expect(table.match.ending).toEqual({ champion: null, tied: [1, 2] });
});

test('P4: the board holds five who tie for first, and counts the others', () => {
  const table = party(people(8));
  table.card();
  table.pass(1_000);
  for (let seat = 1; seat <= 7; seat++) table.callRight(seat);
  table.send({ type: 'skip', ...HOST });
  const { leaders, moreFirst } = scoreboardOf(table.match);
  expect([leaders.length, moreFirst]).toEqual([5, 2]);
});

test("P8: a leaver's right call stands, and so does their place unless the host removed them", () => {
  const table = party(people(6));
  const leaders = () => scoreboardOf(table.match).leaders.map(({ seat, points }) => [seat, points]);
  table.card();
  for (const seat of [1, 2, 3]) {
    table.pass(1_000);
    table.callRight(seat);
  }
  table.send({ type: 'remove', seat: 1 });
  table.send({ type: 'remove', seat: 2, byHost: true });
  table.send({ type: 'skip', ...HOST });
  expect(leaders().flat()).toEqual([1, 200, 3, 133]);
  table.send({ type: 'join', setup: person(2) });
  expect(leaders().flat()).toEqual([1, 200, 2, 150, 3, 133]);
  expect(fold(table.log)).toEqual(table.match);
});
