import { batch, signal } from '@preact/signals';
import { appText } from '../../text/app/index.js';
import type { Catalogue, Language } from '../../text/language.js';

/** The language on screen. It changes only when all the words in use have arrived in it. */
export const language = signal<Language>('en');

/** Each fetches one catalogue in a language, and gives a function that puts it on screen. */
const loaders: ((language: Language) => Promise<() => void>)[] = [];

/**
 * A catalogue's messages in the player's language. Call it at the top level of a module, and read
 * `.value` while rendering: the router waits for `loadWords` before it shows a screen.
 */
export function words<Messages>(catalogue: Catalogue<Messages>): { readonly value: Messages } {
  const messages = signal<Messages>();
  loaders.push(async (wanted) => {
    const loaded = await catalogue[wanted]();
    return () => (messages.value = loaded.default);
  });
  return {
    get value() {
      if (messages.value === undefined) throw new Error('words were read before loadWords()');
      return messages.value;
    },
  };
}

/** Await it after any `import()` of a module that calls `words`. */
export async function loadWords(wanted: Language = language.value): Promise<void> {
  const shows = await Promise.all(loaders.map((load) => load(wanted)));
  batch(() => {
    for (const show of shows) show();
    language.value = wanted;
  });
  document.documentElement.lang = wanted;
}

export const appWords = words(appText);
