import { expect, test } from 'vitest';
import { builtInDeck } from '../cards/built-in.js';
import { dealFrom } from '../cards/deal.js';
import { seededRandom } from '../cards/random.js';
import { judge } from '../rules/judge.js';
import { parseLayout } from '../rules/layout.js';
import { effortOf, planRun } from './bot.js';
import { rivalFor, withLap } from './pace.js';
import { rungAbove, wonByAStreet } from './step-up.js';

const cards = (await builtInDeck('classic')).slice(0, 5);

/** Each round is the player's seconds, scaled to a medium card, or `lost`, `wrong` or `void`. */
function matchOf(rounds, { handicap = {}, bots = [{ bot: 'snail' }], champion = 1 } = {}) {
  const past = rounds.map((seconds, i) => {
    if (seconds === 'wrong')
      return {
        card: cards[i],
        winner: null,
        calls: [{ seat: 1, verdict: 'mirrored', time: 9000 }],
      };
    const winner = seconds === 'void' ? null : seconds === 'lost' ? 2 : 1;
    const time = 1000 * seconds * effortOf(cards[i], 'classic');
    return {
      card: cards[i],
      winner,
      calls: winner ? [{ seat: winner, verdict: 'correct', time }] : [],
    };
  });
  const rivals = bots.map((bot, i) => ({ seat: i + 2, handicap: {}, ...bot }));
  const seats = [{ seat: 1, bot: null, handicap }, ...rivals];
  return { set: 'classic', seats, past, ending: { champion } };
}

test.each([
  ['three quick cards', matchOf([20, 15, 18]), 3],
  ['a slow first card', matchOf([80, 25, 20]), 3],
  ['a void card between', matchOf([20, 'void', 15, 18]), 3],
  ['a late start', matchOf([30, 25, 28], { handicap: { lock: 10 } }), 3],
  ['a card lost', matchOf([20, 'lost', 15, 18]), null],
  ['a wrong call', matchOf([20, 'wrong', 15, 18]), null],
  ['a close sweep', matchOf([70, 60, 65]), null],
  [
    'a Child’s handicap',
    matchOf([20, 15, 18], { handicap: { outlines: true, forgive: true } }),
    null,
  ],
  ['a rival of their pace', matchOf([20, 15, 18], { bots: [{ bot: 'snail', pace: 21 }] }), null],
  ['a quick second bot', matchOf([20, 15, 18], { bots: [{ bot: 'snail' }, { bot: 'fox' }] }), null],
  ['a defeat', matchOf(['lost', 'lost', 'lost'], { champion: 2 }), null],
])('whether a match with %s is won by a street', (_, match, won) => {
  expect(wonByAStreet(match, 1)).toBe(won);
});

test.each([
  [{ level: 'easy' }, { level: 'medium' }],
  [{ level: 'medium', kind: 'memory' }, { level: 'hard' }],
  [{ level: 'mixed' }, { level: 'hard' }],
  [{ level: 'hard' }, { kind: 'expert' }],
  [{ level: 'hard', kind: 'mystery' }, null],
  [{ level: 'hard', idea: 'rings' }, null],
  [{ level: 'hard', kind: 'expert' }, null],
  [{ level: 'easy', deck: cards }, null],
])('the rung above %o', (source, above) => {
  expect(rungAbove({ set: 'classic', ...source })).toEqual(above);
});

test.each([8, 20, 45])(
  'the rival set by a sweep at %i s a card is a real contest',
  async (pace) => {
    const random = seededRandom(`contest ${pace}`);
    const player = { bot: 'fox', pace } as const;
    const deal = (level) => dealFrom({ set: 'classic', level }, random);
    const timeOf = (card, who): number => {
      const { time, layout } = planRun(card, 'classic', who, random).call;
      return judge(card.pattern, parseLayout(layout)).verdict === 'correct' ? time : Infinity;
    };
    const taken = [];
    for (let match = 0; match < 40; match++) {
      const laps = (await deal('easy')).slice(0, 3).reduce((before, card) => {
        const { time } = planRun(card, 'classic', player, random).call;
        return withLap(before, card, 'classic', { time, built: true, won: true });
      }, []);
      const rival = rivalFor(laps);
      for (const card of (await deal('medium')).slice(0, 5))
        taken.push(timeOf(card, player) < timeOf(card, rival));
    }
    const share = taken.filter(Boolean).length / taken.length;
    expect(share).toBeGreaterThan(0.3);
    expect(share).toBeLessThan(0.65);
  },
);
