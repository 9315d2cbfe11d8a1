// The files of the worker's own build, and how to know each from whatever else the network sends.
import { checksum } from '../../../cards/random.js';
import type { WorkerScope } from './worker-scope.js';

declare const self: WorkerScope;

const MANIFEST = self.__WB_MANIFEST;

export const { scope } = self.registration;
export const PAGE = `${scope}index.html`;
export const FILES = new Map(MANIFEST.map((file) => [new URL(file.url, scope).href, file]));

/** Caches belong to the origin, which may hold other copies of the game under other paths. */
const PREFIX = `kumi ${scope} `;
export const CACHE = PREFIX + String(checksum(JSON.stringify(MANIFEST)));

export async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** A file with a hash in its name is the same in every version that has it. */
export const isHashed = (url: string): boolean => url.startsWith(`${scope}assets/`);

/** Hosts rewrite the page, so it is known by the files that it loads. All else is known by its bytes. */
export async function isGenuine(url: string, response: Response): Promise<boolean> {
  const file = FILES.get(url);
  if (!file || !response.ok) return false;
  if (file.loads) {
    const html = await response.clone().text();
    return file.loads.every((name) => html.includes(name));
  }
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === file.revision;
}

export function keptCopy(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** Finds a file of this build in another version's cache, in the browser's, or on the network. */
export async function obtain(url: string): Promise<{ response: Response; genuine: boolean }> {
  if (isHashed(url)) {
    const older = await caches.match(url, { ignoreVary: true }).catch(() => undefined);
    if (older && (await isGenuine(url, older))) return { response: older, genuine: true };
    const response = await fetch(url);
    if (await isGenuine(url, response)) return { response, genuine: true };
  }
  // The browser may have cached a filter's answer. This passes it by, and overwrites it.
  const response = await fetch(url, { cache: 'reload' });
  return { response, genuine: await isGenuine(url, response) };
}
