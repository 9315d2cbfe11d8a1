import type { IncomingMessage, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { CloseCode, matchMaker, Protocol, Room as Colyseus, type Client } from '@colyseus/core';
import { Logger, setLogger } from '@colyseus/core/Logger';
import type { WebSocketClient } from '@colyseus/ws-transport';
import { PATHS } from '../protocol/http.js';
import { CLOSE_CODES, type Objection } from '../protocol/message.js';
import type { Guest, Ticket } from './audience.js';
import type { Config } from './config.js';
import type { OwnDeck } from './deck.js';
import { enter, exit, hasPlaceFor } from './door.js';
import { isReadable, readMove } from './frame.js';
import { messageMeter } from './limits.js';
import { bringDeck } from './lobby.js';
import { Outbox } from './outbox.js';
import { receive, receiveMove } from './reception.js';
import { Room, type Services } from './room.js';
import type { Store } from './store.js';
import { Transport } from './transport.js';

export const ROOM_TYPE = 'kumi';

const SOCKET_URL = new RegExp(`^/${PATHS.socket}/[\\w-]+/[\\w-]+\\?sessionId=[\\w-]+$`);
const MAX_MESSAGE_BYTES = 4096;
const HANDSHAKE_WAIT = 15_000;
const SHUTDOWN_WAIT = 500;

export type SocketServices = Services & { readonly store: Store; readonly config: Config };

let services: SocketServices;
const loaded = new Set<Room>();

type Decode = (client: Client, frame: Buffer) => void;

interface Link {
  readonly guest: Guest;
  readonly isWithinRate: () => boolean;
  /** Until the client has answered the handshake. */
  cancelWait: (() => void) | null;
}

/** All that Colyseus sees of a room. Its public methods may be called from another process. */
export class SocketRoom extends Colyseus {
  override autoDispose = false;
  /** There is no state to patch. With `null`, Colyseus would tick a clock 60 times a second. */
  override patchRate = 2 ** 31 - 1;
  room!: Room;
  readonly #links = new Map<Client, Link>();
  #decode!: Decode;

  override async onCreate({ id, owner }: { id: string; owner?: string }): Promise<void> {
    const stored = await services.store.load(id, owner);
    if (!stored) throw new Error(`room ${id} was deleted`);
    this.room = new Room(stored, services);
    await this.room.run(() => undefined);
    if (this.room.closed) throw new Error(`room ${id} could not be restored`);
    loaded.add(this.room);
    void this.room.whenClosed.then(() => {
      loaded.delete(this.room);
      setImmediate(() => void this.#dispose());
    });

    this.onMessage('*', (client, type, payload) => {
      const link = this.#links.get(client);
      if (link) receive(this.room, link.guest, type, payload);
    });
    // Colyseus decodes a frame, and can throw, before any hook is called. It counts none of them.
    const inner = this as unknown as { _onMessage: Decode };
    this.#decode = inner._onMessage.bind(this);
    inner._onMessage = (client, frame) => this.#onFrame(client, frame);
  }

  /** Whether a visitor would be let in now. The room then waits for them. */
  expect(ticket: Ticket): boolean {
    this.room.noteVisit();
    return hasPlaceFor(this.room, ticket);
  }

  isHost(hash: string): boolean {
    const { audience, host } = this.room;
    return audience.memberOf({ hash, name: null })?.seat === host.seat;
  }

  bringDeck(hash: string, deck: OwnDeck): Promise<Objection | null | undefined> {
    return this.room.run(() =>
      this.isHost(hash) ? bringDeck(this.room, deck) : { reason: 'not-host' as const },
    );
  }

  override onJoin(client: WebSocketClient, { hash, name }: Ticket): void {
    const { clock, config, metrics } = services;
    const socket = client.ref;
    const outbox = new Outbox(socket);
    const guest: Guest = {
      hash,
      name,
      send: (type, payload) => outbox.send(type, payload),
      close: (reason) => client.leave(CLOSE_CODES[reason], reason),
    };
    const link = {
      guest,
      isWithinRate: messageMeter(config.messagesPerSecond, () => clock.now()),
      cancelWait: clock.after(HANDSHAKE_WAIT, () => socket.terminate()),
    };
    this.#links.set(client, link);
    socket.on('ping', () => this.#admits(client, link));
    metrics.sockets.inc();
  }

  override onLeave(client: Client): void {
    const link = this.#links.get(client);
    if (!link) return;
    this.#links.delete(client);
    link.cancelWait?.();
    services.metrics.sockets.dec();
    void exit(this.room, link.guest);
  }

  override onUncaughtException(error: Error): void {
    // Colyseus's wrapper holds the client's options and payload, which must not be logged.
    services.log.error({ err: error.cause }, 'error in a room');
  }

  override onBeforeShutdown(): void {
    void this.room.stop('restarting');
  }

  #onFrame(client: Client, frame: Buffer): void {
    const link = this.#links.get(client);
    if (!link || !this.#admits(client, link)) return;
    services.metrics.messages.inc();
    const move = readMove(frame);
    if (move) receiveMove(this.room, link.guest, move);
    else this.#read(client, link, frame);
  }

  #read(client: Client, link: Link, frame: Buffer): void {
    this.room.inbox.read();
    try {
      if (isReadable(frame)) this.#decode(client, frame);
      else receive(this.room, link.guest, null, null);
    } catch {
      client.leave(CloseCode.WITH_ERROR);
    }
    // Entering only now, nothing is queued for a client that never answers, and no clock is stale.
    if (link.cancelWait && frame[0] === Protocol.JOIN_ROOM) {
      link.cancelWait();
      link.cancelWait = null;
      void enter(this.room, link.guest);
    }
  }

  #admits(client: Client, link: Link): boolean {
    if (link.isWithinRate()) return true;
    if (!this.#links.has(client)) return false;
    services.metrics.refusals.inc({ reason: 'flooding' });
    link.guest.close('flooding');
    this.onLeave(client);
    return false;
  }

  async #dispose(): Promise<void> {
    // A room that failed while it was being made has no listing, and Colyseus has let it go.
    if (matchMaker.getLocalRoomById(this.roomId) === this) {
      await this.disconnect(CLOSE_CODES.restarting);
    }
  }
}

/**
 * Starts Colyseus on the sockets of an HTTP server, and gives a function that stops it. Its own
 * `Server` is left out, and with it the `/matchmake` routes, which would bypass codes and limits.
 */
export async function openSockets(
  http: Server,
  given: SocketServices,
  isAllowed: (request: IncomingMessage) => boolean,
  cluster?: { setup: Parameters<typeof matchMaker.setup>; relay(r: IncomingMessage): boolean },
): Promise<() => Promise<void>> {
  services = given;
  // What it reports is nearly always a client's bad frame, which anyone can send at will.
  const note = (text: unknown): void => given.log.debug({ colyseus: String(text) });
  setLogger(
    Object.assign(new Logger(), { trace: note, debug: note, info: note, warn: note, error: note }),
  );
  await matchMaker.setup(...(cluster?.setup ?? []));
  matchMaker.defineRoomType(ROOM_TYPE, SocketRoom);
  await matchMaker.accept();

  const transport = new Transport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  transport.attachToServer(http, {
    filter(request) {
      const known = SOCKET_URL.test(request.url ?? '');
      if (known && isAllowed(request)) return !cluster?.relay(request);
      const status = known ? '403 Forbidden' : '404 Not Found';
      const { socket } = request;
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      return false;
    },
  });
  return async () => {
    const disposed = matchMaker.gracefullyShutdown();
    await Promise.all(Array.from(loaded, (room) => room.whenClosed));
    // All is saved by now. Colyseus would wait up to 15 s more, for unused reservations.
    await Promise.race([disposed, sleep(SHUTDOWN_WAIT)]);
    transport.shutdown();
    matchMaker.presence.shutdown();
  };
}
