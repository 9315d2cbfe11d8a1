import { useLayoutEffect, useRef } from 'preact/hooks';
import { amendEntry } from '../../platform/history.js';
import type { Target } from '../../play/room/dialler.js';
import type { Visit } from '../../play/room/visit.js';

/**
 * Keeps the page's address fit for a reload. A seat's link is used up, so it becomes the invite,
 * and a watch link follows the room's token.
 */
export function useAddress(target: Target, visit: Visit): void {
  const room = visit.room.value;
  const address = room && addressOf(target, room.watch);
  const earlier = useRef(new Set([location.hash]));
  useLayoutEffect(() => {
    if (address === null) return;
    earlier.current.add(address);
    if (earlier.current.has(location.hash)) amendEntry({ visited: true }, address);
  }, [address]);
}

function addressOf(target: Target, watch: string): string {
  if (!('code' in target)) return `#/watch/${watch}`;
  return `#/${target.as ? `party/${target.as}` : 'room'}/${target.code}`;
}
