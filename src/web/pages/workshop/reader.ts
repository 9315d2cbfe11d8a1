import type { DeckFile } from '../../../cards/deck-file.js';

export type Reading =
  | { readonly state: 'busy'; readonly share: number }
  | { readonly state: 'read'; readonly file: DeckFile }
  | { readonly state: 'failed' };

/** Reads a deck file in a worker: grading thousands of cards takes seconds. Gives a way to stop. */
export function readInBackground(text: string, report: (reading: Reading) => void): () => void {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<Reading>) => report(data));
  worker.addEventListener('error', () => report({ state: 'failed' }));
  worker.postMessage(text);
  report({ state: 'busy', share: 0 });
  return () => worker.terminate();
}
