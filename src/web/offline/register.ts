/** Time for a player who taps Play at once to get their first card before anything else loads. */
const HEAD_START = 3_000;

/** Has the browser keep the game for use with no network. Plain HTTP has no service workers. */
export function keepForOffline(): void {
  const workers = (navigator as Partial<Navigator>).serviceWorker;
  if (!workers || import.meta.env.DEV) return;
  const servedBy = workers.controller;
  const register = (): void => {
    // With no network, registering may fail while the worker from an earlier visit carries on.
    workers.register('worker.js').catch(() => undefined);
    workers.ready
      .then(async (ready) => (await import('./watch.js')).watchForUpdates(ready, servedBy))
      .catch(() => undefined);
  };
  // Safari has no `requestIdleCallback`.
  const idle = (window as Partial<Window>).requestIdleCallback ?? setTimeout;
  setTimeout(() => idle(register), HEAD_START);
}
