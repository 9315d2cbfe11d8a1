import { afterEach, expect, test, vi } from 'vitest';
import {
  dateOfDay,
  firstDayOfWeek,
  formatDate,
  monthsFrom,
  parseDate,
  weeksAround,
} from './dates.js';

afterEach(() => vi.unstubAllEnvs());

test.each(['Pacific/Kiritimati', 'America/Havana', 'Pacific/Pago_Pago'])(
  'in %s, every day has its own date and one place in its month',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(formatDate(0)).toBe('2026-12-21');
    for (let day = 0; day < 450; day++) {
      expect(parseDate(formatDate(day))).toBe(day);
      for (const firstDay of [1, 6, 7]) {
        const weeks = weeksAround(day, firstDay);
        const month = (other) => dateOfDay(other).getMonth() === dateOfDay(day).getMonth();
        expect(dateOfDay(weeks[0][0]).getDay()).toBe(firstDay % 7);
        expect(weeks.flat()).toContain(day);
        expect(weeks.every((week) => week.some(month))).toBe(true);
      }
    }
  },
);

test('a date that does not exist is no day', () => {
  for (const text of ['2027-02-30', '2027-3-3', '2027-03', 'soon', '', '+275760-09-13']) {
    expect(parseDate(text), text).toBeUndefined();
  }
});

test('a month on from the 31st is the last day of a shorter month', () => {
  expect(formatDate(monthsFrom(parseDate('2027-01-31'), 1))).toBe('2027-02-28');
  expect(formatDate(monthsFrom(parseDate('2027-01-31'), -1))).toBe('2026-12-31');
});

test('the week starts as it does where the player lives', () => {
  expect(['en-US', 'en-GB', 'fr', 'ja'].map(firstDayOfWeek)).toEqual([7, 1, 1, 7]);
});
