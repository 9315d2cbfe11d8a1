import type { SetName } from '../rules/kumi.js';
import type { Card } from './card.js';
import { IDEAS, ideasOf, type Idea } from './ideas.js';

/** A card built without hints, and the milliseconds that it took. */
export interface Solve {
  readonly set: SetName;
  readonly card: Pick<Card, 'pattern' | 'kind'>;
  readonly time: number;
}

export interface IdeaCost {
  readonly idea: Idea;
  /** How many times as long a card takes for needing the idea. */
  readonly factor: number;
}

/** Older solves say little about the player of today. */
const LATEST = 80;
const FEWEST_SOLVES = 12;
/** An idea is weighed once so many cards needed it, and so many did not. */
const FEWEST_EACH_WAY = 4;
/** A cost is named if it is this large, and stands this many standard errors clear of chance. */
const LEAST_FACTOR = 1.2;
const LEAST_CERTAINTY = 3;

/**
 * The idea that slows a player most, from their solves, the latest last. Gives `null` until there
 * is enough to tell. Ideas come together (every ring is also a stack), so all are fitted at once,
 * by least squares on the logarithm of the time.
 */
export function costliestIdea(solves: readonly Solve[]): IdeaCost | null {
  const rows = solves
    .filter(({ time }) => time > 0)
    .slice(-LATEST)
    .map(({ set, card, time }) => ({ ideas: ideasOf(card, set), rest: Math.log(time) }));
  if (rows.length < FEWEST_SOLVES) return null;

  const terms = IDEAS.map((idea) => {
    const needing = rows.filter(({ ideas }) => ideas.includes(idea));
    return { idea, needing, others: rows.length - needing.length, cost: 0 };
  }).filter(({ needing }) => needing.length > 0 && needing.length < rows.length);
  // Each term in turn takes up the mean of what its rows leave unexplained, until nothing moves.
  const base = { needing: rows, cost: 0 };
  for (let pass = 0; pass < 100; pass++) {
    for (const term of [base, ...terms]) {
      const mean = term.needing.reduce((sum, { rest }) => sum + rest, 0) / term.needing.length;
      for (const row of term.needing) row.rest -= mean;
      term.cost += mean;
    }
  }

  const variance =
    rows.reduce((sum, { rest }) => sum + rest ** 2, 0) / (rows.length - terms.length - 1);
  const [worst] = terms
    .filter(({ needing: { length }, others, cost }) => {
      const error = Math.sqrt(variance * (1 / length + 1 / others));
      const least = Math.max(Math.log(LEAST_FACTOR), LEAST_CERTAINTY * error);
      return Math.min(length, others) >= FEWEST_EACH_WAY && cost >= least;
    })
    .sort((a, b) => b.cost - a.cost);
  return worst ? { idea: worst.idea, factor: Math.exp(worst.cost) } : null;
}
