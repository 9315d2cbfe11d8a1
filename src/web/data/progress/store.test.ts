import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeStorage, openTab } from '../../../../test/support/storage.js';
import { dailiesOf, daysOf, longestStreak, merge, MOST, NO_PROGRESS } from './progress.js';
import { streakOf, totalsOf } from './progress.js';
import { trendOf, typical } from './trend.js';

const tab = () => openTab(() => import('./store.js'));
const FISH = '.GY./MVGY/..VM';
const solve = (more = {}) => ({
  set: 'classic',
  level: 'easy',
  pattern: FISH,
  time: 20_000,
  wrongCalls: 0,
  hinted: false,
  ...more,
});

beforeEach(() => void fakeStorage());

describe('a solve', () => {
  test.each([
    [{}, 3],
    [{ time: 30_000 }, 3],
    [{ time: 30_001 }, 2],
    [{ wrongCalls: 1 }, 2],
    [{ hinted: true }, 1],
  ])('%o earns %i stars', async (more, stars) => {
    expect((await tab()).recordSolve(solve(more)).stars).toBe(stars);
  });

  test('never lowers a card’s best time or stars', async () => {
    const { recordSolve, cardRecord } = await tab();
    const solves = [solve(), solve({ time: 50_000 }), solve({ time: 9000.4, wrongCalls: 2 })];
    expect(solves.map((one) => recordSolve(one).best)).toEqual([true, false, true]);
    expect(cardRecord('classic', FISH)).toMatchObject({ time: 9000, stars: 3 });
    expect(cardRecord('two-tone', FISH)).toBeUndefined();
  });

  test('with hints sets no record, but counts', async () => {
    const { recordSolve, cardRecord, readProgress } = await tab();
    expect(recordSolve(solve({ hinted: true })).best).toBe(false);
    expect(cardRecord('classic', FISH)).toMatchObject({ time: null, stars: 1 });
    const { timings, fastest } = readProgress();
    expect([timings, fastest, totalsOf(readProgress()).solves]).toEqual([[], {}, 1]);
  });

  test('of a variant counts, has longer for its stars, and sets no record for its level', async () => {
    const { recordSolve, readProgress } = await tab();
    expect(recordSolve(solve({ kind: 'memory', time: 45_000 })).stars).toBe(3);
    const { timings, fastest } = readProgress();
    expect([timings, fastest, totalsOf(readProgress()).solves]).toEqual([[], {}, 1]);
  });

  test('of a fresh card is timed, but takes no place among the cards', async () => {
    const { recordSolve, readProgress } = await tab();
    recordSolve(solve({ fresh: true }));
    expect([readProgress().cards, readProgress().fastest]).toEqual([
      {},
      { 'classic easy': 20_000 },
    ]);
  });
});

test('a daily counts for the day it began, its first result stands, and the streak holds', async () => {
  const { recordDaily, dailyResult, readProgress } = await tab();
  const result = { time: 40_000, wrongCalls: 0, hinted: false };
  for (const day of [-1, 0, 1, 2, 7]) recordDaily('classic', day, result);
  recordDaily('two-tone', 8, result);
  recordDaily('classic', 7, { ...result, time: 1 });
  expect(dailyResult('classic', 7)).toMatchObject(result);
  const days = daysOf(readProgress());
  expect([2, 3, 4, 8, 9, 10].map((day) => streakOf(days, day))).toEqual([4, 4, 0, 2, 2, 0]);
  expect(longestStreak(new Set([-1, 0, 1, 2, 7, 8]))).toBe(4);
});

test('a day built late on one device and on time on another is one card, on time', () => {
  const having = (key, time) => ({ ...NO_PROGRESS, dailies: { [key]: { at: time, time } } });
  const [late, onTime] = [having('classic 5 late', 2), having('classic 5', 1)];
  expect(merge(late, onTime)).toEqual(having('classic 5', 2));
  expect(merge(onTime, late)).toEqual(onTime);
  expect(merge(late, late)).toEqual(late);
  const storedTwice = { ...late, dailies: { ...late.dailies, ...onTime.dailies } };
  expect(dailiesOf(storedTwice)).toEqual(onTime.dailies);
});

test('a sprint is a personal best only if it beats that set’s', async () => {
  const { recordSprint, sprintBest } = await tab();
  const bests = [0, 3, 3, 2, 4].map((cards) => recordSprint('classic', cards));
  expect(bests).toEqual([false, true, false, false, true]);
  expect([sprintBest('classic'), sprintBest('two-tone')]).toEqual([4, 0]);
});

