import type { Card } from '../cards/card.js';
import type { Judgement } from '../rules/judge.js';
import type { MatchSetup, SeatSetup } from './setup.js';

export type Phase = 'lobby' | 'turning' | 'countdown' | 'racing' | 'verdict' | 'over';

export interface Seat extends SeatSetup {
  readonly cards: readonly Card[];
  /** The match clock when this person disconnected, or `null` while they are here. */
  readonly awaySince: number | null;
}

export interface Call extends Judgement {
  readonly seat: number;
  /** In layout notation. */
  readonly layout: string;
  /** The counted time of ruling J12, in milliseconds. */
  readonly time: number;
  /** A wrong call that a handicap let pass. */
  readonly forgiven: boolean;
}

export const VOID_REASONS = ['all-aside', 'disconnected', 'skipped', 'restart'] as const;

export type VoidReason = (typeof VOID_REASONS)[number];

export type Outcome =
  | { readonly winner: number }
  | { readonly winner: null; readonly reason: VoidReason; readonly solution: string };

/** How a round ended. All of it is public. */
export type RoundResult = Outcome & {
  readonly round: number;
  readonly card: Card;
  /** In order of arrival. */
  readonly calls: readonly Call[];
  /** The round clock at the end. */
  readonly duration: number;
};

export interface Round {
  readonly number: number;
  /** In order of arrival. */
  readonly calls: readonly Call[];
  /** Who is set aside, and the round clock when they were. */
  readonly aside: readonly { readonly seat: number; readonly time: number }[];
  /** Whether a person has turned over, moved a Kumi, called or given up (J10). */
  readonly acted: boolean;
}

/** The fold of a match's events. It holds secrets: players are given a view of it. */
export interface Match extends Pick<MatchSetup, 'set' | 'cardsToWin' | 'allowance' | 'seed'> {
  readonly seats: readonly Seat[];
  /** The card in play stays on top until it is won or goes under. */
  readonly deck: readonly Card[];
  /** The cards of removed players. */
  readonly discards: readonly Card[];
  readonly phase: Phase;
  /** The match clock when the phase began. */
  readonly since: number;
  readonly turner: number;
  readonly round: Round;
  readonly actedLastRound: boolean;
  /** The last round's result, until the next card is turned. */
  readonly result: RoundResult | null;
  readonly paused: boolean;
  /** The caller's time at the last event, and the match clock then. */
  readonly stamp: { readonly at: number; readonly clock: number };
}

/** Milliseconds of play since the match began. It stops in a pause, and never runs backwards. */
export function matchClock({ stamp, paused }: Match, now: number): number {
  return stamp.clock + (paused ? 0 : Math.max(0, now - stamp.at));
}

/** Milliseconds since the phase began. While racing, this is the round clock. */
export function phaseClock(match: Match, now: number): number {
  return matchClock(match, now) - match.since;
}

export function seatOf(match: Match, seat: number | null): Seat | undefined {
  return match.seats.find((other) => other.seat === seat);
}

export function peopleOf(match: Match): Seat[] {
  return match.seats.filter(({ bot }) => bot === null);
}

/** The card in play, or the next one to be turned. */
export function topCard({ deck: [card] }: Match): Card {
  if (!card) throw new Error('the deck ran out, which the size of a starting deck rules out');
  return card;
}

export function rightCalls({ round }: Match): Call[] {
  return round.calls.filter(({ verdict }) => verdict === 'correct');
}

/** A player is racing until they call or give up (J8). */
export type Standing = 'racing' | 'called' | 'aside';

export function standingOf(match: Match, seat: number): Standing {
  if (match.round.aside.some((other) => other.seat === seat)) return 'aside';
  return rightCalls(match).some((call) => call.seat === seat) ? 'called' : 'racing';
}

export function racersOf(match: Match): Seat[] {
  return match.seats.filter(({ seat }) => standingOf(match, seat) === 'racing');
}

/** The seat that holds enough cards to win (R13). */
export function championOf(match: Match): number | null {
  return match.seats.find(({ cards }) => cards.length >= match.cardsToWin)?.seat ?? null;
}
