import { Client, type Room } from '@colyseus/sdk';
import { solve } from '../../src/cards/solve.js';
import type { View } from '../../src/match/view.js';
import { PATHS, PROTOCOL, type Created, type Joined } from '../../src/protocol/http.js';
import type { ClientMessage, ServerMessages, State } from '../../src/protocol/message.js';
import { formatLayout } from '../../src/rules/layout.js';
import { completionsOf } from './mystery.js';

/** Six Kumi in a row of pairs: legal, and on no built-in card. */
export const WRONG = 'M:a1-b1 M:e1-f1 C:a3-b3 C:e3-f3 Y:a5-b5 Y:e5-f5';

export function post(url: string, path: string, body: object, headers = {}): Promise<Response> {
  return fetch(new URL(path, url), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ protocol: PROTOCOL, ...body }),
  });
}

export async function ask<T>(url: string, path: string, body: object): Promise<T> {
  const response = await post(url, path, body);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}

/** A player or watcher who speaks the protocol, and keeps all that it is sent. */
export class TestClient {
  readonly url: string;
  readonly secret: string | null;
  readonly socket: Room;
  readonly inbox: { type: string; payload: unknown }[] = [];
  /** Gives the close code. */
  readonly closed: Promise<number>;
  state!: State;
  /** On `performance.now()`, when the card now face up first came. */
  shownAt = 0;
  #code: number | null = null;
  #syncs = 0;
  #synced = 0;
  readonly #waiters = new Set<() => void>();

  constructor(url: string, secret: string | null, socket: Room) {
    [this.url, this.secret, this.socket] = [url, secret, socket];
    socket.reconnection.enabled = false;
    socket.onMessage('*', (type, payload) => {
      if (type === 'state') {
        if (payload.view?.card && !this.state?.view?.card) this.shownAt = performance.now();
        this.state = payload;
      }
      if (type === 'refused' && payload.round < 0) this.#synced = -payload.round;
      else this.inbox.push({ type: String(type), payload });
      this.#wake();
    });
    this.closed = new Promise((resolve) =>
      socket.onLeave((code) => {
        resolve((this.#code = code));
        this.#wake();
      }),
    );
  }

  get room(): State['room'] {
    return this.state.room;
  }

  get view(): View {
    if (!this.state.view) throw new Error('the room is in its lobby');
    return this.state.view;
  }

  get isOpen(): boolean {
    return this.#code === null;
  }

  /** A right layout for the card that is face up. */
  get solution(): string {
    const { card, set } = this.view;
    if (!card) throw new Error('no card is face up');
    const [layout = []] = completionsOf(card.pattern, set).flatMap((whole) => solve(whole, set));
    return formatLayout(layout);
  }

  got<T extends keyof ServerMessages>(type: T): ServerMessages[T][] {
    return this.inbox.filter((m) => m.type === type).map((m) => m.payload as ServerMessages[T]);
  }

  send(message: ClientMessage): void {
    this.socket.send(message.type, message);
  }

  /** Sends a message, waits until it has been dealt with, and gives the reason if it was refused. */
  async ask(message: ClientMessage): Promise<string | null> {
    const before = this.got('refused').length;
    this.send(message);
    await this.sync();
    return this.got('refused')[before]?.reason ?? null;
  }

  call(layout = this.solution, t?: unknown): Promise<string | null> {
    return this.ask({ type: 'call', round: this.view.round, layout, t });
  }

  /** Waits for all that the room has sent so far: a skip for a negative round is always refused. */
  async sync(): Promise<this> {
    const mark = ++this.#syncs;
    this.send({ type: 'skip', round: -mark });
    await this.until(() => this.#synced >= mark);
    return this;
  }

  until(holds: (state: State) => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.state && holds(this.state)) resolve();
        else if (this.#code !== null) reject(new Error(`the socket closed with ${this.#code}`));
        else return;
        this.#waiters.delete(check);
      };
      this.#waiters.add(check);
      check();
    });
  }

  phase(phase: View['phase']): Promise<void> {
    return this.until(({ view }) => (view?.phase ?? 'lobby') === phase);
  }

  /** Loses the connection, as a phone that goes to sleep does. */
  async drop(): Promise<void> {
    this.socket.connection.close(1000);
    await this.closed;
  }

  /** Comes back with the same secret, as a reloaded page does. */
  rejoin(url = this.url): Promise<TestClient> {
    return join(url, { code: this.room.code, secret: this.secret });
  }

  #wake(): void {
    for (const check of this.#waiters) check();
  }
}

/** `request` is the body for `api/join`. Resolves with the first state. */
export async function join(url: string, request: object): Promise<TestClient> {
  const { secret, reservation } = await ask<Joined>(url, PATHS.join, request);
  const sdk = new Client(new URL(PATHS.socket, url).href);
  const client = new TestClient(url, secret, await sdk.consumeSeatReservation(reservation));
  await client.until(() => true);
  return client;
}

/** A new room with this many people in it, the host first. */
export async function gather(url: string, people: number): Promise<TestClient[]> {
  const { code, secret } = await ask<Created>(url, PATHS.create, {});
  const clients = [await join(url, { code, secret })];
  while (clients.length < people) clients.push(await join(url, { code }));
  await syncAll(clients);
  return clients;
}

export async function syncAll(clients: readonly TestClient[]): Promise<void> {
  await Promise.all(clients.map((client) => client.sync()));
}

/** Has the turner turn over the next card, and waits until everyone sees the countdown. */
export async function turnOver(clients: readonly TestClient[]): Promise<void> {
  await Promise.all(clients.map((client) => client.phase('turning')));
  const turner = clients.find(({ view }) => view.own?.turnWait === 0);
  turner?.send({ type: 'turn', round: turner.view.round });
  await Promise.all(clients.map((client) => client.phase('countdown')));
}
