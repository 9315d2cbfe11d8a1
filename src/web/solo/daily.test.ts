import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../test/support/storage.js';
import { dayOf } from '../../cards/daily.js';
import { dailyResult, dailyStreak, recordDaily } from '../progress/store.js';
import { retried } from './award.js';
import { dailyRun, dateOfDay, dayToPlay, savedDaily, settleDaily } from './daily.js';
import { aSolution, called, ghostOf, isSolved } from './run.js';

beforeEach(() => void fakeStorage());
afterEach(() => vi.unstubAllEnvs());

async function begin() {
  const day = dayToPlay('classic', new Date());
  const run = { ...(await dailyRun('classic', day)), begun: Date.now(), clock: 9_000 };
  savedDaily('classic', day).write(run);
  return { day, run };
}

function finish({ day, run }) {
  savedDaily('classic', day).write(settleDaily(day, called(run, aSolution(run))));
}

// Each zone's clocks change in the four days from its date; Havana's and Santiago's at midnight.
const ZONES = [
  ['Europe/Paris', 2, 26],
  ['America/Havana', 2, 12],
  ['America/Santiago', 3, 2],
  ['Australia/Lord_Howe', 9, 1],
];

test.each(ZONES)(
  'trial 25: in %s, cards begun at 23:59 keep the streak',
  async (zone, month, date) => {
    vi.stubEnv('TZ', zone);
    const offset = (n) => new Date(2027, month, date + n, 12).getTimezoneOffset();
    expect(offset(0)).not.toBe(offset(3));
    for (let n = 0; n < 4; n++) {
      const midnight = new Date(2027, month, date + n + 1).getTime();
      vi.setSystemTime(midnight - 60_000);
      const daily = await begin();
      vi.setSystemTime(midnight + 60_000);
      const today = dayOf(new Date());
      expect([today, dayToPlay('classic', new Date())]).toEqual([daily.day + 1, daily.day]);
      finish(daily);
      expect(dateOfDay(daily.day)).toEqual(new Date(2027, month, date + n, 12));
      expect(dailyResult('classic', today)).toBeUndefined();
      expect([dayToPlay('classic', new Date()), dailyStreak(today)]).toEqual([today, n + 1]);
    }
  },
);

test('a card left last evening gives way to today’s', async () => {
  vi.setSystemTime(new Date(2027, 2, 3, 20));
  const { day } = await begin();
  expect(dayToPlay('classic', new Date(2027, 2, 4, 8))).toBe(day + 1);
});

test('a card given up can still be built for the streak, as one with help', async () => {
  const { day, run } = await begin();
  const givenUp = settleDaily(day, { ...run, ended: true });
  expect(dailyResult('classic', day)).toBeUndefined();
  finish({ day, run: retried(givenUp) });
  expect(dailyResult('classic', day).hinted).toBe(true);
});

test('a result imported from another device shows as done, with no run to send', async () => {
  recordDaily('two-tone', 40, { time: 31_000, wrongCalls: 1, hinted: false });
  const run = await dailyRun('two-tone', 40);
  expect([isSolved(run), run.clock, run.notes.stars, ghostOf(run)]).toEqual([
    true,
    31_000,
    2,
    null,
  ]);
});
