import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Info } from '../../../protocol/http.js';
import { fetchInfo } from './api.js';

/** The server's last answer, so that what it offers is there at once on coming back. */
const info = signal<Info | null | undefined>(undefined);

/**
 * What the server says of itself: `undefined` until it first answers, and `null` if it does not.
 * Each screen, and each new connection, asks again.
 */
export function useInfo(online = true): Info | null | undefined {
  useLayoutEffect(() => {
    if (!online) return;
    fetchInfo().then(
      (answer) => (info.value = answer),
      () => (info.value = null),
    );
  }, [online]);
  return info.value;
}
