import type * as z from 'zod/mini';
import type { RefusalReason } from './message.js';
import type { CREATE, DECK, JOIN } from './schema.js';

/** Raised only when an older client could no longer play. Additions do not raise it. */
export const PROTOCOL = 1;

/** Relative to the page, so that they work under a sub-path. */
export const PATHS = {
  info: 'api/info',
  create: 'api/create',
  join: 'api/join',
  deck: 'api/deck',
  /** The endpoint to give the Colyseus client. */
  socket: 'socket',
} as const;

export const MAX_DECK_CARDS = 500;

export interface Info {
  readonly protocol: number;
  /** What `#/room/CODE` is added to, or `null` for the page's own address. */
  readonly inviteBase: string | null;
  /** From where such a link can be opened. */
  readonly reach: 'anywhere' | 'network' | 'computer';
}

export type CreateRequest = z.input<typeof CREATE>;
export type JoinRequest = z.input<typeof JOIN>;
export type DeckRequest = z.input<typeof DECK>;

export interface Created {
  readonly code: string;
  /** Holds seat 1, the host's. */
  readonly secret: string;
}

export interface Joined {
  /** Keep it, and send it with each later join. `null` for the watch link. */
  readonly secret: string | null;
  /** For `consumeSeatReservation`, within 15 s. */
  readonly reservation: {
    readonly name: string;
    readonly processId?: string;
    readonly roomId: string;
    readonly sessionId: string;
  };
}

export type FailureReason =
  | RefusalReason
  | 'outdated'
  | 'bad-origin'
  | 'too-large'
  | 'bad-card'
  | 'no-such-room'
  | 'too-many-watchers'
  | 'too-many-guesses'
  | 'too-many-rooms'
  | 'server-full'
  | 'unavailable';

/** The body of every answer that is not a success. */
export interface Failure {
  readonly reason: FailureReason;
  /** In English, for developers. The page words `reason` itself. */
  readonly message: string;
  /** With `too-few-cards`. */
  readonly needed?: number;
  /** With `bad-card`: their places in the deck, from 1. */
  readonly cards?: readonly number[];
  /** With a rate limit: seconds until it lifts. */
  readonly retryAfter?: number;
}
