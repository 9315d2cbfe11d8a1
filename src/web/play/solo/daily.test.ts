import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { callRight, fakePage, send, turnOver } from '../../../../test/support/local-game.js';
import { dayOf } from '../../../cards/daily.js';
import { solutionOf } from '../../../match/match.js';
import { daysOf, streakOf } from '../../data/progress/progress.js';
import { dailyResult, readProgress, recordDaily } from '../../data/progress/store.js';
import { LocalGame } from '../local/local-game.js';
import { faceUp, ghostOf, hearTry, newTry, retry, soloSetup, solveOf } from './try.js';
import {
  countAsDaily,
  dailyMode,
  dailyOf,
  dailySave,
  dayToPlay,
  nextDaily,
  cardFor,
  runOf,
  stageOf,
  startDaily,
  tryAgain,
} from './daily.js';

beforeEach(() => void fakePage());
afterEach(() => vi.unstubAllEnvs());

const dailyStreak = (day) => streakOf(daysOf(readProgress()), day);

async function begin() {
  const day = dayToPlay('classic');
  const game = new LocalGame(
    dailyMode({ name: 'classic', day }),
    await dailySave({ name: 'classic', day }),
  );
  const stop = game.play();
  turnOver(game);
  return { day, game, stop };
}

// Each zone's clocks change in the four days from its date; Havana's and Santiago's at midnight.
const ZONES = [
  ['Europe/Paris', 2, 26],
  ['America/Havana', 2, 12],
  ['America/Santiago', 3, 2],
  ['Australia/Lord_Howe', 9, 1],
];

test.each(ZONES)('in %s, cards begun at 23:59 keep the streak', async (zone, month, date) => {
  vi.stubEnv('TZ', zone);
  const offset = (n) => new Date(2027, month, date + n, 12).getTimezoneOffset();
  expect(offset(0)).not.toBe(offset(3));
  for (let n = 0; n < 4; n++) {
    const midnight = new Date(2027, month, date + n + 1).getTime();
    vi.setSystemTime(midnight - 60_000);
    const { day, game, stop } = await begin();
    vi.setSystemTime(midnight + 60_000);
    const today = dayOf(new Date());
    expect([today, dayToPlay('classic')]).toEqual([day + 1, day]);
    callRight(game);
    stop();
    expect(day).toBe(dayOf(new Date(2027, month, date + n, 12)));
    expect([dailyResult('classic', today), dailyStreak(today)]).toEqual([undefined, n + 1]);
    expect(dayToPlay('classic'), 'once it is built').toBe(today);
  }
});

test('a card left last evening gives way to today’s, and fills no gap if finished', async () => {
  vi.setSystemTime(new Date(2027, 2, 3, 20));
  const { day, game } = await begin();
  vi.setSystemTime(new Date(2027, 2, 4, 8));
  expect(dayToPlay('classic')).toBe(day + 1);
  callRight(game);
  expect([solveOf(game.match).verdict, dailyStreak(day + 1)]).toEqual(['correct', 0]);
});

test.each([
  [[0, 1], 1],
  [[2, 59], 1],
  [[3, 0], 0],
])(
  'a card begun in the morning and built at %j next day makes a streak of %i',
  async (at, days) => {
    vi.setSystemTime(new Date(2027, 2, 3, 9));
    const { day, game } = await begin();
    vi.setSystemTime(new Date(2027, 2, 4, ...at));
    expect(dayToPlay('classic')).toBe(days ? day : day + 1);
    callRight(game);
    expect(dailyStreak(day + 1)).toBe(days);
  },
);

test('a player who has turned over today’s card is not taken back to yesterday’s', async () => {
  vi.setSystemTime(new Date(2027, 2, 3, 9));
  const { day, stop } = await begin();
  stop();
  vi.setSystemTime(new Date(2027, 2, 4, 1));
  const todays = await open({ name: 'classic', day: day + 1 });
  todays.play();
  expect(dayToPlay('classic')).toBe(day);
  turnOver(todays);
  expect(dayToPlay('classic')).toBe(day + 1);
});

test('a card given up after midnight can still be built for its day, with help', async () => {
  vi.setSystemTime(new Date(2027, 2, 3, 23, 58));
  const { day, game } = await begin();
  vi.setSystemTime(new Date(2027, 2, 4, 0, 5));
  send(game, 'give-up');
  expect([dailyResult('classic', day), dayToPlay('classic')]).toEqual([undefined, day]);
  tryAgain(game);
  turnOver(game);
  callRight(game);
  expect(dailyResult('classic', day).hinted).toBe(true);
});

test('a result imported from another device shows as done, with no try to send', async () => {
  recordDaily('two-tone', 40, { time: 31_000, wrongCalls: 1, hinted: false });
  const game = new LocalGame(
    dailyMode({ name: 'two-tone', day: 40 }),
    await dailySave({ name: 'two-tone', day: 40 }),
  );
  expect([game.match.phase, solveOf(game.match).time]).toEqual(['over', 31_000]);
  expect([game.notes.award.stars, ghostOf(game)]).toEqual([2, null]);
});

