// The service worker. Each version of the game has a cache of its own, which stays for as long as
// a page might be running it. Workbox's precache would delete it under that page's lazy imports.
import { checksum } from '../../../cards/random.js';
import { KEEP_LANGUAGE, languageOf, notedLanguage } from './kept-language.js';
import type { WorkerScope } from './worker-scope.js';

declare const self: WorkerScope;

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Caches belong to the origin, which may hold other copies of the game under other paths. */
const PREFIX = `kumi ${scope} `;
const CACHE = PREFIX + String(checksum(JSON.stringify(FILES)));
const PAGE = `${scope}index.html`;
const URLS = new Set(FILES.map(({ url }) => new URL(url, scope).href));

/** A file with a hash in its name is the same in every version that has it. */
const isHashed = (url: string): boolean => url.startsWith(`${scope}assets/`);

self.addEventListener('install', (event) => event.waitUntil(keepAll()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  if (event.data === KEEP_LANGUAGE) event.waitUntil(keepLanguage());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/s, '');
  const url = address === scope ? PAGE : address;
  if (request.method !== 'GET' || !(URLS.has(url) || isHashed(url))) return;
  // Who may frame the page is the server's to say, and a kept copy has the headers of its day.
  if (request.mode === 'navigate' && request.destination !== 'document') return;
  event.respondWith(answer(url, request));
  if (url === PAGE && request.mode === 'navigate') {
    event.waitUntil(dropOtherVersions(event.resultingClientId));
  }
});

async function answer(url: string, request: Request): Promise<Response> {
  const where = isHashed(url) ? {} : { cacheName: CACHE };
  const kept = await caches.match(url, { ...where, ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** If any file fails, so does the install, and the version in use stays. */
async function keepAll(): Promise<void> {
  await keep([...URLS].filter((url) => !languageOf(url)));
  await keepLanguage();
}

let languageWork = Promise.resolve();

/** One change of language at a time, so that none deletes what a later one has stored. */
function keepLanguage(): Promise<void> {
  return (languageWork = languageWork.then(swapLanguage, swapLanguage));
}

/** Stores the noted language, and only then drops the others. With no note, any may be needed. */
async function swapLanguage(): Promise<void> {
  const noted = await notedLanguage(scope);
  const isWanted = (url: string): boolean => noted === undefined || languageOf(url) === noted;
  const catalogues = [...URLS].filter(languageOf);
  await keep(catalogues.filter(isWanted));
  const cache = await caches.open(CACHE);
  await Promise.all(catalogues.filter((url) => !isWanted(url)).map((url) => cache.delete(url)));
}

async function keep(urls: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const queue = [...urls];
  // Two at a time leaves the network free for a match that has begun.
  const work = async (): Promise<void> => {
    for (let url = queue.pop(); url; url = queue.pop()) await cache.put(url, await obtain(url));
  };
  await Promise.all([work(), work()]);
}

async function obtain(url: string): Promise<Response> {
  const kept = isHashed(url) ? await caches.match(url, { ignoreVary: true }) : undefined;
  if (kept) return kept;
  const response = await fetch(url, { cache: isHashed(url) ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // Some hosts redirect `index.html` to `./`, and browsers open no page from a redirected answer.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

/** Only when the page now opening is the only one, and no newer version is on its way. */
async function dropOtherVersions(opening: string): Promise<void> {
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (others.length === 0) return;
  // This waits until the new page has replaced the one that it was loaded over.
  await self.clients.get(opening);
  const pages = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.some(({ id }) => id !== opening)) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
