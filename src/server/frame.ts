import { getMessageBytes, Protocol } from '@colyseus/core';

const BARE_FRAMES = new Set<number | undefined>([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
]);
const MOVE = getMessageBytes.raw(Protocol.ROOM_DATA, 'move');

/** A message's type must be short ASCII: Colyseus complains of anything else on the console. */
export function isReadable(frame: Buffer): boolean {
  if (isMove(frame)) return true;
  if (frame[0] !== Protocol.ROOM_DATA) return BARE_FRAMES.has(frame[0]);
  const length = (frame[1] ?? 0) - 0xa0;
  return length > 0 && length < 32 && frame.subarray(2, 2 + length).every((byte) => byte < 0x80);
}

export function isMove(frame: Buffer): boolean {
  for (let i = 0; i < MOVE.length; i++) if (frame[i] !== MOVE[i]) return false;
  return true;
}
