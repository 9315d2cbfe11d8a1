import { format } from 'node:util';
import type { Logger } from 'pino';

/**
 * Colyseus, ioredis and pg print their warnings straight to the terminal. This sends them to the log
 * instead, but not before the function that it gives is called: a start that fails says only why.
 */
export function holdLibraryOutput(log: Logger): () => void {
  let held: string[] | null = [];
  const note = (...parts: unknown[]): void => {
    // Only an error's message: its other fields can hold a password.
    const text = format(...parts.map((part) => (part instanceof Error ? part.message : part)));
    if (held) held.push(text);
    else log.warn({ cause: text }, 'a library warns');
  };
  Object.assign(console, { warn: note, error: note });
  // Node prints warnings from a listener of its own.
  process.removeAllListeners('warning').on('warning', note);
  return () => {
    const texts = new Set(held);
    held = null;
    for (const text of texts) note(text);
  };
}
