// The page notes which language the service worker should keep. The note lies in a cache because a
// worker cannot read `localStorage`, and a new version's worker installs without asking any page.
import type { Language } from '../../../text/language.js';

/** Caches belong to the origin, which may hold other copies of the game under other paths. */
const NOTES = 'kumi-language';

/** Posted to a worker after the note has changed. */
export const KEEP_LANGUAGE = 'keep-language';

/** `scope` is the address of the game's folder. */
export async function noteLanguage(scope: string, language: Language): Promise<void> {
  await (await caches.open(NOTES)).put(`${scope}language`, new Response(language));
}

export async function notedLanguage(scope: string): Promise<string | undefined> {
  return (await caches.match(`${scope}language`, { cacheName: NOTES }))?.text();
}
