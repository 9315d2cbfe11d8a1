/** The limits of P1, P2 and P4. Times are in seconds. */
export const PARTY_LIMITS = {
  players: { min: 2, max: 100 },
  cards: { min: 3, max: 30 },
  timeLimit: { min: 5, max: 600 },
  teams: { min: 2, max: 6 },
} as const;

/** A leaver's number stays in the report and is not given out again, so seats run past 100. */
export const LAST_PARTY_SEAT = 9_999;

/** What the points mean (P4). */
export const SCORINGS = ['race', 'teams', 'together'] as const;

export type Scoring = (typeof SCORINGS)[number];

/** The host's settings that the referee needs. */
export interface PartyRules {
  /** How many cards the party lasts. One that a restart voids does not count. */
  readonly cards: number;
  /** In seconds, or `null` for none. */
  readonly timeLimit: number | null;
  /** Whether the cards follow by themselves. */
  readonly autoTurn: boolean;
  readonly scoring: Scoring;
}

/** A player whom a card counts for (P8). */
export interface Attendee {
  readonly seat: number;
  readonly team?: number;
  readonly gaveUp?: true;
}

/** How far the players are with the card. It holds nothing that a shared screen may not show. */
export interface Tally {
  /** How many are connected. */
  readonly players: number;
  /** How many of those are still building. */
  readonly building: number;
  readonly built: number;
  /** Who was first, once no call on its way could beat them (J12). */
  readonly first: { readonly seat: number; readonly time: number } | null;
  /**
   * For a big screen: who has built it. `null` outside the race, and when three or fewer are still
   * building: then only the count may be shown (P4).
   */
  readonly finished: readonly number[] | null;
}

export interface Placing {
  /** Equal points share a rank. */
  readonly rank: number;
  readonly points: number;
  /** On the last card. */
  readonly gained: number;
}

/** What everyone may see of the score (P4). Lists are best first. */
export type Scoreboard =
  | {
      readonly scoring: 'race';
      readonly leaders: readonly (Placing & { readonly seat: number })[];
      /** How many more tie for first than `leaders` holds. */
      readonly moreFirst?: number;
    }
  | { readonly scoring: 'teams'; readonly teams: readonly (Placing & { readonly team: number })[] }
  | { readonly scoring: 'together'; readonly built: number; readonly goal: number };

/** One player's line in the host's view. Nobody else is sent it. */
export interface HostViewRow {
  readonly seat: number;
  readonly standing: 'building' | 'built' | 'gave-up';
  /** The counted time of their right call. */
  readonly time: number | null;
  /** On this card. */
  readonly wrongCalls: number;
  /** Why they seem stuck: no move for a while, wrong calls, or a great many moves. */
  readonly stuck: 'idle' | 'wrong-calls' | 'many-moves' | null;
  readonly points: number;
}
