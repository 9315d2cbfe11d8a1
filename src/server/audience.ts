import { kumiIn } from '../match/trace.js';
import type { CloseReason, ServerMessages, State } from '../protocol/message.js';
import { holderOf, type Member } from './roster.js';
import type { RoomKeys } from './store.js';
import type { Table } from './table.js';

/** What a visitor showed at the door. */
export interface Ticket {
  /** Of their secret. `null` for the watch link, which never leads to a seat. */
  readonly hash: string | null;
  readonly name: string | null;
}

/** One open socket. */
export interface Guest extends Ticket {
  send<T extends keyof ServerMessages>(type: T, payload: ServerMessages[T]): void;
  close(reason: CloseReason): void;
}

/** Who is connected to a room, and what each of them is told. */
export class Audience {
  readonly guests = new Set<Guest>();
  readonly #keys: RoomKeys;
  readonly #table: Table;
  /** Each seat's layout when it was last announced. */
  readonly #cloths = new Map<number, string>();

  constructor(keys: RoomKeys, table: Table) {
    this.#keys = keys;
    this.#table = table;
  }

  memberOf({ hash }: Ticket): Member | undefined {
    return holderOf(this.#table.roster, hash);
  }

  /** A guest's seat in the match on the table. Without one, they watch it. */
  seatOf(guest: Guest): number | null {
    const member = this.memberOf(guest);
    return member?.playing ? member.seat : null;
  }

  guestWith(hash: string | null): Guest | undefined {
    if (hash !== null) for (const guest of this.guests) if (guest.hash === hash) return guest;
    return undefined;
  }

  /** The seats whose people are connected. */
  get present(): number[] {
    const { members } = this.#table.roster;
    return members.filter(({ hash }) => this.guestWith(hash)).map(({ seat }) => seat);
  }

  get watchers(): number {
    return this.guests.size - this.present.length;
  }

  dismiss(guest: Guest | undefined, reason: CloseReason): void {
    if (guest && this.guests.delete(guest)) guest.close(reason);
  }

  tellAll<T extends keyof ServerMessages>(type: T, payload: ServerMessages[T]): void {
    for (const guest of this.guests) guest.send(type, payload);
  }

  tellState(guests: Iterable<Guest>, host: number | null, now: number): void {
    const { roster, deck, game } = this.#table;
    const { present } = this;
    const watchers = this.guests.size - present.length;
    const { settings, members } = roster;
    const { watch } = this.#keys;
    const ownDeck = deck && { title: deck.title, size: deck.cards.length };
    const players = members.map(({ seat, bot, handicap, name, wins, playing }) => {
      const connected = bot !== null || present.includes(seat);
      return { seat, bot, handicap, name, wins, playing, connected };
    });
    for (const guest of guests) {
      const seat = this.seatOf(guest);
      const you = this.memberOf(guest)?.seat ?? null;
      const code = guest.hash === null ? null : this.#keys.code;
      guest.send('state', {
        // Spelt out: in Node 20, adding to a spread makes a new hidden class each time.
        room: { watch, host, settings, deck: ownDeck, players, watchers, code, you },
        view: game?.view({ seat, host: seat === host }, now) ?? null,
        cloths: this.#clothsFor(seat, now),
      });
    }
  }

  /** Takes the cloths as known, after a state has gone to everyone. */
  noteCloths(now: number): void {
    const { game } = this.#table;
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
    const { showCloths } = this.#table.roster.settings;
    if (!counted && !showCloths) return;
    const progress = { seat, placed };
    for (const guest of this.guests) {
      const own = this.seatOf(guest);
      if (counted && own !== seat) guest.send('progress', progress);
      if (showCloths && own === null) guest.send('cloth', { seat, layout });
    }
  }

  #clothsFor(own: number | null, now: number): State['cloths'] {
    const { game, roster } = this.#table;
    if (!game) return {};
    if (own !== null) return { [own]: game.layout(own, now) };
    const seats = roster.settings.showCloths ? game.match.seats : [];
    return Object.fromEntries(seats.map(({ seat }) => [seat, game.layout(seat, now)]));
  }
}
