import type { Card } from '../cards/card.js';
import type { Report } from '../protocol/report.js';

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

/** Every card, hardest first: by the share who built it, then by wrong calls, then by time. */
export function hardestCards({ cards, players }: Report): CardFigures[] {
  const figures = cards.map(({ card }, index): CardFigures => {
    const attempts = players
      .flatMap((player) => player.attempts[index] ?? [])
      .filter(({ result }) => result !== 'absent');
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
  const each = (count: number, { there }: CardFigures): number => count / Math.max(1, there);
  return figures.sort(
    (a, b) =>
      each(a.built, a) - each(b.built, b) ||
      each(b.wrongCalls, b) - each(a.wrongCalls, a) ||
      (b.medianTime ?? 0) - (a.medianTime ?? 0),
  );
}

function medianOf(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}
