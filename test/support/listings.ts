import type { Redis } from 'ioredis';
import { PATHS } from '../../src/protocol/http.js';
import { ask } from './client.js';

/** Where Colyseus lists every room that is in a process's memory. */
const LISTINGS = 'roomcaches';

/** Makes a private room, and copies its listing until Redis lists this many rooms. */
export async function listPrivateRooms(redis: Redis, url: string, count: number): Promise<void> {
  const known = new Set(await redis.hkeys(LISTINGS));
  await ask(url, PATHS.create, {});
  const listed = Object.entries(await redis.hgetall(LISTINGS));
  const [id, listing] = listed.find(([id]) => !known.has(id)) ?? [];
  if (!id || !listing) throw new Error('the new room is not listed');
  const copies = Array.from({ length: count - listed.length }, (_, i): [string, string] => {
    const copy = String(listed.length + i).padStart(id.length, '0');
    return [copy, listing.replace(id, copy)];
  });
  await redis.hset(LISTINGS, new Map(copies));
}
