// The questions that a kind of room answers. The answers are in ../kinds/.
import type { MatchEvent } from '../../match/event.js';
import type { Game } from '../../match/game.js';
import type { Match, RoundRecord } from '../../match/match.js';
import type { ClientMessage, EntryRefusalReason, ServerMessages } from '../../protocol/message.js';
import type { Reaction } from '../../protocol/room.js';
import type { Change } from '../store/store.js';
import type { Connected, Connection, Ticket } from './connections.js';
import type { Draft, Outcome, RoomState } from './draft.js';
import type { Member, Roster } from './roster.js';

/** A loaded room, as its kind may read it. */
export interface Scene {
  readonly id: string;
  readonly code: string;
  /** As it is stored. */
  readonly state: RoomState;
  /** The match with its moves, or `null` in the lobby. */
  readonly game: Game | null;
  readonly connections: Connected;
}

export interface Sender {
  readonly connection: Connection;
  /** The seat that their secret holds. */
  readonly member: Member | undefined;
  readonly isHost: boolean;
}

export type MessageOf<T extends ClientMessage['type']> = ClientMessage & { readonly type: T };

export type Handler<Message, From = Sender> = (
  draft: Draft,
  message: Message,
  sender: From,
) => Outcome | Promise<Outcome>;

export type Handlers = { readonly [T in ClientMessage['type']]?: Handler<MessageOf<T>> };

/** What a step has brought about, now that it is stored. */
export interface News {
  readonly events: readonly MatchEvent[];
  /** Of the round that it ended. */
  readonly record: RoundRecord | null;
}

/** Decides what each connection is told, and when. */
export interface Announcer {
  /** When something that it holds back is due. */
  readonly wakeAt: number;
  /** The roster, or who is connected, has changed. */
  noteChange(): void;
  noteNews(news: News): void;
  /** Makes the next `announce` send this connection the state, even if nothing has changed. */
  owe(connection: Connection): void;
  /** Sends what has been noted. Called after every step. */
  announce(now: number): void;
  tellCloth(seat: number, layout: string): void;
  tellDeparture(departure: ServerMessages['departure']): void;
  tellReaction(sender: Connection, seat: number, reaction: Reaction): void;
  tellRecords(connection: Connection): void;
}

/** How a kind's matches are stored. */
export interface LogRules {
  /** A match with more events than this returns to the lobby. */
  readonly mostEvents: number;
  /** Whether a restart would undo this event anyway, so that it can wait for the next save. */
  canWait(event: MatchEvent, match: Match): boolean;
  /** What else to store with a change. `round` is the one that it ends. */
  beside?(before: RoomState, after: RoomState, round?: RoundRecord): Change;
}

/** One is made for each loaded room. Whatever it holds itself is lost at a restart. */
export interface RoomKind {
  /** The seat that acts as host now. */
  readonly host: number | null;
  /** How many rooms of four it counts for, toward the server's capacity. */
  readonly size: number;
  /** The fewest cards that an own deck may have. */
  readonly fewestCards: number;
  /** When `step` will have something to do, if nothing else happens. */
  readonly wakeAt: number;
  /** A message with no handler is refused. */
  readonly handlers: Handlers;
  readonly announcer: Announcer;
  readonly log: LogRules;

  /** Whether this secret may send the host's messages. */
  mayHost(hash: string | null): boolean;
  /** For a visitor who is known by more than a secret: gives that secret what is theirs. */
  recognise?(draft: Draft, ticket: Ticket): Draft;
  /** Why a newcomer, a watcher or an extra window may not come in, or `null` if it may. */
  admit(draft: Draft, ticket: Ticket): EntryRefusalReason | null;
  /** Gives someone who was admitted their place. If it refuses, they watch. */
  seat(draft: Draft, ticket: Ticket): Outcome;
  /** A seat's holder gives it up. */
  leave(draft: Draft, member: Member): Draft;
  /** Whether a player would lose something by leaving this seat of a match for another. */
  hasStake(match: Match, seat: number): boolean;
  /** Does what has fallen due. Gives the same draft once nothing has. */
  step(draft: Draft): Draft | Promise<Draft>;
}

/** Gives the maker of a roster's kind: the same one for as long as the room stays of that kind. */
export type Kinds = (roster: Roster) => (scene: Scene) => RoomKind;
