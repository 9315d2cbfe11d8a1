// What goes into the caches, and what leaves them. Each version of the game has its own, which stays
// for as long as a page might be running it. Workbox's precache would delete it under that page.
import { LANGUAGES, scriptOf } from '../../../text/language.js';
import { isGamePage } from './answers.js';
import { languageOf, notedLanguages } from './kept-language.js';
import {
  CACHE,
  FILES,
  isGenuine,
  isHashed,
  obtain,
  otherVersions,
  PAGE,
  scope,
} from './worker-files.js';
import type { WorkerScope } from './worker-scope.js';

declare const self: WorkerScope;

/** Megabytes that few need. They are checked as they pass, and never kept. */
const isForPrinting = (url: string): boolean => /\/pdf-[^/]*$/.test(url);

/** Some hosts compress pictures anew, and the game plays without its icons and their list. */
const isOptional = (url: string): boolean => /\.(png|svg|webmanifest)$/.test(url);

/** A catalogue is of use to one language, and the Cyrillic type to those that are written in it. */
function isOfUse(url: string, spoken: readonly string[]): boolean {
  if (url.includes('/nunito-cyrillic-')) return spoken.some((tag) => scriptOf(tag) === 'Cyrl');
  const language = languageOf(url);
  return !language || spoken.includes(language);
}

let lastWork: Promise<unknown> = Promise.resolve();

/**
 * Stores whatever is missing of the game, and gives the languages that it is then whole in. It
 * rejects if a file cannot be had. Calls take turns, so that none deletes what a later one stores.
 */
export function keepGame(): Promise<string | undefined> {
  const work = lastWork.then(fillCache, fillCache);
  lastWork = work;
  return work;
}

/** Other languages are dropped only once the noted ones are in. With no note, any may be needed. */
async function fillCache(): Promise<string | undefined> {
  const noted = await notedLanguages(scope);
  const spoken = noted?.split(' ') ?? LANGUAGES;
  const isWanted = (url: string): boolean => !isForPrinting(url) && isOfUse(url, spoken);
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const queue = [...FILES.keys()].filter((url) => isWanted(url) && !kept.has(url));
  // Two at a time leaves the network free for a match that has begun.
  const work = async (): Promise<void> => {
    for (let url = queue.pop(); url; url = queue.pop()) {
      const keeping = keep(url, cache);
      await (isOptional(url) ? keeping.catch(() => undefined) : keeping);
    }
  };
  await Promise.all([work(), work()]);
  const spare = [...kept].filter((url) => !isWanted(url));
  if (spare.length > 0 && (await isHostThere()))
    await Promise.all(spare.map((url) => cache.delete(url)));
  return noted;
}

/** A language that was left by one wrong tap offline could not be fetched again. */
async function isHostThere(): Promise<boolean> {
  return fetch(scope, { cache: 'no-store' })
    .then(async (response) => isGamePage(await response.text()))
    .catch(() => false);
}

async function keep(url: string, cache: Cache): Promise<void> {
  const { response, genuine } = await obtain(url);
  if (!genuine) throw new Error(`${url} is not the file that was built`);
  // Some hosts redirect `index.html` to `./`, and browsers open no page from a redirected answer.
  const plain = response.redirected ? new Response(await response.blob(), response) : response;
  await cache.put(url, plain);
}

/**
 * Earlier releases kept whatever answered, and a game so spoilt never asks a new worker to take
 * over. Once the impostors are out of its cache, the old worker gets those files from the network.
 */
export async function dropImpostors(): Promise<void> {
  for (const name of await otherVersions()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = await cache.match(request);
      if (response && (await isImpostor(request.url, response))) await cache.delete(request);
    }
  }
}

async function isImpostor(url: string, response: Response): Promise<boolean> {
  if (url === PAGE) return !isGamePage(await response.text());
  if (isHashed(url) && FILES.has(url)) return !(await isGenuine(url, response));
  return response.headers.get('content-type')?.includes('html') ?? false;
}

/** Only when the page now opening is the only one, and no newer version is on its way. */
export async function dropOtherVersions(opening: string): Promise<void> {
  const others = await otherVersions();
  if (others.length === 0) return;
  // This waits until the new page has replaced the one that it was loaded over.
  await self.clients.get(opening);
  const pages = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.some(({ id }) => id !== opening)) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
