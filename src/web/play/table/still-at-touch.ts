import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * A ref for a picture over a cloth. Its motion ends as soon as the player goes on building, so that
 * it hides nothing from them and costs a drag nothing.
 */
export function useStillAtTouch(): RefObject<SVGGElement | null> {
  const picture = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const seat = picture.current?.closest('.table, .place');
    const listening = new AbortController();
    function finish({ target }: Event): void {
      if (!(target as Element).closest('.cloth, .tray')) return;
      for (const motion of picture.current?.getAnimations({ subtree: true }) ?? []) motion.finish();
    }
    for (const type of ['pointerdown', 'keydown'])
      seat?.addEventListener(type, finish, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return picture;
}
