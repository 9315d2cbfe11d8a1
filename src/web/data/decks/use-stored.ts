// How screens follow the stored decks, and the workshop's drafts and bin. There is one listener for
// the life of the page: a screen that listened for itself would miss a change made as it was drawn.
import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { watchDecks } from './store.js';

const revision = signal(0);

/** Has the screens read the storage again. */
export function refresh(): void {
  revision.value = revision.peek() + 1;
}

watchDecks(refresh);

/** Something from the storage, read again when any tab changes it, or when an input changes. */
export function useStored<T>(read: () => T, inputs: readonly unknown[] = []): T {
  return useMemo(read, [revision.value, ...inputs]);
}
