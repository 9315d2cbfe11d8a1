import type { CardKind, Level } from '../../../cards/card.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';

type Keyed<T> = Readonly<Record<string, Readonly<T>>>;

type Count = 'solves' | 'wrongCalls' | 'roundsWon' | 'roundsLost' | 'matchesWon' | 'matchesLost';

/**
 * `kumi.progress`, format 2, which added `latest` and `races`. A change needs a new format, here
 * and for the progress file.
 */
export interface StoredProgress {
  /** Names this browser's tally. */
  readonly browser: string;
  /** The latest rounds of matches that have been counted. */
  readonly counted: readonly string[];
  readonly progress: {
    readonly tallies: Keyed<Record<Count, number>>;
    readonly timings: readonly { at: number; set: SetName; level: Level; time: number }[];
    readonly fastest: Keyed<number>;
    readonly cards: Keyed<{ at: number; time: number | null; stars: 1 | 2 | 3 }>;
    readonly dailies: Keyed<{ at: number; time: number; wrongCalls: number; hinted: boolean }>;
    readonly sprints: Keyed<number>;
    readonly latest: readonly {
      at: number;
      set: SetName;
      pattern: Pattern;
      kind?: CardKind;
      time: number;
    }[];
    readonly races: Keyed<number>;
  };
}