/** Turns the card over, and builds it in so many seconds. */
function build(game, seconds = 10) {
  const stop = game.play();
  turnOver(game);
  vi.advanceTimersByTime(seconds * 1000);
  game.tableFor(1).move(solutionOf(game.match));
  callRight(game);
  stop();
  return ghostOf(game);
}

const open = async (daily) => new LocalGame(dailyMode(daily), await dailySave(daily));

test('the day’s page turns a card over, resumes it, and deals it again once given up', async () => {
  vi.setSystemTime(new Date(2027, 2, 3, 12));
  const daily = { name: 'classic', day: dayOf(new Date()) };
  const start = async () => {
    startDaily(daily, await cardFor(daily));
    const game = await open(daily);
    return [game, game.play()];
  };
  expect(stageOf(daily)).toBe('waiting');
  const [first, leave] = await start();
  expect(first.match.phase).toBe('countdown');
  vi.advanceTimersByTime(8000);
  send(first, 'pause');
  leave();
  expect([stageOf(daily), runOf(daily)]).toEqual(['begun', null]);
  const [second, leaveAgain] = await start();
  expect(second.match).toMatchObject({ phase: 'racing', paused: false });
  send(second, 'give-up');
  leaveAgain();
  expect(stageOf(daily)).toBe('given-up');
  const [third] = await start();
  vi.advanceTimersByTime(7000);
  third.tableFor(1).move(solutionOf(third.match));
  callRight(third);
  expect(runOf(daily)).toMatchObject({ time: 4000, hinted: true });
});

const hear = (event, match, notes) => hearTry(event, match, notes, true);
const challenge = (ghost) =>
  new LocalGame({ hear }, newTry(soloSetup(ghost.set, ghost.card, 1, ghost)));

function lookAt(game) {
  const stop = game.play();
  turnOver(game);
  stop();
}

test('a day leads through its three cards, and past days mend no streak', async () => {
  vi.setSystemTime(new Date(2027, 2, 3, 0, 30));
  const today = dayOf(new Date());
  const played = [];
  for (const day of [today, today - 1, today - 2, today - 3, today - 4]) {
    for (let daily; (daily = nextDaily(day)); played.push(daily.name)) build(await open(daily));
  }
  expect(played).toEqual(Array(5).fill(['classic', 'two-tone', 'third']).flat());
  expect([dailyStreak(today), dayToPlay('classic')]).toEqual([1, today]);
  expect(ghostOf(await open({ name: 'classic', day: today })).time).toBe(10_000);
});

test.each([
  ['classic', 0, 'unseen'],
  ['third', 0, 'unseen'],
  ['two-tone', 0, 'seen'],
  ['classic', 1, 'unseen'],
])('the %s card of %i days ago, %s before, counts through a challenge', async (name, ago, seen) => {
  vi.setSystemTime(new Date(2027, 2, 3, 12));
  const today = dayOf(new Date());
  const daily = { name, day: today - ago };
  const ghost = build(await open(daily), 20);
  fakePage();
  expect(await dailyOf(ghost)).toEqual(daily);
  if (seen === 'seen') lookAt(await open(daily));
  const race = challenge(ghost);
  countAsDaily(daily, race, build(race, 7));
  expect(dailyResult(name, daily.day)).toMatchObject({ time: 7000, hinted: seen === 'seen' });
  expect(dailyStreak(today)).toBe(1 - ago);
  expect(ghostOf(await open(daily))).toMatchObject({ time: 7000, card: ghost.card });
  vi.setSystemTime(new Date(2027, 2, 2 - ago, 12));
  expect(await dailyOf(ghost), 'a card of tomorrow does not count').toBeUndefined();
});

/** Today's Mystery, and a friend's run on it, on a device that has seen neither. */
async function friendsRun() {
  fakePage();
  vi.setSystemTime(new Date(2027, 2, 3, 12));
  const daily = { name: 'third', day: dayOf(new Date()) };
  const ghost = build(await open(daily), 20);
  fakePage();
  return { daily, ghost };
}

const LOOKS = {
  'a challenge': (ghost) => lookAt(challenge(ghost)),
  practice: ({ set, card }) => new LocalGame({ hear }, faceUp(newTry(soloSetup(set, card)))),
};

test.each(Object.entries(LOOKS))('a daily studied in %s is no first try', async (_, study) => {
  for (const when of ['never', 'hours before', 'while it is left']) {
    const { daily, ghost } = await friendsRun();
    if (when === 'hours before') study(ghost);
    vi.setSystemTime(new Date(2027, 2, 3, 18));
    lookAt(await open(daily));
    if (when === 'while it is left') study(ghost);
    const game = await open(daily);
    game.play();
    callRight(game);
    expect(dailyResult(daily.name, daily.day).hinted, when).toBe(when !== 'never');
  }
});

test('only the first try at a challenge goes back unmarked', async () => {
  const { ghost } = await friendsRun();
  const race = challenge(ghost);
  const first = build(race);
  race.replace(retry(race.match, ghost));
  const runs = [first, build(race), build(challenge(ghost))];
  expect(runs.map(({ hinted }) => hinted)).toEqual([false, true, true]);
});
