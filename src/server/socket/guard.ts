// The one place that reaches into Colyseus, which is why its version is pinned. It decodes a frame
// before any public hook is called: a bad one can throw, and end the process, or print on the
// console. Its own rate limit allows no burst, and does not tell a client why it was closed.
import { CloseCode, Protocol, type Client, type Room } from '@colyseus/core';

type Decode = (client: Client, frame: Buffer) => void;

const BARE_FRAMES = new Set<number | undefined>([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
]);
/** In MessagePack, a text of under 32 bytes begins with this plus its length. */
const SHORT_TEXT = 0xa0;

/** Lets Colyseus decode only the frames that `admits` lets through, and catches what it throws. */
export function guardFrames(room: Room, admits: (client: Client, frame: Buffer) => boolean): void {
  const inner = room as unknown as { _onMessage: Decode };
  const decode = inner._onMessage.bind(room);
  inner._onMessage = (client, frame) => {
    try {
      if (admits(client, frame)) decode(client, frame);
    } catch {
      client.leave(CloseCode.WITH_ERROR);
    }
  };
}

/** Whether a frame is of a kind that the protocol uses, with a type in short ASCII. */
export function isReadable(frame: Buffer): boolean {
  if (frame[0] !== Protocol.ROOM_DATA) return BARE_FRAMES.has(frame[0]);
  const length = (frame[1] ?? 0) - SHORT_TEXT;
  return length > 0 && length < 32 && frame.subarray(2, 2 + length).every((byte) => byte < 0x80);
}
