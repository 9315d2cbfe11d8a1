import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Target } from '../../play/room/dialler.js';
import type { Visit } from '../../play/room/visit.js';

/** The state of a history entry by which the player has been in the room. */
const VISITED = 'visited';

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
    const write = (): void => {
      if (earlier.current.has(location.hash))
        history.replaceState(history.state ?? VISITED, '', address);
    };
    write();
    // Closing a dialog goes back to the entry under it, which may still have an old token.
    const onBack = (): void => {
      if (history.state === VISITED) write();
    };
    addEventListener('popstate', onBack);
    return () => removeEventListener('popstate', onBack);
  }, [address]);
}

function addressOf(target: Target, watch: string): string {
  if (!('code' in target)) return `#/watch/${watch}`;
  return `#/${target.as ? `party/${target.as}` : 'room'}/${target.code}`;
}
