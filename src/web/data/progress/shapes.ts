import type { CardKind, Level } from '../../../cards/card.js';
import type { Look } from '../../../protocol/face.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';

type Keyed<T> = Readonly<Record<string, Readonly<T>>>;

type Count = 'solves' | 'wrongCalls' | 'roundsWon' | 'roundsLost' | 'matchesWon' | 'matchesLost';

/**
 * `kumi.progress`, format 3, once unpacked (`packing.ts`). Format 2 added `latest` and `races`, and
 * 3 `swaps`. A change needs a new format, here and for the progress file.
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
    readonly swaps?: Swaps;
  };
}

/** What a player's challenges have come to. */
export interface Swaps {
  /** The tags that the player's links have carried, each with its first date. The earliest signs. */
  readonly tags: Keyed<number>;
  readonly tries: Tries;
  /** By their tag. */
  readonly friends: Keyed<Friend>;
}

export interface Friend {
  /** When a link of theirs was last opened. The name and look are that link's. */
  readonly at: number;
  readonly name: string;
  readonly look: Look | null;
  readonly tries: Tries;
  /** The player's points against this friend, and the friend's. */
  readonly won: Points;
  readonly lost: Points;
}

/** The try that counts at a card, and the day on which it was noted. */
export type FirstTry = readonly [day: number, time: number, hinted: 0 | 1];

/** By the card's id. */
export type Tries = Keyed<FirstTry>;

/** By month of 30 days: the ids of the cards, end to end, or after a year only their number. */
export type Points = Readonly<Record<string, string | number>>;
