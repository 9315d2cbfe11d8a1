import { faultOf, joinRoom } from './api.js';
import { noteRefusal, type KeptSeat } from './kept.js';

const PATIENCE = 5_000;

/**
 * Asks the server about these seats, so that none is offered whose room has closed or whose player
 * was removed. It is a join that opens no socket, which changes nothing in the room.
 */
export async function checkSeats(seats: readonly KeptSeat[]): Promise<void> {
  await Promise.all(
    seats.map(({ code, secret }) =>
      joinRoom({ code, secret }, AbortSignal.timeout(PATIENCE)).catch((error: unknown) =>
        noteRefusal(code, faultOf(error).reason),
      ),
    ),
  );
}

/** Asks in the same way whether a room is gone. With no answer it is taken to be there. */
export function isClosed(code: string): Promise<boolean> {
  return joinRoom({ code }, AbortSignal.timeout(PATIENCE)).then(
    () => false,
    (error: unknown) => faultOf(error).reason === 'no-such-room',
  );
}
