import type { Pattern } from '../rules/pattern.js';
import type { Cause } from './unbuildable.js';

/** Far above real use. `text` counts the characters of a name or a title. */
export const DECK_LIMITS = {
  bytes: 2_000_000,
  lines: 100_000,
  cards: 10_000,
  faults: 10_000,
  text: 200,
} as const;

export type Problem =
  | {
      readonly code: 'unbuildable';
      readonly cause: Cause;
      readonly pattern: Pattern;
      /** It has no name, and can be built if it is joined to the card above. */
      readonly mayBeCut: boolean;
    }
  | {
      readonly code:
        | 'file-too-large'
        | 'too-many-lines'
        | 'too-many-cards'
        | 'too-many-faults'
        | 'text-too-long';
      readonly limit: number;
    }
  | {
      readonly code:
        | 'newer-format'
        | 'bad-format'
        | 'unknown-set'
        | 'unknown-key'
        | 'misplaced-setting'
        | 'bad-letter'
        | 'stray-text'
        | 'crowded-cell'
        | 'extra-cell'
        | 'title-or-row';
      /** The start of what was written. It is users' text: show it as text. */
      readonly text: string;
    }
  | {
      readonly code:
        | 'not-text'
        | 'damaged-text'
        | 'no-cards'
        | 'no-rows'
        | 'empty-card'
        | 'card-too-tall'
        | 'card-too-wide'
        | 'unclear-spaces';
    };

/** Something wrong with a deck file. `src/text/deck-faults.ts` puts it into words. */
export type DeckFault = Problem & {
  /** Lines and cards count from 1. They are `null` where the fault has none. */
  readonly line: number | null;
  readonly card: number | null;
  readonly name: string | null;
};

/** Enough of a user's text to find it again. */
export function excerpt(text: string): string {
  return text.length > 30 ? `${Array.from(text.slice(0, 31)).slice(0, -1).join('')}…` : text;
}
