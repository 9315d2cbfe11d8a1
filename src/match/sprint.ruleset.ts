import type { Card, Level } from '../cards/card.js';
import { generateCard } from '../cards/generate.js';
import { seededRandom } from '../cards/random.js';
import type { SetName } from '../rules/kumi.js';
import { phaseClock, voidRound, wrongCallsIn, type Match, type RoundResult } from './match.js';
import { solo } from './solo.ruleset.js';
import { after, atOnce } from './timing.js';
import type { Ruleset } from './ruleset.js';

/** In milliseconds. */
export const SPRINT = { length: 180_000, wrongCall: 10_000, skip: 10_000 } as const;

/**
 * As many cards as one player can build in three minutes. They get harder, and each follows at
 * once.
 */
export const sprint: Ruleset = {
  ...solo,

  beforeRound(match) {
    if (match.past.length === 0) return null;
    // A sprint that was dealt a whole deck plays through it. Otherwise each card is made in turn.
    if (!match.result || match.deck.length > 1) return atOnce(() => ({ type: 'revealed' }));
    const seed = `${match.seed} ${match.round.number}`;
    return atOnce(() => ({ type: 'dealt', card: sprintCard(match.set, cardsBuilt(match), seed) }));
  },

  skipWait: ({ phase }) => (phase === 'racing' ? 0 : null),

  duringRound: (match, now) =>
    solo.duringRound(match, now) ??
    after(deadlineOf(match), match, now, () => voidRound(match, 'skipped')),

  verdictTime: () => 0,

  ending(match) {
    const gaveUp = match.result?.winner === null && match.result.reason === 'all-aside';
    return gaveUp || deadlineOf(match) <= 0 ? { champion: null } : null;
  },
};

export function sprintLevel(built: number): Level {
  return built < 2 ? 'easy' : built < 5 ? 'medium' : 'hard';
}

export function sprintCard(set: SetName, built: number, seed: string): Card {
  return generateCard(set, sprintLevel(built), seededRandom(seed));
}

export function cardsBuilt({ past }: Match): number {
  return past.filter(({ winner }) => winner !== null).length;
}

/** The milliseconds that a sprint has left. */
export function timeLeft(match: Match, now: number): number {
  return Math.max(0, deadlineOf(match) - (match.phase === 'racing' ? phaseClock(match, now) : 0));
}

/** The time on this card's clock at which the sprint ends. */
function deadlineOf({ past, phase, round }: Match): number {
  const spent = past.reduce((sum, result) => sum + costOf(result), 0);
  const penalty = phase === 'racing' ? wrongCallsIn(round.calls) * SPRINT.wrongCall : 0;
  return SPRINT.length - spent - penalty;
}

function costOf(result: RoundResult): number {
  const skipped = result.winner === null && result.reason === 'skipped';
  const penalty = wrongCallsIn(result.calls) * SPRINT.wrongCall + (skipped ? SPRINT.skip : 0);
  return result.duration + penalty;
}
