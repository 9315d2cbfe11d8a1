import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { KEEP_LANGUAGE, noteLanguages } from './kept-language.js';

/** Time for a player who taps Play at once to get their first card before anything else loads. */
const HEAD_START = 3_000;
const RETRY = { first: 10_000, longest: 300_000 } as const;

/** The languages in which the game is wanted, and those in which the worker says that it is whole. */
const wanted = signal('');
const kept = signal<unknown>(null);

export const readyOffline = computed(() => kept.value === wanted.value);

/** Has the browser keep the game for use with no network. Plain HTTP has no service workers. */
export function keepForOffline(languages: ReadonlySignal<string>): void {
  const workers = (navigator as Partial<Navigator>).serviceWorker;
  if (!workers || import.meta.env.DEV) return;
  const servedBy = workers.controller;
  workers.onmessage = ({ data, source }) => {
    // What a version that is still waiting holds is of no use yet.
    if ((source as ServiceWorker).state.startsWith('activ')) kept.value = data;
  };
  languages.subscribe((tags) => {
    wanted.value = tags;
    askToKeep(workers);
  });
  const start = (): void => {
    void registerUntilReady(workers);
    workers.ready
      .then(async (ready) => (await import('./watch.js')).watchForUpdates(ready, servedBy))
      .catch(() => undefined);
  };
  // Safari has no `requestIdleCallback`.
  const idle = (window as Partial<Window>).requestIdleCallback ?? setTimeout;
  setTimeout(() => idle(start), HEAD_START);
}

function askToKeep(workers: ServiceWorkerContainer): void {
  noteLanguages(wanted.peek())
    .then(async () => {
      const { installing, waiting, active } = await workers.ready;
      for (const worker of [installing, waiting, active]) worker?.postMessage(KEEP_LANGUAGE);
    })
    .catch(() => undefined);
}

/** A browser drops a first worker whose install fails, and never tries it again by itself. */
async function registerUntilReady(workers: ServiceWorkerContainer): Promise<void> {
  let wait: number = RETRY.first;
  do {
    // While an install is under way, or with a worker from an earlier visit, this changes nothing.
    await workers.register('worker.js').catch(() => undefined);
    await new Promise((done) => {
      setTimeout(done, wait);
      addEventListener('online', done, { once: true });
    });
    askToKeep(workers);
    wait = Math.min(2 * wait, RETRY.longest);
  } while (!readyOffline.peek());
}
