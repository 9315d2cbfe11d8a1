import { signal } from '@preact/signals';
import { preferences } from '../../data/preferences.js';
import { language } from '../../platform/i18n.js';

/** The one line that is worth hearing now. `reader.ts`, which loads on demand, speaks it. */
export const line = signal<{ readonly text: string; readonly language: string } | null>(null);

/**
 * Reads a hint, tip or verdict in the place of the last, if the player has asked for that. Screen
 * readers get nothing from it. Gives a function that stops this line, to return from an effect.
 */
export function readAloud(text: string): () => void {
  const own = preferences.peek().readAloud ? { text, language: language.peek() } : null;
  line.value = own;
  return () => {
    if (line.peek() === own) hush();
  };
}

export function hush(): void {
  line.value = null;
}
