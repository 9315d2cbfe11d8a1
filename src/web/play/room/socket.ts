import { Client, type Room } from '@colyseus/sdk';
import { PATHS, type Joined } from '../../../protocol/http.js';
import type { ClientMessage, ServerMessages } from '../../../protocol/message.js';

export type ServerMessage = {
  [T in keyof ServerMessages]: { readonly type: T; readonly payload: ServerMessages[T] };
}[keyof ServerMessages];

export interface Socket {
  send(message: ClientMessage): void;
  ping(answered: () => void): void;
  /** Also while it is still opening. The seat is kept. */
  close(): void;
}

export interface SocketEvents {
  onMessage(message: ServerMessage): void;
  onClose(code?: number): void;
}

/** The SDK gives out a room only once it has joined, too late to call off a socket that hangs. */
class EagerClient extends Client {
  room: Room | undefined;

  protected override createRoom<T>(name: string): Room<unknown, T> {
    const room = super.createRoom<T>(name);
    this.room = room as Room;
    return room;
  }
}

/** All that the page knows of Colyseus. */
export function openSocket(reservation: Joined['reservation'], events: SocketEvents): Socket {
  const client = new EagerClient(new URL(PATHS.socket, location.href).href);
  client.consumeSeatReservation(reservation).catch((error: unknown) => {
    events.onClose((error as { code?: number }).code);
  });
  const { room } = client;
  if (!room) throw new Error('the SDK made no room');
  // Its tokens die with the server. Ours is the seat's secret.
  room.reconnection.enabled = false;
  room.onMessage('*', (type, payload: unknown) => {
    events.onMessage({ type, payload } as ServerMessage);
  });
  room.onLeave((code) => events.onClose(code));
  return {
    send: ({ type, ...payload }) => room.send(type, payload),
    ping: (answered) => room.ping(answered),
    close: () => room.connection.close(1000),
  };
}
