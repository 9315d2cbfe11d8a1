import { topCard, type Match } from '../../match/match.js';
import { kumiIn } from '../../match/trace.js';
import type { Look } from '../../protocol/face.js';
import type { CloseReason, ServerMessages, State } from '../../protocol/message.js';
import type { HostWindow } from '../../protocol/party.js';
import type { RoomKeys } from '../store/store.js';
import type { Quick } from './quick.js';
import { holderOf, memberAt, removedOf, type Member } from './roster.js';
import type { RoomState } from './state.js';

/** What a visitor sent to `api/join`, which stays with their connection. */
export interface Ticket {
  /** The hash of their secret. `null` for the watch link, which never leads to a seat. */
  readonly hash: string | null;
  readonly name: string | null;
  readonly look?: Look | null | undefined;
  /** The hash of the token in the seat's link that they came by. */
  readonly transfer?: string | undefined;
  /** When the player last chose this tab, by its own clock. */
  readonly openedAt?: number | undefined;
  /** Whether the tab is reconnecting by itself. */
  readonly retry?: boolean | undefined;
  /** Whether they take `counts` in place of `progress`. */
  readonly batch?: boolean | undefined;
  /** Which of a party host's extra windows this is. */
  readonly as?: HostWindow | undefined;
}

/**
 * How soon a batch of other players' moves is sent. A rival must see them at once, while a party's
 * windows follow up to a hundred players and can wait.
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

/** Somebody's cloth would give a Mystery card's covered colours away (V2). */
export function mayShowCloths(match: Match): boolean {
  return match.phase !== 'racing' || !topCard(match).face;
}

/**
 * A connection's key. A secret has one connection, and one more for each of a host's extra windows.
 */
function slotOf(hash: string, window: HostWindow | undefined): string {
  return window ? `${window} ${hash}` : hash;
}

/** Who is connected to a room, and what each of them is told. */
export class Connections {
  /** How many times somebody has come or gone. */
  changes = 0;
  readonly #open = new Set<Connection>();
  readonly #slots = new Map<string, Connection>();
  readonly #keys: RoomKeys;
  readonly #state: RoomState;
  readonly #quick: Quick | null;
  /** Each seat's layout when it was last announced. */
  readonly #cloths = new Map<number, string>();

  constructor(keys: RoomKeys, state: RoomState, quick: Quick | null) {
    this.#keys = keys;
    this.#state = state;
    this.#quick = quick;
  }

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

  memberOf({ hash, as }: Pick<Ticket, 'hash' | 'as'>): Member | undefined {
    const { roster } = this.#state;
    const isHostsDevice = as === 'desk' && roster.desk?.hash === hash;
    return isHostsDevice ? memberAt(roster, roster.host) : holderOf(roster, hash);
  }

  /** A connection's seat in the match on the table. Without one, they watch it. */
  seatOf(connection: Connection): number | null {
    const member = this.memberOf(connection.ticket);
    return member?.playing && !connection.ticket.as ? member.seat : null;
  }

  withSecret(hash: string | null, window?: HostWindow): Connection | undefined {
    return hash === null ? undefined : this.#slots.get(slotOf(hash, window));
  }

  /** The seats whose people are connected. */
  get present(): number[] {
    const { members } = this.#state.roster;
    return members.filter(({ hash }) => this.withSecret(hash)).map(({ seat }) => seat);
  }

  get watchers(): number {
    return [...this.open].filter(({ ticket }) => !this.memberOf(ticket)).length;
  }

  /** The watchers who came by the code. */
  get unseated(): Connection[] {
    return [...this.open].filter(({ ticket }) => ticket.hash !== null && !this.memberOf(ticket));
  }

  dismiss(connection: Connection | undefined, reason: CloseReason): void {
    if (connection && this.remove(connection)) connection.close(reason);
  }

  tellAll<T extends keyof ServerMessages>(type: T, payload: ServerMessages[T]): void {
    for (const connection of this.open) connection.send(type, payload);
  }

  tellState(recipients: Iterable<Connection>, host: number | null, now: number): void {
    const { roster, deck, game } = this.#state;
    const { present } = this;
    const watchers = this.open.size - present.length;
    const { settings, members, departed, ending, unsavedRound } = roster;
    const removed = removedOf(roster);
    const unseated = this.unseated.length;
    const { watch } = this.#keys;
    const quick = this.#quick?.view(now);
    const ownDeck = deck && { title: deck.title, size: deck.cards.length };
    const players = members.map(({ seat, bot, handicap, name, look, wins, playing }) => {
      const connected = bot !== null || present.includes(seat);
      return { seat, bot, handicap, name, look, wins, playing, connected };
    });
    for (const connection of recipients) {
      const seat = this.seatOf(connection);
      const you = this.memberOf(connection.ticket)?.seat ?? null;
      const code = connection.ticket.hash === null ? null : this.#keys.code;
      connection.send('state', {
        // Every field is listed, since in Node 20 a spread with added fields is slow: it makes a
        // new hidden class each time.
        room: {
          watch,
          host,
          settings,
          deck: ownDeck,
          players,
          watchers,
          code,
          you,
          departed,
          ending,
          removed: you !== null && you === host ? removed : [],
          unsavedRound,
          quick,
          unseated,
        },
        view: game?.view({ seat, host: seat === host }, now) ?? null,
        cloths: this.#clothsFor(seat, now),
      });
    }
  }

  /** Records each cloth as announced, after a state has been sent to everyone. */
  noteCloths(now: number): void {
    const { game } = this.#state;
    for (const { seat } of game?.match.seats ?? []) {
      this.#cloths.set(seat, game?.layout(seat, now) ?? '');
    }
  }

  /** Tells the others what they may know of a seat's cloth, if that has changed (J11). */
  tellCloth(seat: number, layout: string): void {
    const before = this.#cloths.get(seat) ?? '';
    if (layout === before) return;
    this.#cloths.set(seat, layout);
    const placed = kumiIn(layout);
    const counted = placed !== kumiIn(before);
    const showCloths = this.#showsCloths;
    if (!counted && !showCloths) return;
    const progress = { seat, placed };
    for (const connection of this.open) {
      const own = this.seatOf(connection);
      if (counted && own !== seat) connection.send('progress', progress);
      if (showCloths && own === null) connection.send('cloth', { seat, layout });
    }
  }

  get #showsCloths(): boolean {
    const { game, roster } = this.#state;
    return roster.settings.showCloths && game !== null && mayShowCloths(game.match);
  }

  #clothsFor(own: number | null, now: number): State['cloths'] {
    const { game } = this.#state;
    if (!game) return {};
    if (own !== null) return { [own]: game.layout(own, now) };
    const seats = this.#showsCloths ? game.match.seats : [];
    return Object.fromEntries(seats.map(({ seat }) => [seat, game.layout(seat, now)]));
  }
}
