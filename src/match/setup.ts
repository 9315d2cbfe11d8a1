import type { Card } from '../cards/card.js';
import type { SetName } from '../rules/kumi.js';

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

export interface SeatSetup {
  /** From 1 to 4: the number on the seat's Kumi (J2). */
  readonly seat: number;
  /** `null` for a person. */
  readonly bot: BotLevel | null;
  readonly handicap: Handicap;
}

export interface MatchSetup {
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
}

/** The fewest cards with which somebody is sure to win (J10). */
export function cardsNeeded(seats: number, cardsToWin: number): number {
  return seats * (cardsToWin - 1) + 1;
}

export type SetupFault = 'bad-seats' | 'handicapped-bot' | 'too-few-cards';

export function setupFault({ seats, deck, cardsToWin, turner }: MatchSetup): SetupFault | null {
  const numbers = new Set(seats.map(({ seat }) => seat));
  const seated =
    seats.length >= MIN_SEATS &&
    numbers.size === seats.length &&
    numbers.has(turner) &&
    seats.every(({ seat }) => Number.isInteger(seat) && seat >= 1 && seat <= MAX_SEATS);
  if (!seated) return 'bad-seats';
  if (seats.some(({ bot, handicap }) => bot && Object.values(handicap).some(Boolean))) {
    return 'handicapped-bot';
  }
  return deck.length < cardsNeeded(seats.length, cardsToWin) ? 'too-few-cards' : null;
}
