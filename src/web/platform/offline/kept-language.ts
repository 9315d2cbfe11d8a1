// The page notes which languages the service worker should keep. The note lies in a cache because a
// worker cannot read `localStorage`, and a new version's worker installs without asking any page.
import { LANGUAGES, type Language } from '../../../text/language.js';

/** Caches belong to the origin, which may hold other copies of the game under other paths. */
export const NOTES = 'kumi-language';

/** Has a worker store what it lacks. It answers with the note once it holds it all. */
export const KEEP_LANGUAGE = 'keep-language';

/** In a page, the address of the game's folder. The worker knows it as its scope. */
const pageScope = (): string => new URL('.', location.href).href;

/** Their tags, with spaces between them. */
export async function noteLanguages(tags: string): Promise<void> {
  await (await caches.open(NOTES)).put(`${pageScope()}language`, new Response(tags));
}

export async function notedLanguages(scope: string): Promise<string | undefined> {
  return (await caches.match(`${scope}language`, { cacheName: NOTES }))?.text();
}

/** The language of a catalogue's address. Other files have none. */
export function languageOf(url: string): string | undefined {
  return /\/assets\/locales\/([^/]+)\/[^/]+$/.exec(url)?.[1];
}

/** The languages that the browser has stored for this copy of the game. */
export async function keptLanguages(): Promise<Language[]> {
  const scope = pageScope();
  const names = await caches.keys();
  const files = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const kept = files.flat().map(({ url }) => url.startsWith(scope) && languageOf(url));
  return LANGUAGES.filter((language) => kept.includes(language));
}
