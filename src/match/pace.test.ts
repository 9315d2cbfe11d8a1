import { describe, expect, test } from 'vitest';
import { HABITS, MEDIANS, sharesTaken } from '../../bench/pace.js';
import { runs } from '../../test/support/fuzz.js';
import { builtInDeck } from '../cards/built-in.js';
import { seededRandom } from '../cards/random.js';
import { PACE_LIMITS, rivalFor, withLap } from './pace.js';

const deck = await builtInDeck('classic');
const laps = (count, seconds, won) => Array(count).fill({ seconds, built: won, won });

describe.each(MEDIANS.slice(0, runs(MEDIANS.length)))(
  'a player with a median of %i s',
  (median) => {
    const play = (habits, cards, players) =>
      sharesTaken(
        { median, ...habits },
        cards,
        { players, matches: 6 },
        seededRandom('pace'),
      ).slice(2);
    const expectFair = (share) => expect(Math.abs(share - 0.6)).toBeLessThanOrEqual(0.1);

    test('takes 50 to 70% of the easy cards in each match from the third on', () => {
      play(
        HABITS.usual,
        deck.filter(({ level }) => level === 'easy'),
        120,
      ).forEach(expectFair);
    });

    test.each(['steady', 'erratic'])(
      'and of the whole deck over those matches, if %s',
      (habits) => {
        const shares = play(HABITS[habits], deck, 60);
        expectFair(shares.reduce((a, b) => a + b) / shares.length);
      },
    );
  },
);

test('the first match is against the plain snail', () => {
  expect(rivalFor([])).toEqual({ bot: 'snail' });
  expect(rivalFor(laps(2, NaN, true))).toEqual({ bot: 'snail' });
});

test('lost rounds slow the rival, though they give no time', () => {
  const before = laps(3, 20, true);
  expect(rivalFor([...before, ...laps(3, 20, false)]).pace).toBeGreaterThan(
    1.3 * rivalFor(before).pace,
  );
});

test('the pace has limits, and takes the face of the nearest level', () => {
  expect(rivalFor(laps(30, 0.1, true))).toEqual({ bot: 'falcon', pace: PACE_LIMITS.min });
  expect(rivalFor(laps(30, 86_400, true))).toEqual({ bot: 'snail', pace: PACE_LIMITS.max });
});

test('a lap is scaled to a medium card, and old ones are forgotten', () => {
  const round = { time: 20_000, built: true, won: true };
  const [easy, hard] = [deck[0], deck.at(-1)].map((card) =>
    withLap(laps(30, 1, true), card, 'classic', round),
  );
  expect(easy).toHaveLength(30);
  expect([easy.at(-1).seconds > 20, hard.at(-1).seconds < 20]).toEqual([true, true]);
});

test('a player who has only given up meets nothing faster than the snail', () => {
  expect(rivalFor(laps(3, 4, false))).toEqual({ bot: 'snail', pace: 90 });
});
