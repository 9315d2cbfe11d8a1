import { signal, type Signal } from '@preact/signals';
import { REFUSALS, type Refusal } from '../../../match/command.js';
import type { Look } from '../../../protocol/face.js';
import type {
  DepartureReason,
  ClientMessage,
  RefusalMessage,
  ServerMessages,
  State,
} from '../../../protocol/message.js';
import type { PartyView } from '../../../protocol/party.js';
import { REACTIONS, type Reaction, type RoomView } from '../../../protocol/room.js';
import { chooseLook, present } from '../../data/players/players.js';
import type { Fault } from './api.js';
import { OwnCall } from './own-call.js';
import { Connection } from './connection.js';
import { dialler, type Target } from './dialler.js';
import { keptName, noteLeaving } from './kept-name.js';
import {
  amendSeat,
  forgetSeat,
  keptSeat,
  noteRefusal,
  type Cloth,
  type KeptSeat,
  type Wish,
} from './kept.js';
import { giveUpSeat } from './leaving.js';
import { RemoteTable, type Line } from './remote-table.js';
import type { ServerMessage } from './socket.js';

const REACTION_SHOWN = 3_000;

/**
 * This page's connection to one room: the state that it has received, and the means to send
 * requests.
 */
export class Visit implements Line {
  readonly connection: Connection;
  readonly ownCall: OwnCall;
  /** `null` until the server has answered. */
  readonly room = signal<RoomView | null>(null);
  /** `null` in the lobby. */
  readonly table = signal<RemoteTable | null>(null);
  /** `null` in a room of four. Its `wait` counts from `at`, on `performance.now()`. */
  readonly party = signal<(PartyView & { readonly at: number }) | null>(null);
  /** The latest key that a party's host has asked for, to open their own view elsewhere. */
  readonly hostViewLink = signal<string | null>(null);
  readonly refusal = signal<{ reason: Refusal } | null>(null);
  /** The latest refusal, other than those that the table screen shows itself. */
  readonly notice = signal<Fault | null>(null);
  /** The reactions on screen, by seat. */
  readonly reactions = signal<Readonly<Record<number, { reaction: Reaction } | undefined>>>({});
  /** The latest token that the player has asked for. */
  readonly seatLink = signal<ServerMessages['seat-link'] | null>(null);
  /** Why each seat was last given up, as far as this page has heard. */
  readonly departures = new Map<number, DepartureReason>();
  readonly cloth: Signal<Cloth | undefined>;
  readonly wish: Signal<Wish>;
  readonly #code: string | null;
  readonly #isOwnSeat: boolean;
  #hosts: KeptSeat['hosts'];

  /** `isReturn` says that this browser has been in the room before. */
  constructor(target: Target, isReturn: boolean) {
    this.#code = 'code' in target ? target.code : null;
    this.#isOwnSeat = 'code' in target && !target.as;
    this.connection = new Connection(
      dialler(target, {
        isRetry: () => this.connection.status.peek().kind === 'retrying',
        room: () => this.room.peek(),
      }),
      (message, fresh) => this.#hear(message, fresh),
      isReturn,
    );
    const kept = this.#code === null ? undefined : keptSeat(this.#code);
    this.ownCall = new OwnCall((message) => this.send(message), kept?.call);
    this.#hosts = kept?.hosts;
    this.cloth = signal(kept?.cloth);
    this.wish = signal(kept?.wish ?? {});
  }

  /** Connects, and stays connected. Gives a function that ends that, and keeps the seat. */
  begin(): () => void {
    const { connection } = this;
    const code = this.#code;
    const ended = new AbortController();
    const wake = (): void => {
      if (!document.hidden) connection.wake();
    };
    for (const type of ['online', 'offline', 'pageshow']) {
      addEventListener(type, wake, { signal: ended.signal });
    }
    document.addEventListener('visibilitychange', wake, { signal: ended.signal });
    const stops = code === null ? [] : this.#keepInStep(code);
    connection.start();
    return () => {
      ended.abort();
      for (const stop of stops) stop();
      connection.stop();
    };
  }

  send(message: ClientMessage): void {
    this.connection.send(message);
  }

  ask(message: ClientMessage): void {
    this.notice.value = this.connection.send(message) ? null : { reason: 'not-connected' };
  }

  /** The name reaches this room as soon as it can. Outside a party it holds for later rooms too. */
  rename(name: string): void {
    if (!this.room.peek()?.party) keptName.write({ name, hasLeft: false });
    this.#amendWish({ name });
    if (!hidesNames(this.room.peek())) this.send({ type: 'name', name });
  }

  /** The same for a face and colour, which hold everywhere. */
  wear(look: Look): void {
    chooseLook(look);
    this.#amendWish({ look });
    this.send({ type: 'look', ...look });
  }

  /** Gives up the seat. A socket may be dead without anyone knowing, so HTTP says it too. */
  leave(): void {
    this.send({ type: 'leave' });
    const seat = this.#code === null ? undefined : keptSeat(this.#code);
    if (!seat) return;
    if (!this.room.peek()?.quick) noteLeaving();
    giveUpSeat(seat);
    forgetSeat(seat.code);
  }

