import type { Slot } from '../../platform/storage.js';

const RETRY = 5_000;

/**
 * Gives a function that sends every stored request, and tries again until none is left, on whatever
 * screen the player has gone to. `send` takes a request off the list once it has been answered.
 */
export function outbox<T>(
  unsent: Slot<readonly T[]>,
  send: (request: T) => Promise<void>,
): () => Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return async function sendAll(): Promise<void> {
    await Promise.allSettled((unsent.read() ?? []).map(send));
    clearTimeout(timer);
    if (unsent.read()?.length) timer = setTimeout(() => void sendAll(), RETRY);
    else unsent.remove();
  };
}
