import { batch, signal } from '@preact/signals';
import { CLOSE_CODES, type ClientMessage, type CloseReason } from '../../../protocol/message.js';
import { faultOf, type Fault, type Reason } from './api.js';
import type { ServerMessage, Socket, SocketEvents } from './socket.js';

export type Status =
  | { readonly kind: 'connecting' | 'online'; readonly fault?: undefined }
  /** `retrying` mends itself. `halted` waits for the player. */
  | { readonly kind: 'retrying' | 'halted'; readonly fault: Fault };

/** Asks for a place in the room, and gives a function that opens a socket to it. */
export type Dial = (signal: AbortSignal) => Promise<(events: SocketEvents) => Socket>;

/** `fresh` marks the first state of a socket: anything may have happened before it. */
export type Listener = (message: ServerMessage, fresh: boolean) => void;

/** In milliseconds. */
export const WAITS = {
  firstRetry: 250,
  longestRetry: 4_000,
  /** A reservation lasts no longer. */
  opening: 15_000,
  ping: 2_000,
  pong: 5_000,
  /** A socket that has slept is most likely dead. */
  pongOnWake: 1_500,
} as const;

const PASSING = new Set<Reason>([
  'unreachable',
  'intercepted',
  'no-sockets',
  'unavailable',
  'restarting',
  'store-failed',
  'server-full',
  'too-fast',
  'too-many-guesses',
  'flooding',
]);

/** Keeps one socket to a room open, through sleep, lost networks and restarts. */
export class Connection {
  readonly status = signal<Status>({ kind: 'connecting' });
  readonly #dial: Dial;
  readonly #listener: Listener;
  readonly #isReturn: boolean;
  #attempt = new AbortController();
  #socket: Socket | undefined;
  /** For the next retry, ping or deadline: there is only ever one. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #wasOnline = false;
  /** Sockets that failed to open although the server had just answered over HTTP. */
  #unopened = 0;

  /** `isReturn` says that the room's server has answered this browser before, as after a reload. */
  constructor(dial: Dial, listener: Listener, isReturn = false) {
    this.#isReturn = isReturn;
    this.#dial = dial;
    this.#listener = listener;
  }

  get online(): boolean {
    return this.status.value.kind === 'online';
  }

  start(): void {
    this.stop();
    const { signal: ended } = (this.#attempt = new AbortController());
    const fail = (fault: Fault): void => {
      if (ended.aborted) return;
      const unopened = this.#socket && !this.#wasOnline && fault.reason === 'unreachable';
      // Once may be chance.
      this.#fail(unopened && ++this.#unopened > 1 ? { reason: 'no-sockets' } : fault);
    };
    this.#after(WAITS.opening, () => fail({ reason: 'unreachable' }));
    this.#dial(ended)
      .then((open) => {
        if (ended.aborted) return;
        this.#socket = open({
          onMessage: (message) => ended.aborted || this.#hear(message),
          onClose: (code) => fail({ reason: reasonOf(code) }),
        });
      })
      .catch((error: unknown) => fail(faultOf(error)));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** The device has woken, or its network has changed: there is no point in waiting. */
  wake(): void {
    if (this.online) this.#ping(WAITS.pongOnWake);
    else if (this.status.value.kind === 'retrying') this.start();
  }

  /** Gives whether it went out. */
  send(message: ClientMessage): boolean {
    if (this.online) this.#socket?.send(message);
    return this.online;
  }

  #hear(message: ServerMessage): void {
    const fresh = message.type === 'state' && !this.online;
    batch(() => {
      if (fresh) {
        this.status.value = { kind: 'online' };
        [this.#failures, this.#wasOnline] = [0, true];
      }
      // Any message shows that the connection is alive, and a ping costs the server a move's worth.
      if (this.online) this.#rest();
      this.#listener(message, fresh);
    });
  }

  #rest(): void {
    this.#after(WAITS.ping, () => this.#ping(WAITS.pong));
  }

  #ping(patience: number): void {
    const socket = this.#socket;
    this.#after(patience, () => this.#fail({ reason: 'unreachable' }));
    socket?.ping(() => socket === this.#socket && this.#rest());
  }

  #fail(met: Fault): void {
    this.stop();
    // Where there was a server a moment ago, a stranger's answer is a proxy's or a hotel's.
    const hadServer = this.#wasOnline || this.#isReturn;
    const fault: Fault = met.reason === 'no-server' && hadServer ? { reason: 'unreachable' } : met;
    if (!PASSING.has(fault.reason)) {
      this.status.value = { kind: 'halted', fault };
      return;
    }
    // A known cause stays on show while the server is away.
    const known = fault.reason === 'unreachable' ? this.status.value.fault : undefined;
    this.status.value = { kind: 'retrying', fault: known ?? fault };
    const backoff = Math.min(WAITS.firstRetry * 2 ** this.#failures++, WAITS.longestRetry);
    const least = fault.reason === 'flooding' ? WAITS.longestRetry : (fault.retryAfter ?? 0) * 1000;
    // Spread out, so that a whole class does not knock in the same instant.
    this.#after(least + backoff * (0.5 + Math.random() / 2), () => this.start());
  }

  #after(wait: number, run: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, wait);
  }
}

function reasonOf(code: number | undefined): Reason {
  const reasons = Object.keys(CLOSE_CODES) as CloseReason[];
  return reasons.find((reason) => CLOSE_CODES[reason] === code) ?? 'unreachable';
}
