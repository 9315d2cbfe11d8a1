import { Client, type Room } from '@colyseus/sdk';
import { solve } from '../../src/cards/solve.js';
import type { View } from '../../src/match/view.js';
import { PATHS, type Joined } from '../../src/protocol/http.js';
import type { ClientMessage } from '../../src/protocol/message.js';
import { isUncovered } from '../../src/rules/face.js';
import { formatLayout } from '../../src/rules/layout.js';
import { ask } from '../../test/support/client.js';

/** After this much silence the page asks whether its connection is alive. */
const PING = 2_000;

/** Joins as the page does, through the same client library. */
export async function connect(url: string, request: object): Promise<Room> {
  const { reservation } = await ask<Joined>(url, PATHS.join, { ...request, batch: true });
  const socket = await new Client(new URL(PATHS.socket, url).href).consumeSeatReservation(
    reservation,
  );
  socket.reconnection.enabled = false;
  return socket;
}

/** Resolves with the first state. */
export function listen(
  socket: Room,
  onMessage: (type: string, payload: unknown) => void,
  onClose: (fault: string) => void,
): Promise<void> {
  const quiet: NodeJS.Timeout = setTimeout(() => socket.ping(() => quiet.refresh()), PING);
  return new Promise((resolve, reject) => {
    socket.onLeave((code) => {
      const fault = `a socket closed with ${code}`;
      clearTimeout(quiet);
      onClose(fault);
      reject(new Error(fault));
    });
    socket.onMessage('*', (type, payload) => {
      quiet.refresh();
      onMessage(String(type), payload);
      if (type === 'state') resolve();
    });
  });
}

export function send(
  { socket }: { readonly socket: Room },
  { type, ...fields }: ClientMessage,
): void {
  socket.send(type, fields);
}

export function solutionFor({ card, set }: View): string {
  return formatLayout(
    (card && isUncovered(card.pattern) ? solve(card.pattern, set)[0] : null) ?? [],
  );
}
