import type { IncomingMessage, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Protocol, Room as Colyseus, type Client } from '@colyseus/core';
import { Logger, setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport, type WebSocketClient } from '@colyseus/ws-transport';
import { PATHS } from '../../protocol/http.js';
import { CLOSE_CODES } from '../../protocol/message.js';
import type { Config } from '../base/config.js';
import { messageMeter } from '../base/limits.js';
import { roomKinds } from '../kinds/kinds.js';
import type { ClassRecords } from '../kinds/party/handlers.js';
import type { Ticket } from '../room/connections.js';
import { receive } from '../room/messages.js';
import { Room, type Services } from '../room/room.js';
import { enter, exit } from '../room/door.js';
import type { Store } from '../store/store.js';
import { guardFrames, isReadable } from './guard.js';
import { dropWhenSilent, Link } from './link.js';
import { publishOffer } from './offers.js';

export const ROOM_TYPE = 'kumi';

const SOCKET_URL = new RegExp(`^/${PATHS.socket}/[\\w-]+/[\\w-]+\\?sessionId=[\\w-]+$`);
const MAX_MESSAGE_BYTES = 4096;
const HANDSHAKE_WAIT = 15_000;
const SHUTDOWN_WAIT = 500;
const KINDS = roomKinds(publishOffer, {
  met: (classId) => services.records.met(classId),
  book: (...party) => services.records.book(...party),
});

export type SocketServices = Services & {
  readonly store: Store;
  readonly config: Config;
  readonly records: ClassRecords;
};

let services: SocketServices;
const loaded = new Set<Room>();

export interface LoadOptions {
  readonly id: string;
  /** This process's id in a cluster. */
  readonly owner: string | undefined;
  readonly storeFailed: boolean;
}

interface Visitor {
  readonly link: Link;
  readonly isWithinRate: () => boolean;
  /** Until the client has answered the handshake. */
  cancelWait: (() => void) | null;
}

/** All that Colyseus sees of a room. */
export class SocketRoom extends Colyseus {
  override autoDispose = false;
  /** There is no state to patch. With `null`, Colyseus would tick a clock 60 times a second. */
  override patchRate = 2 ** 31 - 1;
  room!: Room;
  readonly #visitors = new Map<Client, Visitor>();

  override async onCreate({ id, owner, storeFailed }: LoadOptions): Promise<void> {
    const stored = await services.store.load(id, owner);
    if (!stored) throw new Error(`room ${id} was deleted`);
    this.room = new Room(stored, KINDS, services, storeFailed);
    await this.room.run(() => undefined);
    if (this.room.closedFor) throw new Error(`room ${id} could not be restored`);
    loaded.add(this.room);
    void this.room.whenClosed.then(() => {
      loaded.delete(this.room);
      setImmediate(() => void this.#dispose());
    });

    this.onMessage('*', (client, type, payload) => {
      const visitor = this.#visitors.get(client);
      if (visitor) receive(this.room, visitor.link, type, payload);
    });
    guardFrames(this, (client, frame) => this.#admitsFrame(client, frame));
  }

  override onJoin(client: WebSocketClient, ticket: Ticket): void {
    const { clock, config, metrics } = services;
    const socket = client.ref;
    this.#visitors.set(client, {
      link: new Link(client, ticket),
      isWithinRate: messageMeter(config.messagesPerSecond, () => clock.now()),
      cancelWait: clock.after(HANDSHAKE_WAIT, () => socket.terminate()),
    });
    socket.on('ping', () => this.#count(client));
    dropWhenSilent(socket);
    metrics.sockets.inc();
  }

  override onLeave(client: Client): void {
    const visitor = this.#visitors.get(client);
    if (!visitor) return;
    this.#visitors.delete(client);
    visitor.cancelWait?.();
    services.metrics.sockets.dec();
    void exit(this.room, visitor.link);
  }

  override onUncaughtException(error: Error): void {
    // Colyseus's wrapper holds the client's options and payload, which must not be logged.
    services.log.error({ err: error.cause }, 'error in a room');
  }

  override onBeforeShutdown(): void {
    void this.room.stop('restarting');
  }

  #admitsFrame(client: Client, frame: Buffer): boolean {
    const visitor = this.#count(client);
    if (!visitor) return false;
    services.metrics.messages.inc();
    // Entering only now, nothing is queued for a client that never answers, and no clock is stale.
    if (visitor.cancelWait && frame[0] === Protocol.JOIN_ROOM) {
      visitor.cancelWait();
      visitor.cancelWait = null;
      void enter(this.room, visitor.link);
    }
    if (visitor.cancelWait) return false;
    if (isReadable(frame)) return true;
    receive(this.room, visitor.link, null, null);
    return false;
  }

  /** Counts a frame against a client's rate. Gives nothing for one that is, or is now, closed. */
  #count(client: Client): Visitor | undefined {
    const visitor = this.#visitors.get(client);
    if (!visitor || visitor.isWithinRate()) return visitor;
    services.metrics.refusals.inc({ reason: 'flooding' });
    visitor.link.close('flooding');
    this.onLeave(client);
    return undefined;
  }

  async #dispose(): Promise<void> {
    // A room that failed while it was being made has no listing, and Colyseus has let it go.
    if (matchMaker.getLocalRoomById(this.roomId) === this) {
      await this.disconnect(CLOSE_CODES[this.room.closedFor ?? 'restarting']);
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

  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    pingInterval: 0,
  });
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
