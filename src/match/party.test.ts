import { expect, test } from 'vitest';
import { person, sit } from '../../test/support/match.js';
import { fold } from './event.js';
import { solutionOf } from './match.js';
import { hostViewRowsOf, tallyOf } from './party-progress.js';
import { scoreboardOf } from './party-score.js';

const HOST = { seat: 0, host: true };
const people = (count) => Array.from({ length: count }, (_, i) => person(i + 1));

function party(seats, rules = {}) {
  const all = { cards: 3, timeLimit: 90, autoTurn: false, scoring: 'race', ...rules };
  const table = sit({ way: 'party', seats, party: all });
  const card = () => {
    if (table.match.phase === 'verdict') table.pass(2_400);
    table.send({ type: 'turn', ...HOST });
    table.pass(3_000);
  };
  return Object.assign(table, {
    card,
    points: () => table.match.seats.map(({ seat }) => table.view(seat).own.points),
    /** These seats build the card, a second apart, and the host ends the round. */
    play(...builders) {
      card();
      for (const seat of builders) {
        table.pass(1_000);
        table.callRight(seat);
      }
      table.send({ type: 'skip', ...HOST });
    },
  });
}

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

test('P3, P6: a wrong call blocks the next for 5 s, unless it is forgiven', () => {
  const table = party([person(1), person(2, { forgive: true }), person(3)]);
  table.card();
  table.callWrong(1);
  table.callWrong(2);
  expect(table.callRight(2)).toBeNull();
  table.pass(4_999);
  expect(table.view(1).own).toMatchObject({ standing: 'racing', callWait: 1 });
  expect(table.callWrong(1)).toBeNull();
  expect(table.callRight(1)).toBe('too-early');
  table.pass(1);
  expect(table.callRight(1)).toBeNull();
});

test('P2: only the host turns over and ends a round, and the time limit can change', () => {
  const table = party(people(2));
  table.pass(60_000);
  expect(table.send({ type: 'turn', seat: 1 })).toBe('not-allowed');
  table.card();
  expect(table.send({ type: 'skip', seat: 1 })).toBe('not-allowed');
  table.pass(89_999);
  expect(table.match.phase).toBe('racing');
  table.pass(1);
  expect(table.view(1).result).toMatchObject({ winner: null, solution: expect.any(String) });
  table.send({ type: 'adjust', change: { timeLimit: null, autoTurn: true } });
  table.pass(3_600_000);
  expect(table.view(1)).toMatchObject({ phase: 'racing', round: 2 });
});

test('P2: a round waits out a reload, but not a phone that sleeps', () => {
  const table = party(people(2));
  table.card();
  table.callRight(1);
  table.send({ type: 'disconnect', seat: 2 });
  table.pass(4_999);
  table.send({ type: 'connect', seat: 2 });
  table.pass(20_000);
  expect(table.match.phase).toBe('racing');
  table.send({ type: 'disconnect', seat: 2 });
  table.pass(5_000);
  expect(table.match.phase).toBe('verdict');
  table.card();
  table.callRight(1);
  expect(table.match.result.attendance).toEqual([{ seat: 1 }]);
});

test("P1: with nobody connected it pauses until a player comes, unlike the host's pause", () => {
  const table = party(people(2));
  const leave = () => [1, 2].forEach((seat) => table.send({ type: 'disconnect', seat }));
  table.card();
  table.pass(1_000);
  leave();
  table.pass(600_000);
  expect(table.view(null)).toMatchObject({ paused: true, card: null, clock: 1_000 });
  table.send({ type: 'connect', seat: 1 });
  expect(table.view(1)).toMatchObject({ paused: false, phase: 'racing', clock: 1_000 });
  leave();
  table.send({ type: 'pause' });
  table.send({ type: 'connect', seat: 1 });
  expect(table.match.paused).toBe(true);
});

test('P5, P7: a latecomer scores at once, and a restart voids only the round in play', () => {
  const table = party(people(2));
  table.card();
  table.pass(2_000);
  table.send({ type: 'join', setup: person(7) });
  table.callRight(7);
  table.send({ type: 'skip', ...HOST });
  table.card();
  table.callRight(1);
  table.pass(1_000);
  table.send({ type: 'restart' });
  expect(table.match.result.reason).toBe('restart');
  table.send({ type: 'connect', seat: 2 });
  table.play(2);
  expect(table.match.ending).toBeNull();
  table.play(2);
  expect(table.points()).toEqual([0, 400, 200]);
  expect(table.match.ending).toEqual({ champion: 2 });
});

