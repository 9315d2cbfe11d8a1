// The service worker. It keeps only files that it has checked against the build.
import { KEEP_LANGUAGE } from './kept-language.js';
import { FILES, isHashed, keptCopy, obtain, PAGE, scope } from './worker-files.js';
import { dropImpostors, dropOtherVersions, keepGame } from './worker-keep.js';
import { answerPage } from './worker-page.js';
import type { WorkerScope } from './worker-scope.js';

declare const self: WorkerScope;

// If any file fails, so does the install, and the version in use stays.
self.addEventListener('install', (event) => event.waitUntil(dropImpostors().then(keepGame)));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  if (event.data === KEEP_LANGUAGE) {
    event.waitUntil(keepGame().then((language) => event.source.postMessage(language)));
  }
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/s, '');
  if (request.method !== 'GET') return;
  if (url === scope || url === PAGE) {
    // Not in a frame: who may frame the page is the server's to say, and may have changed.
    if (request.destination !== 'document') return;
    answerPage(event);
    event.waitUntil(dropOtherVersions(event.resultingClientId));
  } else if (isHashed(url) && request.mode !== 'navigate') {
    event.respondWith(hashedFile(url, request));
  } else if (FILES.has(url)) {
    // Another program at this address may have an icon of the same name.
    event.respondWith(fetch(request).catch(async () => (await keptCopy(url)) ?? Response.error()));
  }
});

async function hashedFile(url: string, request: Request): Promise<Response> {
  // What fails the check is passed on, as it would be with no worker, and is not kept.
  if (FILES.has(url)) return (await keptCopy(url)) ?? (await obtain(url)).response;
  // A page of another version is open.
  const kept = await caches.match(url, { ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}