  #keepInStep(code: string): (() => void)[] {
    return [
      this.ownCall.pending.subscribe((call) => amendSeat(code, { call })),
      this.cloth.subscribe((cloth) => amendSeat(code, { cloth })),
      this.connection.status.subscribe(({ fault }) => {
        if (fault) noteRefusal(code, fault.reason);
      }),
    ];
  }

  #hear({ type, payload }: ServerMessage, fresh: boolean): void {
    const [table, party] = [this.table.peek(), this.party.peek()];
    if (type === 'state') this.#see(payload, fresh);
    else if (type === 'progress') table?.seeProgress(payload.seat, payload.placed);
    else if (type === 'counts') for (const count of payload) table?.seeProgress(...count);
    else if (type === 'cloth') table?.seeCloth(payload.seat, payload.layout);
    else if (type === 'cloths') for (const cloth of payload) table?.seeCloth(...cloth);
    else if (type === 'record') table?.seeRecord(payload);
    else if (type === 'tally' && party) this.party.value = { ...party, tally: payload };
    else if (type === 'desk-link') this.hostViewLink.value = payload.transfer;
    else if (type === 'seat-link') this.seatLink.value = payload;
    else if (type === 'departure') this.departures.set(payload.seat, payload.reason);
    else if (type === 'refused') this.#tell(payload);
    // A later server may send other messages, and other reactions.
    else if (type === 'reaction' && REACTIONS.includes(payload.reaction)) {
      this.#show(payload.seat, payload.reaction);
    }
  }

  #see(state: State, fresh: boolean): void {
    const { room, view } = state;
    const table = this.table.peek();
    const hidNames = hidesNames(this.room.peek());
    this.room.value = room;
    this.party.value = state.party ? { ...state.party, at: performance.now() } : null;
    if (!view) this.table.value = null;
    else if (table?.isSameMatch(view)) table.see({ ...state, view }, fresh);
    else this.table.value = new RemoteTable(this, { ...state, view });
    this.ownCall.see(view, fresh);
    this.#pursueWish(room, fresh, hidNames);
    if (fresh) this.#introduce(room);
    this.#noteHosting(room);
    if (fresh && view) this.send({ type: 'records' });
  }

  /**
   * A name or look that the room now shows needs no more sending. Any other is sent again on a new
   * socket. A name waits while a party hides names, and goes when it shows them again.
   */
  #pursueWish(room: RoomView, fresh: boolean, hidNames: boolean): void {
    const { players, you } = room;
    const { name, look } = this.wish.peek();
    const own = players.find(({ seat }) => seat === you);
    if (!own) return;
    if (name === own.name) this.#amendWish({ name: undefined });
    else if (name && (fresh || hidNames) && !hidesNames(room)) this.send({ type: 'name', name });
    if (!look) return;
    const worn = look.face === own.look?.face && look.colour === own.look.colour;
    if (worn) this.#amendWish({ look: undefined });
    else if (fresh) this.send({ type: 'look', ...look });
  }

  /** Friends get the player's name unasked. A party only offers it, and strangers never see it. */
  #introduce({ players, you, party, quick }: RoomView): void {
    const { name } = present.peek();
    const isNameless = players.find(({ seat }) => seat === you)?.name === null;
    if (name && isNameless && !party && !quick && !keptName.read())
      this.send({ type: 'name', name });
  }

  /** So that the menus can lead the host back here. */
  #noteHosting({ code, you, owner, party }: RoomView): void {
    const hosts = you === null || you !== owner ? undefined : party ? 'party' : 'room';
    if (code === null || !this.#isOwnSeat || hosts === this.#hosts) return;
    amendSeat(code, { hosts: (this.#hosts = hosts) });
  }

  #amendWish(change: Wish): void {
    this.wish.value = { ...this.wish.peek(), ...change };
    // Not by a subscription: a form may save as the screen closes.
    if (this.#code !== null) amendSeat(this.#code, { wish: this.wish.peek() });
  }

  #tell({ type, reason, needed }: RefusalMessage): void {
    // Refusals of what the page sent by itself are not shown: the player loses nothing by them.
    if (type === 'move' || type === 'records') return;
    if (type === 'name' && hidesNames(this.room.peek())) return;
    if (type === 'call') this.ownCall.settle();
    if (type === 'name' || type === 'look') this.#amendWish({ [type]: undefined });
    const atTable = this.table.peek()?.view.peek().own;
    const refusal = REFUSALS.find((known) => known === reason);
    if (atTable && refusal) this.refusal.value = { reason: refusal };
    else this.notice.value = { reason, ...(needed !== undefined && { needed }) };
  }

  #show(seat: number, reaction: Reaction): void {
    const { reactions } = this;
    const shown = { reaction };
    reactions.value = { ...reactions.peek(), [seat]: shown };
    setTimeout(() => {
      if (reactions.peek()[seat] !== shown) return;
      reactions.value = { ...reactions.peek(), [seat]: undefined };
    }, REACTION_SHOWN);
  }
}

function hidesNames(room: RoomView | null): boolean {
  return room?.settings.names === 'generated';
}
