import type * as z from 'zod/mini';
import type { EntryRefusalReason, RefusalReason } from './message.js';
import type { CREATE, DECK, ERASE, JOIN, LEAVE, LESSON, REPORT, RACE } from './schema.js';

/** Raised only when an older client could no longer play. Additions do not raise it. */
export const PROTOCOL = 1;

/** Relative to the page, so that they work under a sub-path. */
export const PATHS = {
  info: 'api/info',
  create: 'api/create',
  join: 'api/join',
  race: 'api/race',
  leave: 'api/leave',
  erase: 'api/erase',
  deck: 'api/deck',
  lesson: 'api/lesson',
  report: 'api/report',
  /** The endpoint to give the Colyseus client. */
  socket: 'socket',
} as const;

export interface Info {
  readonly protocol: number;
  /** What `#/room/CODE` is added to, or `null` for the page's own address. */
  readonly inviteBase: string | null;
  /** From where such a link can be opened. */
  readonly reach: 'anywhere' | 'network' | 'computer';
  /** Only for a visitor at the server's computer, if it has several. The first is `inviteBase`. */
  readonly networks?: readonly Network[];
  /** Whether `api/race` finds strangers to race. */
  readonly race?: boolean;
  /** Whether it keeps classes. */
  readonly classes?: boolean;
}

/** One address of the server's computer. */
export interface Network {
  /** What its system calls it, like "Wi-Fi". */
  readonly name: string;
  readonly url: string;
}

export type CreateRequest = z.input<typeof CREATE>;
export type JoinRequest = z.input<typeof JOIN>;
export type RaceRequest = z.input<typeof RACE>;
export type LeaveRequest = z.input<typeof LEAVE>;
export type EraseRequest = z.input<typeof ERASE>;
export type DeckRequest = z.input<typeof DECK>;
export type LessonRequest = z.input<typeof LESSON>;
export type ReportRequest = z.input<typeof REPORT>;

export interface Created {
  readonly code: string;
  /** Holds the host's seat. */
  readonly secret: string;
}

export interface Joined {
  /** Keep it, and send it with each later join. `null` for the watch link. */
  readonly secret: string | null;
  /** In a class's party, whose server must be sent no name (K2). */
  readonly nameless?: true;
  /** For `consumeSeatReservation`, within 15 s. */
  readonly reservation: {
    readonly name: string;
    readonly processId?: string;
    readonly roomId: string;
    readonly sessionId: string;
  };
}

export interface Left {
  /** The host has removed this secret. Keep it, so that a later join is told so. */
  readonly removed?: true;
}

export type ClassRefusalReason =
  | 'no-such-class'
  | 'key-replaced'
  | 'class-erased'
  | 'class-expired'
  | 'no-such-pass'
  | 'pass-replaced'
  | 'pass-erased'
  | 'pass-taken'
  | 'list-changed'
  | 'no-such-pupil'
  | 'no-such-homework'
  | 'too-many-classes'
  | 'too-many-pupils'
  | 'too-much-homework'
  | 'too-many-results';

export type HttpRefusalReason =
  | ClassRefusalReason
  | RefusalReason
  | EntryRefusalReason
  | 'outdated'
  | 'bad-origin'
  | 'too-large'
  | 'bad-card'
  | 'no-such-room'
  | 'newer-party'
  | 'too-many-guesses'
  | 'too-many-rooms'
  | 'unavailable';

/** The body of every answer that is not a success. */
export interface HttpRefusal {
  readonly reason: HttpRefusalReason;
  /** In English, for developers. The page words `reason` itself. */
  readonly message: string;
  /** With `too-few-cards`. */
  readonly needed?: number;
  /** With `bad-card`: their places in the deck, from 1. */
  readonly cards?: readonly number[];
  /** With a rate limit: seconds until it lifts. */
  readonly retryAfter?: number;
}
