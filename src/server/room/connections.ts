import type { Bot } from '../../match/bot.js';
import type { Look } from '../../protocol/face.js';
import type { CloseReason, ServerMessages } from '../../protocol/message.js';
import { holderOf, type Roster } from './roster.js';

/** What a visitor has sent over HTTP, which stays with their connection. */
export interface Ticket {
  /** The hash of their secret. `null` for the watch link, which never leads to a seat. */
  readonly hash: string | null;
  readonly name: string | null;
  readonly look?: Look | null | undefined;
  /** A bot of their own pace. */
  readonly rival?: Bot | undefined;
  /** The token of the watch link that they came by. */
  readonly watch?: string | undefined;
  /** The hash of the token in any other link that they came by. */
  readonly transfer?: string | undefined;
  /** The hashes of their passes (K3). */
  readonly passes?: readonly string[] | undefined;
  /** Their address, as limits count it. */
  readonly network?: string | undefined;
  /** When the player last chose this tab, by its own clock. */
  readonly openedAt?: number | undefined;
  /** Whether the tab is reconnecting by itself. */
  readonly retry?: boolean | undefined;
  /** Whether they take `counts` in place of `progress`. */
  readonly batch?: boolean | undefined;
  /** The name of an extra window, which never plays. */
  readonly as?: string | undefined;
}

/**
 * How soon a batch of other players' moves is sent. A rival must see them at once, while a screen
 * that follows up to a hundred players can wait.
 */
export type BatchSpeed = 'fast' | 'slow';

/** One open socket. */
export interface Connection {
  readonly ticket: Ticket;
  send<T extends keyof ServerMessages>(
    type: T,
    payload: ServerMessages[T],
    speed?: BatchSpeed,
  ): void;
  close(reason: CloseReason): void;
}

/** Who is connected to a room. */
export interface Connected {
  readonly open: ReadonlySet<Connection>;
  /** How many times somebody has come or gone. */
  readonly changes: number;
  withSecret(hash: string | null, window?: string): Connection | undefined;
}

export class Connections implements Connected {
  changes = 0;
  readonly #open = new Set<Connection>();
  readonly #slots = new Map<string, Connection>();

  get open(): ReadonlySet<Connection> {
    return this.#open;
  }

  add(connection: Connection): void {
    const { hash, as } = connection.ticket;
    this.#open.add(connection);
    if (hash !== null) this.#slots.set(slotOf(hash, as), connection);
    this.changes++;
  }

  /** Gives `false` if it had gone already. */
  remove(connection: Connection): boolean {
    const { hash, as } = connection.ticket;
    if (!this.#open.delete(connection)) return false;
    if (hash !== null) this.#slots.delete(slotOf(hash, as));
    this.changes++;
    return true;
  }

  dismiss(connection: Connection | undefined, reason: CloseReason): void {
    if (connection && this.remove(connection)) connection.close(reason);
  }

  withSecret(hash: string | null, window?: string): Connection | undefined {
    return hash === null ? undefined : this.#slots.get(slotOf(hash, window));
  }
}

/** A connection's key. A secret has one connection, and one more for each extra window. */
function slotOf(hash: string, window: string | undefined): string {
  return window ? `${window} ${hash}` : hash;
}

/** A connection's seat in the match on the table. Without one, they watch it. */
export function playingSeat(roster: Roster, { ticket }: Connection): number | null {
  const member = holderOf(roster, ticket.hash);
  return member?.playing && !ticket.as ? member.seat : null;
}

/** The seats whose people are connected. */
export function presentIn({ members }: Roster, connections: Connected): number[] {
  return members.filter(({ hash }) => connections.withSecret(hash)).map(({ seat }) => seat);
}

/** Those who are connected with no seat, by the code or by the watch link. */
export function watchersIn(roster: Roster, { open }: Connected): Connection[] {
  return [...open].filter(({ ticket }) => !ticket.as && !holderOf(roster, ticket.hash));
}
