import { turnsOf, type Pattern } from '../rules/pattern.js';
import { likenessOf } from './likeness.js';

/** The card at `index` repeats the earlier one at `of`. Both count from 0. */
export interface Repeat {
  readonly index: number;
  readonly of: number;
  readonly how: 'same' | 'turned' | 'mirrored';
}

/** Every pattern that is an earlier one again, as it is, turned or mirrored. */
export function repeatsIn(patterns: readonly Pattern[]): Repeat[] {
  const firsts = new Map<Pattern, { of: number; pattern: Pattern }>();
  return patterns.flatMap((pattern, index): Repeat[] => {
    const likeness = likenessOf(pattern);
    const first = firsts.get(likeness);
    if (!first) {
      firsts.set(likeness, { of: index, pattern });
      return [];
    }
    const turns = turnsOf(first.pattern).indexOf(pattern);
    return [{ index, of: first.of, how: turns < 0 ? 'mirrored' : turns > 0 ? 'turned' : 'same' }];
  });
}
