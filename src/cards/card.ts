import type { Pattern } from '../rules/pattern.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** A Theme card that can be built. */
export interface Card {
  readonly name: string | null;
  readonly pattern: Pattern;
  readonly level: Level;
}
