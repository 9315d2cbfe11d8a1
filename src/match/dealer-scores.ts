import { CARDS_TO_WIN } from './setup.js';

/** A class plays in teams. */
export const MAX_SCORERS = 8;

export interface Scores {
  /** How many players or teams are scored. With 0, nobody is. */
  readonly scorers: number;
  /** By number, as typed. */
  readonly names: Readonly<Record<number, string>>;
  /** The number of whoever took each card, oldest first. */
  readonly points: readonly number[];
  /** Otherwise three cards win (R13). */
  readonly endless: boolean;
}

export function scorersOf({ scorers }: Scores): number[] {
  return Array.from({ length: scorers }, (_, i) => i + 1);
}

export function cardsOf({ points }: Pick<Scores, 'points'>, scorer: number): number {
  return points.filter((other) => other === scorer).length;
}

/** Takes back the latest point of a scorer. */
export function withoutPoint(points: readonly number[], scorer: number): readonly number[] {
  const last = points.lastIndexOf(scorer);
  return points.filter((_, i) => i !== last);
}

/** The first to have held enough cards to win. */
export function winnerOf({ points, scorers, endless }: Scores): number | null {
  if (endless) return null;
  const wins = (scorer: number, i: number): boolean =>
    scorer <= scorers && cardsOf({ points: points.slice(0, i + 1) }, scorer) === CARDS_TO_WIN;
  return points.find(wins) ?? null;
}
