import type { WebSocketClient } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { CLOSE_CODES, type CloseReason, type ServerMessages } from '../../protocol/message.js';
import type { BatchSpeed, Connection, Ticket } from '../room/connections.js';

/** A client with this much unread is not listening. */
const MAX_BACKLOG_BYTES = 2 ** 21;
/** A socket is pinged after one such silence, and dropped after three. */
const SILENCE = 3_000;
const MOST_SILENCES = 3;
/**
 * The longest that a batch is held, in milliseconds. Batching pays because a write to a socket
 * costs about the same at any size.
 */
export const BATCH_WAITS: Readonly<Record<BatchSpeed, number>> = { fast: 20, slow: 100 };

/**
 * The links with a batch to send. Each speed has one shared timer, to wake the process less often.
 */
const due = { fast: new Set<Link>(), slow: new Set<Link>() };

function flushAll(speed: BatchSpeed): void {
  for (const link of due[speed]) link.flush();
  // Not `clear()`: a long-lived set's old tables keep its new ones alive until a full collection.
  due[speed] = new Set();
}

/** A room's connection, over a Colyseus client. */
export class Link implements Connection {
  readonly ticket: Ticket;
  readonly #client: WebSocketClient;
  #counts: [seat: number, placed: number][] | null = null;
  /** Only a party's host view is sent batches of cloths. */
  #cloths: Map<number, string> | null = null;

  constructor(client: WebSocketClient, ticket: Ticket) {
    this.#client = client;
    this.ticket = ticket;
  }

  send<T extends keyof ServerMessages>(
    type: T,
    payload: ServerMessages[T],
    speed: BatchSpeed = 'fast',
  ): void {
    const { batch } = this.ticket;
    if (type === 'progress' && batch) {
      const { seat, placed } = payload as ServerMessages['progress'];
      (this.#counts ??= []).push([seat, placed]);
    } else if (type === 'cloth' && batch && speed === 'slow') {
      const { seat, layout } = payload as ServerMessages['cloth'];
      (this.#cloths ??= new Map()).set(seat, layout);
    } else {
      // A count that came after a newer state would undo it.
      this.flush();
      this.#write(type, payload);
      return;
    }
    if (due[speed].size === 0) setTimeout(flushAll, BATCH_WAITS[speed], speed);
    due[speed].add(this);
  }

  flush(): void {
    if (this.#cloths) this.#write('cloths', [...this.#cloths]);
    if (this.#counts) this.#write('counts', this.#counts);
    this.#cloths = this.#counts = null;
  }

  close(reason: CloseReason): void {
    this.#client.leave(CLOSE_CODES[reason], reason);
  }

  #write(type: keyof ServerMessages, payload: unknown): void {
    const socket = this.#client.ref;
    if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
    if (socket.readyState === socket.OPEN) this.#client.send(type, payload);
  }
}

/** Pings a silent socket, and then drops it. Colyseus would ping them all, and in one instant. */
export function dropWhenSilent(socket: WebSocket): void {
  // Ticks are counted in place of reading the clock, so that a stall of this process does not drop
  // every socket.
  let silences = 0;
  const timer = setInterval(() => {
    if (++silences === 1) socket.ping();
    else if (silences === MOST_SILENCES) socket.terminate();
  }, SILENCE);
  const heard = (): void => {
    // A socket that we have closed is dropped even if the client keeps sending.
    if (socket.readyState !== socket.OPEN) return;
    silences = 0;
    timer.refresh();
  };
  socket.on('message', heard).on('pong', heard);
  socket.once('close', () => clearInterval(timer));
}
