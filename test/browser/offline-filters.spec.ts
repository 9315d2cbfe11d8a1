import { expect } from '../support/browser.js';
import { button } from '../support/table.js';
import { test, READY, isReady, passUntilTrue, visit, versionCaches } from '../support/offline.js';

/** A page that is not the game, and that the browser is told to keep. */
const strangerSays = (response, status = 200, headers = {}) =>
  response
    .writeHead(status, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=9999', ...headers })
    .end(`<h1>Stranger ${status}</h1>`);

/** On a slow machine the stranger's first answer may come too late, and the next visit hears it. */
async function expectOnReload(page, text) {
  await expect(async () => {
    await page.reload();
    expect(await page.content()).toContain(text);
  }).toPass({ intervals: [50], timeout: 30_000 });
}

test('a filter’s answers are never kept, and “ready” waits for the real files', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await expect(button(page, 'Play')).toBeVisible();
  const install = () =>
    page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register('worker.js');
      await new Promise((done) => (installing.onstatechange = done));
      return installing.state;
    });
  for (const filtered of [/rules\.route-.*js$/, /^index\.html$/]) {
    host.stranger = (name, response) => filtered.test(name) && strangerSays(response);
    expect(await install(), String(filtered)).toBe('redundant');
  }
  await expect(page.getByText(READY)).toBeHidden();

  // The browser's cache still holds the filter's pages. A host may change the icons.
  host.stranger = (name, response) => /\.png$|\/fr\/|\/pdf-/.test(name) && strangerSays(response);
  await passUntilTrue(page, isReady);
  await passUntilTrue(page, () => navigator.serviceWorker.controller !== null);
  const later = [...host.files.keys()].filter((name) => /\/fr\/|\/pdf-font-latin/.test(name));
  const strangers = () =>
    page.evaluate(async (names) => {
      const texts = await Promise.all(names.map(async (name) => (await fetch(name)).text()));
      return texts.filter((text) => text.startsWith('<h1>')).length;
    }, later);
  expect(await strangers()).toBe(3);
  host.stranger = null;
  expect(await strangers()).toBe(0);

  // A file that the browser has lost makes the game not ready, until it is fetched again.
  await page.evaluate(
    async ([name]) => (await caches.open(name)).delete('index.html'),
    await versionCaches(page),
  );
  host.stranger = (name, response) => name === 'index.html' && strangerSays(response);
  host.asked.length = 0;
  await page.reload();
  await expect.poll(() => host.asked).toContain('index.html');
  await expect(page.getByText(READY)).toBeHidden();
  host.stranger = null;
  await passUntilTrue(page, isReady);
  host.down = true;
  await page.goto(`${host.url}?again#/rules`);
  await expect(page.locator('.rulebook')).toBeVisible();
});

test('the kept game gives way to whatever else answers, but not to an outage', async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.url);
  const expectGame = async () => {
    await page.goto(host.url);
    await expect(page.getByText(READY)).toBeVisible();
  };
  for (const status of [502, 503, 504]) {
    host.stranger = (_, response) => strangerSays(response, status);
    await expectGame();
  }
  // A network that never answers.
  host.stranger = () => true;
  await expectGame();

  for (const status of [200, 403, 404, 511]) {
    host.stranger = (_, response) => strangerSays(response, status);
    await expectOnReload(page, `Stranger ${status}`);
  }
  host.stranger = (name, response) =>
    name === '/sign-in'
      ? strangerSays(response)
      : response.writeHead(302, { Location: '/sign-in' }).end();
  await expectOnReload(page, 'Stranger 200');
  await expect(page).toHaveURL(/\/sign-in$/);
  host.stranger = () => false;
  await expectGame();

  // One that answers only once the kept game has opened is heard at the next visit.
  const held = [];
  host.stranger = (name, response) => name === '' && held.push(response);
  await expectGame();
  strangerSays(held[0]);
  await passUntilTrue(page, async () => Boolean(await caches.match('stranger')));
  host.stranger = (_, response) => setTimeout(strangerSays, 1600, response);
  await page.reload();
  await expect(page.getByText('Stranger 200')).toBeVisible();

  // The browser itself must meet a 401, to ask for the password.
  host.stranger = (_, response) => strangerSays(response, 401);
  const other = await context.newPage();
  const refusal = await other.goto(`${host.url}#/rules`);
  expect([refusal.status(), refusal.fromServiceWorker()]).toEqual([401, false]);
  expect(other.url()).toBe(`${host.url}#/rules`);
});

test('a device on which an earlier worker kept a filter’s page gets the game back', async ({
  page,
  host,
}) => {
  // As the worker of earlier releases did, this serves whatever its cache holds.
  host.files.set(
    'worker.js',
    `onfetch = (event) => {
      const url = event.request.url.replace(/\\/$/, '/index.html');
      event.respondWith(caches.match(url).then((kept) => kept ?? fetch(event.request)));
    };`,
  );
  await page.goto(host.url);
  const script = [...host.files.keys()].find((name) => /rules\.route-.*js$/.test(name));
  await page.evaluate(
    async (names) => {
      await navigator.serviceWorker.register('worker.js');
      const cache = await caches.open(`kumi ${(await navigator.serviceWorker.ready).scope} 1`);
      const headers = { 'Content-Type': 'text/html' };
      for (const name of names) await cache.put(name, new Response('Blocked', { headers }));
    },
    ['index.html', script],
  );
  await page.reload();
  await expect(page.getByText('Blocked')).toBeVisible();

  host.deploy(1);
  // Browsers do this by themselves, a moment after each visit.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expectOnReload(page, 'id="app"');
  await passUntilTrue(page, isReady);
  host.down = true;
  await page.goto(`${host.url}?again#/rules`);
  await expect(page.locator('.rulebook')).toBeVisible();
});
