import { getMessageBytes, Protocol } from '@colyseus/core';
import type { ClientMessage } from '../protocol/message.js';
import { MAX_LAYOUT_LENGTH } from '../protocol/schema.js';

export type Move = ClientMessage & { type: 'move' };

const BARE_FRAMES = new Set<number | undefined>([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
]);
/** How the client library begins a move: its type, then a MessagePack record's two field names. */
const MOVE = Buffer.concat([
  getMessageBytes.raw(Protocol.ROOM_DATA, 'move'),
  Buffer.from('\xd4r@\x92\xa5round\xa6layout', 'latin1'),
]);
/** A number under 64 needs no tag, and a text of under 32 bytes adds its length to `shortText`. */
const TAGS = { byte: 0xcc, shortText: 0xa0, text: 0xd9 };

/** A message's type must be short ASCII: Colyseus complains of anything else on the console. */
export function isReadable(frame: Buffer): boolean {
  if (frame[0] !== Protocol.ROOM_DATA) return BARE_FRAMES.has(frame[0]);
  const length = (frame[1] ?? 0) - TAGS.shortText;
  return length > 0 && length < 32 && frame.subarray(2, 2 + length).every((byte) => byte < 0x80);
}

/**
 * Reads a move as the client library writes it in a room's first 255 rounds, far more cheaply than
 * Colyseus and the schema do. Gives `null` for any other frame, which is left to them.
 */
export function readMove(frame: Buffer): Move | null {
  let at = 0;
  for (; at < MOVE.length; at++) if (frame[at] !== MOVE[at]) return null;
  const next = (): number => frame[at++] ?? NaN;
  const first = next();
  const round = first === TAGS.byte ? next() : first;
  const tag = next();
  const length = tag === TAGS.text ? next() : tag - TAGS.shortText;
  const isUsual = (first < 64 || first === TAGS.byte) && (length < 32 || tag === TAGS.text);
  if (!isUsual || length < 0 || length > MAX_LAYOUT_LENGTH || at + length !== frame.length)
    return null;
  return { type: 'move', round, layout: frame.toString('utf8', at) };
}
