import type { Socket } from 'node:net';
import { getMessageBytes, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import type { ServerMessages } from '../protocol/message.js';

/** A client with this much unread is not listening. */
const MAX_BACKLOG_BYTES = 2 ** 21;

const progressFrames: string[][] = [];

/** A message for many is given to one outbox after another, and is encoded for the first. */
let latest: { readonly payload: object; readonly bytes: Buffer } | undefined;

/** Writes to one socket, in order, and as seldom as it can. */
export class Outbox {
  readonly #socket: WebSocket;
  readonly #stream: Socket;
  /** Whole WebSocket frames, in Latin-1. */
  #held = '';
  #isDue = false;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    // `ws` makes a write of each message. Without compression it queues none, so ours fit between.
    this.#stream = (socket as unknown as { _socket: Socket })._socket;
  }

  send<T extends keyof ServerMessages>(type: T, payload: ServerMessages[T]): void {
    if (type === 'progress') {
      this.#held += progressFrame(payload as ServerMessages['progress']);
      // The counts from one reading of the inbox go together: a write costs the same at any size.
      if (!this.#isDue) process.nextTick(this.#onDue);
      this.#isDue = true;
      return;
    }
    // A record is followed at once by a state, and they go out together.
    if (type === 'record') this.#gather();
    this.#stream.cork();
    if (this.#release()) this.#socket.send(encode(type, payload));
    this.#stream.uncork();
  }

  readonly #onDue = (): void => {
    this.#isDue = false;
    this.#release();
  };

  #gather(): void {
    this.#stream.cork();
    process.nextTick(() => this.#stream.uncork());
  }

  /** Writes what is held, and says whether the socket will take more. */
  #release(): boolean {
    const [socket, held] = [this.#socket, this.#held];
    this.#held = '';
    if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
    if (socket.readyState !== socket.OPEN) return false;
    if (held !== '') this.#stream.write(held, 'latin1');
    return true;
  }
}

function encode(type: string, payload: object): Buffer {
  if (latest?.payload !== payload) {
    latest = { payload, bytes: getMessageBytes.raw(Protocol.ROOM_DATA, type, payload) };
  }
  return latest.bytes;
}

function progressFrame(payload: ServerMessages['progress']): string {
  const ofSeat = (progressFrames[payload.seat] ??= []);
  return (ofSeat[payload.placed] ??= shortFrame(encode('progress', payload)));
}

/** A whole binary message of under 126 bytes has a header of two (RFC 6455, section 5.2). */
function shortFrame(bytes: Buffer): string {
  return String.fromCharCode(0x82, bytes.length, ...bytes);
}
