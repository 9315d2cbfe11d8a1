import type { Card } from '../cards/card.js';
import type { Report } from '../protocol/report.js';
import { attemptsOn } from './attempts.js';

const HARDEST = 3;

export interface CardFigures {
  /** Among the report's cards. */
  readonly index: number;
  readonly card: Card;
  /** How many players were there for it. */
  readonly there: number;
  readonly built: number;
  readonly wrongCalls: number;
  /** Of those who built it, in milliseconds. */
  readonly medianTime: number | null;
}

/**
 * The three hardest cards, and any that tie with the third: by the share who built it, then by
 * wrong calls, then by time. Only a card that somebody did not build, or called wrong, is hard.
 */
export function hardestCards({ cards, players }: Report): CardFigures[] {
  const figures = cards.map(({ card }, index): CardFigures => {
    const attempts = attemptsOn(players, index);
    const times = attempts.flatMap(({ time }) => time ?? []);
    return {
      index,
      card,
      there: attempts.length,
      built: times.length,
      wrongCalls: attempts.flatMap(({ wrongCalls }) => wrongCalls).length,
      medianTime: medianOf(times),
    };
  });
  const sorted = figures
    .filter(({ there, built, wrongCalls }) => built < there || wrongCalls > 0)
    .sort(hardestFirst);
  const last = sorted[HARDEST - 1];
  return last ? sorted.filter((other) => hardestFirst(other, last) <= 0) : sorted;
}

function hardestFirst(a: CardFigures, b: CardFigures): number {
  return (
    a.built / a.there - b.built / b.there ||
    b.wrongCalls / b.there - a.wrongCalls / a.there ||
    (b.medianTime ?? 0) - (a.medianTime ?? 0)
  );
}

function medianOf(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}
