// Opening the page. The network is asked first, and the kept game opens unless something other than
// the game answers: a filter, a portal, a sign-in, or another program at the same address.
import { isGamePage, isOutage } from './answers.js';
import { NOTES } from './kept-language.js';
import { keptCopy, PAGE, scope } from './worker-files.js';
import type { FetchEvent } from './worker-scope.js';

/** How long the network may take to answer, and how long if its last answer was not the game. */
const PATIENCE = { usual: 1_500, forStranger: 15_000 } as const;

/** The note that it was not. Without it, a slow stranger would be hidden at every visit. */
const STRANGER = `${scope}stranger`;

/** Not every browser asks for a password when the 401 comes through a worker. */
let leavesNextToBrowser = false;

export function answerPage(event: FetchEvent): void {
  if (leavesNextToBrowser) leavesNextToBrowser = false;
  else event.respondWith(choosePage(event));
}

async function choosePage(event: FetchEvent): Promise<Response> {
  // A filter's page may lie in the browser's cache. A redirect comes back unfollowed.
  const asked = fetch(event.request, { cache: 'reload' });
  const heard = asked.then(ifStranger).catch(() => undefined);
  const [kept, wasStranger] = await Promise.all([keptCopy(PAGE), takeNote()]);
  event.waitUntil(heard.then((stranger) => stranger && leaveNote()));
  const patience = wasStranger ? PATIENCE.forStranger : PATIENCE.usual;
  const late = new Promise<undefined>((done) => setTimeout(done, patience));
  const answer = kept ? ((await Promise.race([heard, late])) ?? kept) : await asked;
  if (answer.status !== 401) return answer;
  leavesNextToBrowser = true;
  return Response.redirect(event.request.url, 307);
}

/** A newer version of the game is no stranger: it is taken up once it has arrived whole. */
async function ifStranger(response: Response): Promise<Response | undefined> {
  if (isOutage(response.status)) return undefined;
  const isHtml = response.ok && response.headers.get('content-type')?.includes('html');
  return isHtml && isGamePage(await response.clone().text()) ? undefined : response;
}

function takeNote(): Promise<boolean> {
  return caches
    .open(NOTES)
    .then((notes) => notes.delete(STRANGER))
    .catch(() => false);
}

async function leaveNote(): Promise<void> {
  await (await caches.open(NOTES)).put(STRANGER, new Response());
}
