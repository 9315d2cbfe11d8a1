import type { Card } from '../cards/card.js';
import type { SetName } from '../rules/kumi.js';
import type { PartyRules } from './party.js';
import type { Script } from './trace.js';

/** Each has its rules in `NAME.ruleset.ts`. Logs hold these names, so they never change. */
export type RulesetName = 'race' | 'turns' | 'solo' | 'ghost' | 'sprint' | 'quick' | 'party';

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;
export const CARDS_TO_WIN = 3;

/** Slowest first. */
export const BOT_LEVELS = ['snail', 'rabbit', 'fox', 'falcon'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

export const LOCK_SECONDS = [10, 20, 40] as const;

/** Optional, for one person's seat, and visible to all. With none, the game is the rulebook's. */
export interface Handicap {
  /** The Kumi's outlines are drawn on this player's card. */
  readonly outlines?: boolean;
  /** One wrong call is forgiven each round. */
  readonly forgive?: boolean;
  /** The cloth stays locked for this many seconds of each round. */
  readonly lock?: (typeof LOCK_SECONDS)[number];
}

/** Whether a late start leaves any time to build the card, under a limit in seconds (P6). */
export function leavesTime({ lock }: Handicap, timeLimit: number | null = null): boolean {
  return timeLimit === null || (lock ?? 0) < timeLimit;
}

export interface SeatSetup {
  /** From 1, and up to 4 but in a party: the number on the seat's Kumi (J2). */
  readonly seat: number;
  /** `null` for a person. */
  readonly bot: BotLevel | null;
  /** For a rival of a player's own pace: its median seconds on a medium card. */
  readonly pace?: number;
  readonly handicap: Handicap;
  /** In a party of teams, from 1. */
  readonly team?: number;
}

export interface MatchSetup {
  /** The ruleset, under the field name that stored logs use. Absent for the rulebook's race. */
  readonly way?: RulesetName;
  readonly set: SetName;
  readonly seats: readonly SeatSetup[];
  /** Already shuffled, top card first (R8). */
  readonly deck: readonly Card[];
  readonly cardsToWin: number;
  /** The seat that turns over the first card. */
  readonly turner: number;
  /** Numbers run on through rematches, so that a stale command never fits a new round. */
  readonly firstRound: number;
  /** `A` of ruling J12, in milliseconds. */
  readonly allowance: number;
  /** Decides what the bots do. Secret, like the deck's order. */
  readonly seed: string;
  /** A won round goes on, for up to a minute, until every person has finished or given up. */
  readonly waitForAll?: boolean;
  /** In a ghost race, what the ghost does. */
  readonly ghost?: Script;
  /** In a party, what its host has chosen. */
  readonly party?: PartyRules;
}

/** The fewest cards with which somebody is sure to win (J10). */
export function cardsNeeded(seats: number, cardsToWin: number): number {
  return seats * (cardsToWin - 1) + 1;
}
