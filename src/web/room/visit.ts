import { signal } from '@preact/signals';
import { REFUSALS, type Refusal } from '../../match/command.js';
import type { ClientMessage, Refused, State } from '../../protocol/message.js';
import { REACTIONS, type Reaction, type RoomView } from '../../protocol/room.js';
import { joinRoom, type Fault } from './api.js';
import { Caller } from './caller.js';
import { Connection, type Dial } from './connection.js';
import { forgetSeat, keepCall, keepSeat, keptName, keptSeat } from './kept.js';
import { RemoteTable, type Line } from './remote-table.js';
import { openSocket, type ServerMessage } from './socket.js';

/** What a link holds: a room's code, or the token that only watches. */
export type Door = { readonly code: string } | { readonly watch: string };

const REACTION_SHOWN = 3_000;

/** This page's stay in one room: all that it has been told, and its way to ask. */
export class Visit implements Line {
  readonly connection: Connection;
  readonly caller: Caller;
  /** `null` until the server has answered. */
  readonly room = signal<RoomView | null>(null);
  /** `null` in the lobby. */
  readonly table = signal<RemoteTable | null>(null);
  readonly refusal = signal<{ reason: Refusal } | null>(null);
  /** The latest refusal that is not the table's to tell. */
  readonly notice = signal<Fault | null>(null);
  /** By seat, for as long as they show. */
  readonly reactions = signal<Readonly<Record<number, { reaction: Reaction } | undefined>>>({});
  readonly #code: string | null;

  constructor(door: Door) {
    this.#code = 'code' in door ? door.code : null;
    this.connection = new Connection(dialler(door), (message, fresh) => this.#hear(message, fresh));
    const unanswered = this.#code === null ? undefined : keptSeat(this.#code)?.call;
    this.caller = new Caller((message) => this.send(message), unanswered);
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

  /** Gives up the seat. With no connection it stays taken, so its secret is kept. */
  leave(): void {
    if (this.connection.send({ type: 'leave' }) && this.#code !== null) forgetSeat(this.#code);
  }

  #keepInStep(code: string): (() => void)[] {
    return [
      this.caller.pending.subscribe((call) => keepCall(code, call)),
      this.connection.status.subscribe(({ fault }) => {
        const gone = ['no-such-room', 'deleted', 'removed', 'left'];
        if (fault && gone.includes(fault.reason)) forgetSeat(code);
      }),
    ];
  }

  #hear({ type, payload }: ServerMessage, fresh: boolean): void {
    const table = this.table.peek();
    if (type === 'state') this.#see(payload, fresh);
    else if (type === 'progress') table?.seeProgress(payload.seat, payload.placed);
    else if (type === 'cloth') table?.seeCloth(payload.seat, payload.layout);
    else if (type === 'record') table?.seeRecord(payload);
    else if (type === 'refused') this.#tell(payload);
    // A later server may send other messages, and other reactions.
    else if ((type as string) === 'reaction' && REACTIONS.includes(payload.reaction)) {
      this.#show(payload.seat, payload.reaction);
    }
  }

  #see(state: State, fresh: boolean): void {
    const { room, view } = state;
    const table = this.table.peek();
    const name = ownName(room);
    if (name !== null && name !== ownName(this.room.peek())) keptName.write(name);
    this.room.value = room;
    if (!view) this.table.value = null;
    else if (table?.isSameMatch(view)) table.see({ ...state, view }, fresh);
    else this.table.value = new RemoteTable(this, { ...state, view });
    this.caller.see(view, fresh);
    if (fresh && view) this.send({ type: 'records' });
  }

  #tell({ type, reason, needed }: Refused): void {
    // The player did not ask for these, and loses nothing by them.
    if (type === 'move' || type === 'records') return;
    if (type === 'call') this.caller.settle();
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

function ownName(room: RoomView | null): string | null {
  return room?.players.find(({ seat }) => seat === room.you)?.name ?? null;
}

function dialler(door: Door): Dial {
  let secret: string | null | undefined;
  return async (signal) => {
    if ('code' in door) secret ??= keptSeat(door.code)?.secret;
    const request = 'code' in door ? { ...door, secret, name: keptName.read() } : door;
    const joined = await joinRoom(request, signal);
    ({ secret } = joined);
    if ('code' in door && secret !== null) keepSeat({ code: door.code, secret });
    return (events) => openSocket(joined.reservation, events);
  };
}
