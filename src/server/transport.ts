import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';

const BEAT = 500;
/** Of silence: a socket is pinged after 3 s, and dropped after 9. */
const PING_BEATS = 6;
const DROP_BEATS = 18;

/** Colyseus pings every socket every 3 s, all at once. This pings only those that are silent. */
export class Transport extends WebSocketTransport {
  protected override autoTerminateUnresponsiveClients(): void {
    const sockets = new Map<WebSocket, { silence: number }>();
    this.wss.on('connection', (socket) => {
      const pulse = { silence: 0 };
      const heard = (): void => {
        // No chatter keeps a socket that we have closed.
        if (socket.readyState === socket.OPEN) pulse.silence = 0;
      };
      sockets.set(socket, pulse);
      socket.on('message', heard).on('pong', heard);
      socket.on('close', () => sockets.delete(socket));
    });
    this.pingInterval = setInterval(() => {
      sockets.forEach((pulse, socket) => {
        if (++pulse.silence === PING_BEATS) socket.ping();
        else if (pulse.silence >= DROP_BEATS) socket.terminate();
      });
    }, BEAT);
  }
}
