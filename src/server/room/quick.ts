import type { Bot } from '../../match/bot.js';
import { idlersOf } from '../../match/quick.ruleset.js';
import { MAX_SEATS, MIN_SEATS } from '../../match/setup.js';
import type { ClientMessage } from '../../protocol/message.js';
import { QUICK_WAIT, type QuickView } from '../../protocol/room.js';
import { start } from './lobby.js';
import { NEWCOMER, paceOf, withEntrant, type Entrant } from './quick-roster.js';
import type { Answer, Room } from './room.js';
import { amended, freeSeat, holderOf, seated, type Member } from './roster.js';
import { unseat } from './seating.js';

/** How long a seat is kept, before a match, for someone who is not connected. */
const SEAT_HELD = 6_000;
/** The most that the start is put off for them. With the countdown, a card comes within 15 s. */
const OVERTIME = 3_000;

/** What a gathering room tells those who look for a race. */
export interface Offer {
  readonly free: number;
  /** Each person's usual seconds on a card. */
  readonly paces: readonly number[];
  /** Milliseconds until the match starts. */
  readonly wait: number;
}

/** Does for a room of strangers what a host would: it gathers them, and starts their match. */
export class Quick {
  /** When there will be something to do, if nothing else happens. */
  changesAt = Infinity;
  /**
   * Called when the waiting players change, and once more, with no free seat, when the wait ends.
   */
  onOffer: (offer: Offer) => void = () => undefined;
  readonly #room: Room;
  /** When each person began to wait, or disconnected, by the hash of their secret. Not stored. */
  #waitingSince = new Map<string | null, number>();
  #awaySince = new Map<string | null, number>();
  #offered: Offer | null = null;

  constructor(room: Room) {
    this.#room = room;
  }

  /** `Infinity` while nobody waits for a match. */
  get #startsAt(): number {
    return Math.min(...this.#waitingSince.values()) + QUICK_WAIT;
  }

  get #people(): Member[] {
    return this.#room.state.roster.members.filter(({ bot }) => !bot);
  }

  view(now: number): QuickView {
    const waiting = this.#people.filter(({ waiting }) => waiting).map(({ seat }) => seat);
    return { waiting, wait: waiting.length > 0 ? Math.max(0, this.#startsAt - now) : null };
  }

  /**
   * Call inside `room.run`. Handles the messages that this room treats differently. `null` leaves a
   * message to the usual handler.
   */
  handle({ type }: ClientMessage, member: Member): Answer | null {
    // A generated name comes from the look, so that stays as it is too (Q2).
    if (type === 'name' || type === 'look') return Promise.resolve({ reason: 'not-allowed' });
    if (type !== 'rematch') return null;
    const { roster, inMatch } = this.#room.state;
    if (inMatch || member.waiting) return Promise.resolve(null);
    return this.#room.change({ roster: amended(roster, member.seat, { waiting: true }) });
  }

  /**
   * Call inside `room.run`. Seats a stranger, with no name. Someone who came by the link has no
   * known pace.
   */
  async sit({ hash, look = null, rival = NEWCOMER }: Partial<Entrant>, at: number): Answer {
    const { roster, inMatch } = this.#room.state;
    if (!hash) return { reason: 'not-allowed' };
    if (holderOf(roster, hash)) return null;
    if (inMatch) return { reason: 'in-match' };
    const joined = at < this.#startsAt && withEntrant(roster, { hash, look, rival });
    return joined ? this.#room.change({ roster: joined }) : { reason: 'no-free-seat' };
  }

  /** Call inside `room.run`. Frees idle seats, and starts the match if it is time. */
  async step(at: number): Promise<void> {
    const room = this.#room;
    const match = room.state.game?.match;
    const idlers = match ? idlersOf(match) : [];
    for (const { seat, playing } of this.#people) {
      if (playing && idlers.includes(seat)) await unseat(room, seat, 'removed', at);
    }
    this.#noteTimes(at);
    if (this.#startsAt !== Infinity) await this.#gather(at);
    this.changesAt = Math.min(
      this.#startsAt > at ? this.#startsAt : Infinity,
      ...Array.from(this.#awaySince.values(), (since) => this.#heldUntil(since)),
    );
    this.#offer(at);
  }

  async #gather(at: number): Promise<void> {
    const room = this.#room;
    for (const { seat, bot, hash } of room.state.roster.members) {
      const since = this.#awaySince.get(hash);
      const isGone = since !== undefined && this.#heldUntil(since) <= at;
      if (bot || isGone) await unseat(room, seat, 'left', at);
    }
    this.#noteTimes(at);
    if (this.#awaySince.size > 0 || !(at >= this.#startsAt || this.#isComplete())) return;
    await this.#start();
    this.#noteTimes(at);
  }

  /** Nobody waits longer once four are there, or once all who stayed from the last match agree. */
  #isComplete(): boolean {
    const people = this.#people;
    const stayed = people.filter(({ playing }) => playing).length;
    const isEnough = people.length === MAX_SEATS || stayed >= MIN_SEATS;
    return isEnough && people.every(({ waiting }) => waiting);
  }

  async #start(): Promise<void> {
    const room = this.#room;
    const members = this.#people.map((member) => ({ ...member, waiting: false }));
    const [first] = members;
    if (!first) return;
    const rivals = members.map(({ rival = NEWCOMER }): Bot => rival);
    const level = rivals.some(({ bot }) => bot === NEWCOMER.bot) ? 'easy' : 'mixed';
    const { roster: before } = room.state;
    const roster = { ...before, members, settings: { ...before.settings, level } } as const;
    const seat = members.length < MIN_SEATS && freeSeat(roster);
    const rival = first.rival ?? NEWCOMER;
    await room.change({
      roster: seat ? seated(roster, { seat, ...rival, name: null, hash: null }) : roster,
    });
    await start(room, first.seat);
  }

  /**
   * When a disconnected player's seat is freed before a match. During one, only idle rounds free
   * it.
   */
  #heldUntil(awaySince: number): number {
    if (this.#startsAt === Infinity) return Infinity;
    return Math.min(awaySince + SEAT_HELD, this.#startsAt + OVERTIME);
  }

  #noteTimes(at: number): void {
    const { connections } = this.#room;
    const kept = (times: Map<string | null, number>, members: Member[]): typeof times =>
      new Map(members.map(({ hash }) => [hash, times.get(hash) ?? at]));
    const waiting = this.#people.filter(({ waiting }) => waiting);
    const away = this.#people.filter(({ hash }) => !connections.withSecret(hash));
    this.#waitingSince = kept(this.#waitingSince, waiting);
    this.#awaySince = kept(this.#awaySince, away);
  }

  #offer(at: number): void {
    const was = this.#offered;
    const wait = this.#startsAt - at;
    const paces = this.#people.map(({ rival = NEWCOMER }) => paceOf(rival));
    const free = wait > 0 && wait !== Infinity ? MAX_SEATS - paces.length : 0;
    if (free === (was?.free ?? 0) && (was || wait === Infinity)) return;
    this.#offered = { free, paces, wait: wait === Infinity ? 0 : wait };
    this.onOffer(this.#offered);
  }
}
