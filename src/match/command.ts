import type { PartyRules } from './party.js';
import type { Handicap, SeatSetup } from './setup.js';

/** What a player can ask for. Each names its round (J8). */
export type Action =
  | { readonly type: 'turn' | 'give-up' | 'skip'; readonly round: number }
  | {
      readonly type: 'call';
      readonly round: number;
      /** In layout notation. */
      readonly layout: string;
      /** The caller's own milliseconds from card shown to call (J12). Not trusted. */
      readonly t?: unknown;
    };

/** The referee does not know who the host is: the table vouches for `host`, and for the rest. */
export type Command =
  | (Action & { readonly seat: number; readonly host?: boolean })
  | { readonly type: 'connect' | 'disconnect'; readonly seat: number }
  /** The seat leaves the match, by the host's will or its own. */
  | { readonly type: 'remove'; readonly seat: number; readonly byHost?: boolean }
  | { readonly type: 'pause' | 'resume' }
  /** A person has moved a Kumi. The move itself is no event. */
  | { readonly type: 'act'; readonly seat?: number }
  /** The device goes to the next player, where players take turns. */
  | { readonly type: 'pass' }
  /** A latecomer asks for a seat, which only some ways give. */
  | { readonly type: 'join'; readonly setup: SeatSetup }
  /** What a party's host may do while it runs: change a rule or a handicap, or end it now. */
  | { readonly type: 'adjust'; readonly change: Partial<PartyRules> }
  | { readonly type: 'handicap'; readonly seat: number; readonly handicap: Handicap }
  | { readonly type: 'finish' }
  /** The server has come back: the broken round is void, and everyone is disconnected. */
  | { readonly type: 'restart' }
  /** The server has stood still for a while, so a party's round is void (P8). */
  | { readonly type: 'stall' }
  /** Only time has passed. */
  | { readonly type: 'tick' };

export const REFUSALS = [
  'too-late',
  'too-early',
  'not-seated',
  'not-allowed',
  'already-final',
  'bad-layout',
  'paused',
  'locked',
] as const;

/** Why a command changed nothing. All are harmless. */
export type Refusal = (typeof REFUSALS)[number];
