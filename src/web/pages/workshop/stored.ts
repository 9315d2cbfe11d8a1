import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { watchDecks } from '../../data/decks/store.js';

const revision = signal(0);

/** Has the screens read the storage again. */
export function refresh(): void {
  revision.value = revision.peek() + 1;
}

watchDecks(refresh);

/** Something from the storage, read again whenever this tab or another changes it. */
export function useStored<T>(read: () => T): T {
  return useMemo(read, [revision.value]);
}