test('a party outlasts its players, and the host can finish it early', () => {
  const table = party(people(2));
  table.play(1);
  for (const seat of [1, 2]) table.send({ type: 'remove', seat, byHost: true });
  table.pass(5_000);
  expect(table.match).toMatchObject({ phase: 'turning', vacant: true });
  table.send({ type: 'join', setup: person(3) });
  table.send({ type: 'join', setup: person(4) });
  table.card();
  table.callRight(4);
  table.send({ type: 'finish' });
  expect(table.view(4)).toMatchObject({ phase: 'over', champion: 4, own: { points: 200 } });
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

test.each([
  ['a card cut short', 90, [['pass', 19_999]], []],
  ['20 s', 90, [['pass', 20_000]], [1, 2]],
  ['the whole of a short limit', 10, [['pass', 10_000]], [1, 2]],
  [
    'a latecomer',
    10,
    [
      ['pass', 1],
      ['join', 3],
      ['pass', 9_999],
    ],
    [1, 2],
  ],
  ['a pause', 90, [['pass', 10_000], ['pause'], ['pass', 60_000]], []],
  [
    'a leaver',
    90,
    [
      ['pass', 20_000],
      ['remove', 2],
      ['pass', 5_000],
    ],
    [1, 2],
  ],
  [
    'a sleeping phone',
    90,
    [
      ['pass', 2_000],
      ['disconnect', 2],
      ['pass', 60_000],
    ],
    [1],
  ],
  [
    'two stays that add up',
    90,
    [
      ['pass', 10_000],
      ['disconnect', 2],
      ['pass', 9_000],
      ['connect', 2],
      ['pass', 10_000],
    ],
    [1, 2],
  ],
  [
    'a late start',
    90,
    [
      ['handicap', 2],
      ['pass', 29_999],
    ],
    [1],
  ],
])('P8: only a fair chance counts: %s', (_, timeLimit, steps, counted) => {
  const table = party(people(2), { timeLimit });
  table.card();
  for (const [type, seat] of steps) {
    if (type === 'pass') table.pass(seat);
    else table.send({ type, seat, setup: person(seat), handicap: { lock: 10 } });
  }
  table.send({ type: 'finish' });
  expect(table.match.past[0].attendance.map(({ seat }) => seat)).toEqual(counted);
});

test('a card whose solution was shown is never played again', () => {
  const table = party(people(2), { cards: 3 });
  const { length } = table.match.deck;
  table.play();
  for (let voids = 0; voids < length; voids++) {
    table.card();
    table.send({ type: 'stall' });
  }
  table.play(1);
  table.play(1);
  const { past, ending } = table.match;
  const isShownBefore = ({ card }, i) =>
    past.slice(0, i).some((one) => one.card === card && one.solution);
  expect([past.length, past.filter(isShownBefore), ending]).toEqual([
    length + 3,
    [],
    { champion: 1 },
  ]);
});

test("the host's view keeps the last card's rows, and gives a latecomer time", () => {
  const table = party(people(2));
  const rows = () => hostViewRowsOf(table.match, table.game.traces(table.now), table.now);
  table.card();
  table.callRight(1);
  table.pass(30_000);
  table.send({ type: 'join', setup: person(3) });
  table.pass(19_999);
  expect(rows().map(({ stuck }) => stuck)).toEqual([null, 'idle', null]);
  table.send({ type: 'give-up', seat: 2 });
  table.send({ type: 'skip', ...HOST });
  table.pass(10_000);
  expect(rows().map(({ standing }) => standing)).toEqual(['built', 'gave-up', 'building']);
});

test('P4, P6: no view tells who else called wrong, gave up, is last or has a handicap', () => {
  const table = party([person(1, { outlines: true }), ...people(6).slice(1)]);
  table.card();
  table.callWrong(1);
  table.send({ type: 'give-up', seat: 2 });
  table.callWrong(3);
  table.pass(5_000);
  table.callRight(3);
  table.pass(400);
  expect(tallyOf(table.match)).toMatchObject({ building: 4, finished: [3] });
  table.callRight(4);
  expect(tallyOf(table.match)).toMatchObject({ building: 3, built: 2, finished: null });
  const secrets = /outlines":true|aside":true|wrong-|waiting|attendance/;
  expect(JSON.stringify([table.view(null), table.view(5)])).not.toMatch(secrets);
  table.send({ type: 'skip', ...HOST });
  expect(JSON.stringify([table.view(null), table.view(5)])).not.toMatch(secrets);
  expect(table.view(1).result.calls.map(({ seat }) => seat)).toEqual([3, 1]);
});

test('the host is told who seems stuck, and why', () => {
  const table = party([...people(4), person(5, { lock: 20 })]);
  const words = () => solutionOf(table.match).split(' ');
  table.card();
  table.callWrong(2);
  table.pass(20_000);
  table.send({ type: 'call', seat: 2, layout: words()[0] });
  for (let i = 0; i < 30; i++) table.move(3, words()[i % 2]);
  table.move(4, words()[0]);
  const reasons = hostViewRowsOf(table.match, table.game.traces(table.now), table.now).map(
    ({ stuck }) => stuck,
  );
  expect(reasons).toEqual(['idle', 'wrong-calls', 'many-moves', null, null]);
});
