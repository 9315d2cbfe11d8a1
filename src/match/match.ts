import type { Card } from '../cards/card.js';
import { solve } from '../cards/solve.js';
import type { ShownJudgement } from '../rules/judge.js';
import { formatLayout } from '../rules/layout.js';
import { ofSeat } from './memo.js';
import type { Attendee, PartyRules } from './party.js';
import type { Handicap, MatchSetup, SeatSetup } from './setup.js';
import type { Traces } from './trace.js';

export type Phase = 'lobby' | 'turning' | 'countdown' | 'racing' | 'verdict' | 'over';

export interface Seat extends SeatSetup {
  readonly cards: readonly Card[];
  /** The match clock when this person disconnected, or `null` while they are here. */
  readonly awaySince: number | null;
  /** The match clock when this person last connected. */
  readonly hereSince: number;
  /** The rounds in a row, up to the last that ended, in which this seat was not active. */
  readonly idleRounds: number;
}

/** A seat that has left a party. What it did there still counts (P8). */
interface Leaver extends Seat {
  /** Whether the host removed them, which takes them off the scoreboard. */
  readonly removed: boolean;
}

export interface Call extends ShownJudgement {
  readonly seat: number;
  /** In layout notation. */
  readonly layout: string;
  /** The counted time of ruling J12, in milliseconds. */
  readonly time: number;
  /** A wrong call that left its caller racing. */
  readonly forgiven: boolean;
  /** By a bot that was playing out the round (J8), so its time says nothing of its speed. */
  readonly hurried?: true;
}

export type VoidReason = 'all-aside' | 'disconnected' | 'skipped' | 'restart';

export type Outcome = (
  | { readonly winner: number }
  | { readonly winner: null; readonly reason: VoidReason; readonly solution: string }
) & {
  /** In a party, on a card that counts: who built it, gave up or had a fair chance (P8). */
  readonly attendance?: readonly Attendee[];
};

/** How a round ended. All of it is public, except in a party. */
export type RoundResult = Outcome & {
  readonly round: number;
  readonly card: Card;
  /** In order of arrival. */
  readonly calls: readonly Call[];
  /** The round clock at the end. */
  readonly duration: number;
};

/** A round with its moves, for the replay. */
export type RoundRecord = RoundResult & { readonly traces: Traces };

/** One player's go at a card, where players take turns. */
export interface Turn {
  readonly seat: number;
  /** The round clock at which they see the card, or `null` until they have turned it over. */
  readonly revealTime: number | null;
}

export interface Round {
  readonly number: number;
  /** In order of arrival. */
  readonly calls: readonly Call[];
  /** Who is set aside, and their own clock when they were. */
  readonly aside: readonly { readonly seat: number; readonly time: number }[];
  /** For how long each person had the card, each time that they disconnected from it. */
  readonly stays: readonly { readonly seat: number; readonly time: number }[];
  /** Whether a person has turned over, moved a Kumi, called or given up (J10). */
  readonly acted: boolean;
  /** The seats of which the log tells that they did. */
  readonly active: readonly number[];
  /** Who has won a round that goes on for the others to finish. */
  readonly winner: number | null;
  /** Those to whom the device has been passed, in order. */
  readonly turns: readonly Turn[];
}

/** What can happen after the start. Plain JSON, with verdicts in it, so that a log replays alike. */
export type Happening =
  | {
      readonly type: 'turned' | 'gave-up' | 'removed' | 'left' | 'returned' | 'decided' | 'passed';
      readonly seat: number;
    }
  | { readonly type: 'revealed' | 'moved-on' | 'cleared' | 'resumed' }
  | { readonly type: 'finished'; readonly champion?: number }
  /** Unlike `removed`, it leaves the seat's calls standing. */
  | { readonly type: 'departed'; readonly seat: number; readonly removed: boolean }
  | { readonly type: 'paused'; readonly vacant?: true }
  | { readonly type: 'adjusted'; readonly party: PartyRules }
  | { readonly type: 'handicapped'; readonly seat: number; readonly handicap: Handicap }
  | { readonly type: 'acted'; readonly seat?: number }
  | { readonly type: 'joined'; readonly setup: SeatSetup }
  | { readonly type: 'dealt'; readonly card: Card }
  | { readonly type: 'began-turn'; readonly seat: number; readonly revealTime: number }
  | { readonly type: 'called'; readonly call: Call }
  /** With `discard`, a card that nobody has won leaves the deck, in place of going under it. */
  | { readonly type: 'ended'; readonly outcome: Outcome; readonly discard?: true };