test('the oldest are forgotten beyond the bounds, but not the best time, nor another level', async () => {
  const many = (count) => Array.from({ length: count + 50 }, (_, at) => [`classic ${at}`, { at }]);
  const [cards, dailies] = [many(MOST.cards), many(MOST.dailies)].map(Object.fromEntries);
  const bounded = merge(NO_PROGRESS, { ...NO_PROGRESS, cards, dailies });
  expect(Object.keys(bounded.cards)).toEqual(Object.keys(cards).slice(50));
  expect(Object.keys(bounded.dailies)).toEqual(Object.keys(dailies).slice(50));

  const { recordSolve, readProgress } = await tab();
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  recordSolve(solve({ level: 'hard' }));
  for (let i = 1; i <= MOST.timings + 5; i++) {
    now.mockReturnValue(i);
    recordSolve(solve({ time: 1000 + i }));
  }
  now.mockRestore();
  const { timings, fastest } = readProgress();
  expect([timings.length, timings[0].level, timings[1].time]).toEqual([201, 'hard', 1006]);
  expect(fastest['classic easy']).toBe(1001);
});

test('a trend compares middle times, so one interrupted card does not turn it', () => {
  const timed = (...times) => times.map((time) => ({ time }));
  expect([typical([]), trendOf(timed(5))]).toEqual([undefined, undefined]);
  expect(trendOf(timed(50, 40, 45, 30, 900, 20))).toEqual({
    direction: 'faster',
    from: 45,
    to: 30,
  });
  expect([trendOf(timed(100, 104)).direction, trendOf(timed(100, 106)).direction]).toEqual([
    'steady',
    'slower',
  ]);
});

describe('a round of a match', () => {
  const call = (seat, verdict, time) => ({ seat, verdict, time });
  const view = (result, more = {}) => ({
    set: 'classic',
    own: { seat: 1 },
    seats: [1, 2].map((seat) => ({ seat, handicap: {} })),
    champion: null,
    result: {
      round: 1,
      card: { name: 'Fish', pattern: FISH, level: 'easy' },
      duration: 9,
      ...result,
    },
    ...more,
  });
  async function totalsAfter(...views) {
    for (const shown of views)
      (await openTab(() => import('../../play/local/rounds.js'))).recordRound(shown);
    const totals = totalsOf((await tab()).readProgress());
    return Object.fromEntries(Object.entries(totals).filter(([, count]) => count > 0));
  }
  const won = { winner: 1, calls: [call(1, 'mirrored', 4), call(1, 'correct', 9)] };

  test('is counted once, whichever tabs and loads show it', async () => {
    const last = view({ ...won, round: 2 }, { champion: 1 });
    const totals = await totalsAfter(view(won), view(won), last, view(won), last);
    expect(totals).toEqual({ solves: 2, wrongCalls: 2, roundsWon: 2, matchesWon: 1 });
  });

  test('J12: a right call that was beaten is a card built and a round lost', async () => {
    const calls = [call(1, 'correct', 9), call(2, 'correct', 8)];
    const totals = await totalsAfter(view({ winner: 2, calls }, { champion: 2 }));
    expect(totals).toEqual({ solves: 1, roundsLost: 1, matchesLost: 1 });
  });

  test('J9: a void round is neither won nor lost', async () => {
    const calls = [call(1, 'mirrored', 4), call(2, 'mirrored', 9)];
    expect(await totalsAfter(view({ winner: null, calls }))).toEqual({ wrongCalls: 1 });
  });

  test('in a party is a card built, and neither won nor lost', async () => {
    const seats = [{ seat: 1, handicap: {} }];
    const calls = [call(7, 'correct', 3), call(1, 'mirrored', 4), call(1, 'correct', 9)];
    const beaten = view({ winner: 7, calls }, { seats, champion: 7 });
    const first = view({ ...won, round: 2 }, { seats });
    expect(await totalsAfter(beaten, beaten, first)).toEqual({ solves: 2, wrongCalls: 2 });
    expect(localStorage.getItem('kumi.laps')).toBeNull();
  });

  test('is nothing to a watcher', async () => {
    expect(await totalsAfter(view(won, { own: null }))).toEqual({});
  });

  test('sets no record with the outlines shown', async () => {
    const seats = [1, 2].map((seat) => ({ seat, handicap: { outlines: seat === 1 } }));
    await totalsAfter(view(won, { seats }));
    expect((await tab()).cardRecord('classic', FISH)).toMatchObject({ time: null, stars: 1 });
  });
});
