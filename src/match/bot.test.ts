import { describe, expect, test } from 'vitest';
import { builtInDeck } from '../cards/built-in.js';
import { freshDeck, ofKind } from '../cards/kinds.js';
import { seededRandom } from '../cards/random.js';
import { judge, parseLayout } from '../index.js';
import { planRun } from './bot.js';

const median = (runs) =>
  runs.map((run) => run.call.time / 1000).sort((a, b) => a - b)[runs.length >> 1];

describe.each(['classic', 'two-tone'] as const)('bots on the %s deck', async (set) => {
  const deck = await builtInDeck(set);
  const simulate = (bot, level, each = 15) => {
    const random = seededRandom(`${bot} ${level}`);
    return deck
      .filter((card) => card.level === level)
      .flatMap((card) =>
        Array.from({ length: each }, () => {
          const run = planRun(card, set, { bot }, random);
          return {
            ...run,
            verdict: judge(card.pattern, parseLayout(run.call.layout, set)).verdict,
          };
        }),
      );
  };

  test.each([
    ['snail', 90],
    ['rabbit', 40],
    ['fox', 20],
    ['falcon', 10],
  ])('the %s takes about %i s on a medium card, and sometimes calls wrong', (bot, seconds) => {
    const runs = simulate(bot, 'medium');
    expect(Math.abs(median(runs) / seconds - 1)).toBeLessThan(0.1);
    const wrong = runs.filter(({ verdict }) => verdict !== 'correct');
    expect(wrong.length / runs.length).toBeGreaterThan(0.01);
    expect(wrong.length / runs.length).toBeLessThan(0.3);
    expect(wrong.map(({ verdict }) => verdict)).not.toContain('overstacked');
  });

  test('harder cards take longer', () => {
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) =>
      median(simulate('fox', level, 5)),
    );
    expect(easy * 1.1).toBeLessThan(medium);
    expect(medium * 1.1).toBeLessThan(hard);
  });

  test('Kumi go down one at a time, before the call', () => {
    for (const { trace, call } of simulate('falcon', 'hard', 2)) {
      expect(trace.map(({ layout }) => parseLayout(layout, set).length)).toEqual([
        1, 2, 3, 4, 5, 6,
      ]);
      const times = [...trace, call].map(({ time }) => time);
      expect(times).toEqual([...new Set(times)].sort((a, b) => a - b));
    }
  });

  test('a beginner who needs 60 s takes at least half of the easy cards from the snail', () => {
    const runs = simulate('snail', 'easy', 30);
    const taken = runs.filter(({ call, verdict }) => call.time > 60_000 || verdict !== 'correct');
    expect(taken.length / runs.length).toBeGreaterThan(0.5);
  });
});

test('each variant takes a bot longer than a plain card, and a pace sets its time', async () => {
  const random = seededRandom('kinds');
  const experts = await freshDeck({ set: 'two-tone', level: 'hard', kind: 'expert' }, 150, random);
  const plain = experts.map(({ name, pattern, level }) => ({ name, pattern, level }));
  const timeOn = (cards, pace) =>
    median(cards.map((card) => planRun(card, 'two-tone', { bot: 'fox', pace }, random)));
  const usual = timeOn(plain);
  for (const kind of ['expert', 'mystery', 'memory']) {
    const longer = timeOn(ofKind(plain, 'two-tone', kind, random)) / usual;
    expect([kind, longer > 1.1, longer < 1.7]).toEqual([kind, true, true]);
  }
  expect(timeOn(plain, 60) / usual).toBeCloseTo(3, 0);
});