/** The fold of a match's events. It holds secrets: players are given a view of it. */
export interface Match extends Omit<MatchSetup, 'seats' | 'firstRound'> {
  readonly seats: readonly Seat[];
  readonly leavers: readonly Leaver[];
  /** The card in play stays on top until it is won or goes under. */
  readonly deck: readonly Card[];
  /** The cards that have left the match, such as those of removed players. */
  readonly discards: readonly Card[];
  readonly phase: Phase;
  /** The match clock when the phase began. */
  readonly since: number;
  readonly turner: number;
  readonly round: Round;
  readonly actedLastRound: boolean;
  /** The last round's result, until the next card is turned. */
  readonly result: RoundResult | null;
  /** Every round's result, oldest first. Scores other than cards are worked out from these. */
  readonly past: readonly RoundResult[];
  /** Set by the round that ends the match. If several share first place, they are `tied`. */
  readonly ending: { readonly champion: number | null; readonly tied?: readonly number[] } | null;
  readonly paused: boolean;
  /** Whether it is paused only because no player is connected (P1). */
  readonly vacant: boolean;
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

/** For how long a person has had the card in play since they last connected. */
export function presentStay(match: Match, { awaySince, hereSince }: Seat, now: number): number {
  if (match.phase !== 'racing' || awaySince !== null) return 0;
  return matchClock(match, now) - Math.max(hereSince, match.since);
}

/** From the turning over of a card until its verdict. */
export function isInRound({ phase }: Match): boolean {
  return phase === 'countdown' || phase === 'racing';
}

export function seatOf(match: Match, seat: number | null): Seat | undefined {
  return ofSeat(match.seats, seat)[0];
}

export function peopleOf(match: Match): Seat[] {
  return match.seats.filter(({ bot }) => bot === null);
}

/** The card in play, or the next one to be turned. */
export function topCard({ deck: [card] }: Match): Card {
  if (!card) throw new Error('the deck ran out, which the size of a starting deck rules out');
  return card;
}

export function isRight({ verdict }: Call): boolean {
  return verdict === 'correct';
}

/** The time that a call took, unless it was a hurried bot's (J8). */
export function timeOf(call: Call | undefined): number | null {
  return call && !call.hurried ? call.time : null;
}

export function rightCalls({ round }: Match): Call[] {
  return round.calls.filter(isRight);
}

/** The lowest counted time. The sort is stable, so a tie goes to the earlier arrival (J12). */
export function bestCall(match: Match): Call | undefined {
  return rightCalls(match).sort((a, b) => a.time - b.time)[0];
}

export function callsOf({ round }: Match, seat: number): readonly Call[] {
  return ofSeat(round.calls, seat);
}

export function wrongCallsIn(calls: readonly Call[]): number {
  return calls.filter((call) => !isRight(call)).length;
}

export function rightCall(seat: number, layout: string, time: number): Call {
  return { verdict: 'correct', cells: [], seat, layout, time, forgiven: false };
}

/** A player is racing until they call or give up (J8). */
export type Standing = 'racing' | 'called' | 'aside';

export function standingOf(match: Match, seat: number): Standing {
  if (ofSeat(match.round.aside, seat).length > 0) return 'aside';
  return callsOf(match, seat).some(isRight) ? 'called' : 'racing';
}

export function racersOf(match: Match): Seat[] {
  return match.seats.filter(({ seat }) => standingOf(match, seat) === 'racing');
}

/** The seat that has won the match (R13). */
export function championOf(match: Match): number | null {
  return match.ending?.champion ?? null;
}

/** The champion, or all who share first place. */
export function winnersOf({ ending }: Match): readonly number[] {
  return ending?.tied ?? (ending?.champion ? [ending.champion] : []);
}

/** One solution of the card in play, in layout notation. */
export function solutionOf(match: Match): string {
  return formatLayout(solve(topCard(match).pattern, match.set)[0] ?? []);
}

export function wonRound(winner: number): Happening {
  return { type: 'ended', outcome: { winner } };
}

export function voidRound(match: Match, reason: VoidReason): Happening {
  return { type: 'ended', outcome: { winner: null, reason, solution: solutionOf(match) } };
}
