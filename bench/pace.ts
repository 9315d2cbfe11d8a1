// Simulated players against the rival of their own pace, for bench/bots.ts and the pace's test.
import type { Card } from '../src/cards/card.js';
import { grade } from '../src/cards/grade.js';
import { shuffle, type Random } from '../src/cards/random.js';
import { normal, planRun } from '../src/match/bot.js';
import { rivalFor, withLap, type Lap } from '../src/match/pace.js';
import { CARDS_TO_WIN } from '../src/match/setup.js';
import { judge } from '../src/rules/judge.js';
import { parseLayout } from '../src/rules/layout.js';
import { percentile } from './figures.js';

export interface Player {
  /** Seconds, on the middle card of the deck. */
  readonly median: number;
  /** The standard deviation of the logarithm of their time on one card. */
  readonly spread: number;
  /** The share of their calls that are wrong. */
  readonly slips: number;
}

export const MEDIANS = [8, 20, 60, 120];

export const HABITS = {
  steady: { spread: 0.2, slips: 0 },
  usual: { spread: 0.35, slips: 0.08 },
  erratic: { spread: 0.55, slips: 0.2 },
};

/** The share of the cards that such players take in each of their first matches, on classic cards. */
export function sharesTaken(
  { median, spread, slips }: Player,
  deck: readonly Card[],
  { players, matches }: { players: number; matches: number },
  random: Random,
): number[] {
  // Hard cards slow these players more than they slow a bot, so the pace's own model is not theirs.
  const cards = deck.map((card) => ({ card, score: grade(card.pattern, 'classic')?.score ?? 1 }));
  const middle = percentile(
    cards.map(({ score }) => score),
    50,
  );
  const tallies = Array.from({ length: matches }, () => ({ won: 0, lost: 0 }));
  for (let player = 0; player < players; player++) {
    let laps: Lap[] = [];
    for (const tally of tallies) {
      const rival = rivalFor(laps);
      const held = { won: 0, lost: 0 };
      for (const { card, score } of shuffle(cards, random)) {
        const { call } = planRun(card, 'classic', rival, random);
        const botIsRight = judge(card.pattern, parseLayout(call.layout)).verdict === 'correct';
        const own = 1000 * median * (score / middle) ** 0.8 * Math.exp(spread * normal(random));
        const won = random() >= slips && (own < call.time || !botIsRight);
        if (!won && !botIsRight) continue;
        // Once the player is set aside, the bot plays the round out within two seconds (J8).
        const time = won ? own : Math.min(call.time, own + 2000);
        laps = withLap(laps, card, 'classic', { time, built: won, won });
        tally[won ? 'won' : 'lost']++;
        if (++held[won ? 'won' : 'lost'] === CARDS_TO_WIN) break;
      }
    }
  }
  return tallies.map(({ won, lost }) => won / (won + lost));
}
