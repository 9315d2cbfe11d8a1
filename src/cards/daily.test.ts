import { createHash } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { completionsOf } from '../../test/support/mystery.js';
import { isConnected, sideOf } from '../../test/support/shapes.js';
import { SET_NAMES } from '../rules/kumi.js';
import { builtInDeck } from './built-in.js';
import { dailyCard, dayOf, thirdDailyCard } from './daily.js';
import { isExpert } from './expert.js';
import { grade } from './grade.js';
import { writeListed } from './listed.js';
import { repeatsIn } from './repeats.js';

const DAYS = 735;
const DIGESTS = { classic: '6ee02a1e5cc7c4bd', 'two-tone': 'c87d39e3a8447746' };

afterEach(() => vi.unstubAllEnvs());

test.each(['Europe/Paris', 'America/Santiago', 'Pacific/Kiritimati', 'Australia/Lord_Howe'])(
  'in %s each date is one day, with no skip or repeat at clock changes',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(new Date(2027, 0).getTimezoneOffset()).not.toBe(0);
    for (let day = -3; day < 366; day++) {
      expect(dayOf(new Date(2026, 11, 21 + day, 0, 1))).toBe(day);
      expect(dayOf(new Date(2026, 11, 21 + day, 23, 59))).toBe(day);
    }
  },
);

describe.each(SET_NAMES)('the daily cards of %s', async (set) => {
  const cards = await Promise.all(Array.from({ length: DAYS }, (_, day) => dailyCard(set, day)));
  const patterns = cards.map((card) => card.pattern);

  test('never change', () => {
    expect(createHash('sha256').update(patterns.join(' ')).digest('hex')).toContain(DIGESTS[set]);
  });

  test('can be built, and get harder from Monday to Sunday', () => {
    const grades = patterns.map((pattern) => grade(pattern, set));
    for (const [day, { pattern, level }] of cards.entries()) {
      expect([grades[day].level, isConnected(pattern)]).toEqual([level, true]);
      expect(sideOf(pattern)).toBeLessThanOrEqual(level === 'easy' ? 4 : 5);
      const isMonday = new Date(2026, 11, 21 + day).getDay() === 1;
      if (isMonday) expect(level).toBe('easy');
      else expect(grades[day].score).toBeGreaterThanOrEqual(grades[day - 1].score);
    }
  });

  test('repeat neither each other nor a Theme card', async () => {
    const themes = (await builtInDeck(set)).map((card) => card.pattern);
    expect(repeatsIn([...themes, ...patterns])).toEqual([]);
  });

  test('go round again after the last day and before the first', async () => {
    expect(await dailyCard(set, DAYS + 2)).toEqual(cards[2]);
    expect(await dailyCard(set, -1)).toEqual(cards.at(-1));
    await expect(dailyCard(set, NaN)).rejects.toThrow('not the number of a day');
  });
});

describe('the third daily cards', async () => {
  const days = await Promise.all(Array.from({ length: DAYS }, (_, day) => thirdDailyCard(day)));

  test('never change, and go round again', async () => {
    const lines = days.map(({ set, card }) => `${card.kind} ${set} ${writeListed(card)}`);
    expect(createHash('sha256').update(lines.join('\n')).digest('hex')).toContain(
      '7b84db1a8de8d667',
    );
    expect([await thirdDailyCard(DAYS), await thirdDailyCard(-1)]).toEqual([days[0], days.at(-1)]);
  });

  test('are each an Expert, or a Mystery with one completion, and all differ', () => {
    for (const { set, card } of days) {
      expect(grade(card.pattern, set).level).toBe(card.level);
      if (card.kind === 'expert')
        expect([card.face, isExpert(card.pattern, set)]).toEqual([undefined, true]);
      else expect(completionsOf(card.face, set)).toEqual([card.pattern]);
    }
    expect(repeatsIn(days.map(({ card }) => card.pattern))).toEqual([]);
  });
});
