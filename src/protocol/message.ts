import type * as z from 'zod/mini';
import type { Refusal } from '../match/command.js';
import type { Tally } from '../match/party.js';
import type { RoundRecord } from '../match/match.js';
import type { View } from '../match/view.js';
import type { NameFault } from './name.js';
import type { PartyView } from './party.js';
import type { Departure, Reaction, RoomView } from './room.js';
import type { MESSAGES } from './schema.js';

/** zod types an empty object as one that may have no field at all, not even `type`. */
type Fields<T> = string extends keyof T ? unknown : Readonly<T>;

/** What a client sends, with `room.send(message.type, message)`. See docs/protocol.md. */
export type ClientMessage = {
  [T in keyof typeof MESSAGES]: { readonly type: T } & Fields<z.output<(typeof MESSAGES)[T]>>;
}[keyof typeof MESSAGES];

/** `freed` is a removal that keeps nobody out. */
export type DepartureReason = Departure['reason'] | 'freed';

/** What the server sends, by type. */
export interface ServerMessages {
  state: State;
  /** A seat has this many Kumi down. */
  progress: { readonly seat: number; readonly placed: number };
  /**
   * Several `progress` messages, oldest first. Sent in their place to a client that joined with
   * `batch`.
   */
  counts: readonly (readonly [seat: number, placed: number])[];
  /** A seat's cloth has changed. Only to watchers whom the host allows. */
  cloth: { readonly seat: number; readonly layout: string };
  /**
   * Each changed seat's latest `cloth`. Sent in their place to a host's view that joined with
   * `batch`.
   */
  cloths: readonly (readonly [seat: number, layout: string])[];
  /** A round has ended. It comes just before the `state` that says so. */
  record: RoundRecord;
  reaction: { readonly seat: number; readonly reaction: Reaction };
  /** A seat has been given up or freed. It comes just before the `state` without that seat. */
  departure: { readonly seat: number; readonly reason: DepartureReason };
  /** To the one who asked. `transfer` moves that seat to whoever first joins with it. */
  'seat-link': { readonly seat: number; readonly transfer: string };
  /** To a party's host. Whoever first joins with `transfer` gets the host's own view. */
  'desk-link': { readonly transfer: string };
  /** In a party, it replaces `state.party.tally`. */
  tally: Tally;
  refused: RefusalMessage;
}

export interface State {
  readonly room: RoomView;
  /** `null` in the lobby. */
  readonly view: View | null;
  /** Layouts by seat: a player's own, or all of them for a watcher whom the host allows. */
  readonly cloths: Readonly<Record<number, string>>;
  readonly party?: PartyView;
}

export type RefusalReason =
  | Refusal
  | NameFault
  | 'name-taken'
  | 'room-locked'
  | 'bad-message'
  | 'too-fast'
  | 'not-host'
  | 'in-match'
  | 'no-free-seat'
  | 'no-such-player'
  | 'lock-too-long'
  | 'too-many-results'
  | 'server-full'
  | 'too-few-players'
  | 'too-few-cards';

/** Why a visitor is not let in: `api/join` says so, or else the socket's close code. */
export type EntryRefusalReason =
  | 'removed'
  | 'moved'
  | 'replaced'
  | 'room-locked'
  | 'link-used'
  | 'already-seated'
  | 'party-full'
  | 'server-full'
  | 'not-host'
  | 'too-many-watchers';

export interface RoomRefusal {
  readonly reason: RefusalReason;
  /** With `too-few-cards`: how many a match needs. */
  readonly needed?: number;
}

/** The answer to a client's message that was refused, and so changed nothing. */
export interface RefusalMessage extends RoomRefusal {
  /** The message's type, or `null` if there is no such type. */
  readonly type: ClientMessage['type'] | null;
  /** The round that the refused message named. */
  readonly round?: number;
}

/** Why the server closed a socket. docs/protocol.md says after which to join again. */
export const CLOSE_CODES = {
  left: 4000,
  replaced: 4100,
  removed: 4101,
  deleted: 4102,
  flooding: 4103,
  'too-many-watchers': 4104,
  'store-failed': 4105,
  'room-locked': 4106,
  moved: 4107,
  'link-used': 4108,
  'already-seated': 4109,
  'party-full': 4110,
  // 4111 is retired: released clients take it to mean that they must update.
  'server-full': 4112,
  'not-host': 4113,
  restarting: 4001,
} as const;

export type CloseReason = keyof typeof CLOSE_CODES;
