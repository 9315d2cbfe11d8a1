import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test as base } from '../support/browser.js';
import { findChromium, QUIET_FLAGS } from '../../scripts/chromium.js';
import { ROUTES } from '../../scripts/routes.js';
import { startStaticHost } from '../support/static-host.js';
import { button, expectPhase, passUntil, stopTime, winRound } from '../support/table.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    host.stop();
  },
});
test.use({
  serviceWorkers: 'allow',
  // The headless shell finds nothing in the way of installing, whatever the manifest says.
  launchOptions: { executablePath: findChromium(), args: [...QUIET_FLAGS, '--disable-gpu'] },
});

const UNLOADED = 'This part of the game did not load';
const READY = 'Ready for offline play';
const isReady = () => document.body.textContent.includes('Ready for offline play');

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

/** Lets the page's stopped time pass until something is true in it. It may reload meanwhile. */
async function passUntilTrue(page, condition) {
  const step = async () => {
    await page.clock.runFor(1000);
    return page.evaluate(condition);
  };
  await expect.poll(() => step().catch(() => false), { intervals: [50] }).toBe(true);
}

/** Opens the home screen, and waits until the worker has the game and the page watches it. */
async function visit(page, url) {
  await page.goto(url);
  await expect(button(page, 'Play')).toBeVisible();
  let watching = false;
  page.on('requestfinished', (request) => (watching ||= request.url().includes('/watch-')));
  await expect
    .poll(() => page.clock.runFor(1000).then(() => watching), { intervals: [50] })
    .toBe(true);
  await passUntilTrue(page, () => navigator.serviceWorker.controller?.state === 'activated');
}

const versionOf = (page) =>
  page.evaluate(() => Number(/-v(\d+)\.js/.exec(document.scripts[0].src)[1]));
const isSecondVersion = () => document.scripts[0].src.includes('-v2.');
/** The caches that hold a version of the game. */
const versionCaches = async (page) =>
  (await page.evaluate(() => caches.keys())).filter((name) => name.startsWith('kumi '));

const keptFiles = async (page) =>
  page.evaluate(
    async ([name]) => (await (await caches.open(name)).keys()).map(({ url }) => url),
    await versionCaches(page),
  );

/** As when a player comes back to the tab. Gives the state that the new worker ends in. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => (registration.onupdatefound = done));
    document.dispatchEvent(new Event('visibilitychange'));
    if (!registration.installing && !registration.waiting) await found;
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === 'installing') await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
  });

test.beforeEach(({ page }) => stopTime(page));

test('a set-up that fails is tried again, and home says when it is done', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await expect(button(page, 'Play')).toBeVisible();
  host.down = true;
  await page.clock.runFor(5000);
  // Registrations take their turns, so the page's own has failed by the time that this one has.
  await page.evaluate(() => navigator.serviceWorker.register('worker.js').catch(() => null));
  await expect(page.getByText('Ready for offline play')).toBeHidden();
  host.down = false;
  await passUntilTrue(page, isReady);
});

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

test('after one visit to a static host, every screen opens with no network', async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  host.down = true;
  const failed = [];
  page.on('requestfailed', (request) => {
    // Going to the next screen cancels what is still on its way. A file not kept fails otherwise.
    if (request.failure().errorText !== 'net::ERR_ABORTED') failed.push(request.url());
  });
  for (const name of ROUTES) {
    await page.goto(`${host.url}?from=${name}#/${name}`);
    await expect(page.locator('main'), name).toBeVisible();
    await expect(page.getByText(/did not load|went wrong/), name).toHaveCount(0);
  }
  await page.goto(`${host.url}#/room/new`);
  await expect(page.getByRole('heading', { name: 'Rooms need a server.' })).toBeVisible();
  await page.goto(`${host.url}index.html`);
  await button(page, 'Play').click();
  await button(page, 'Turn over the card').click();
  await passUntil(page, 'racing', 1000);
  await winRound(page);
  await passUntil(page, 'verdict');
  // When the server does not answer, the page asks for itself to learn why.
  expect(failed.filter((url) => url !== host.url && !/\/pdf-|\/api\//.test(url))).toEqual([]);
});

test('the worker waits for the first screen, and keeps all but the PDF writer, link preview and other languages', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await expect(button(page, 'Play')).toBeVisible();
  expect(host.asked).not.toContain('worker.js');
  await visit(page, host.url);
  const kept = await keptFiles(page);
  const wanted = [...host.files]
    .filter(([name]) => !/(^|\/)pdf-|^worker\.js$|^preview\.jpg$|locales\/(?!en\/)/.test(name))
    .map(([name]) => host.url + name);
  expect(kept.sort()).toEqual(wanted.sort());
  expect(host.asked.filter((name) => /locales\/(?!en\/)/.test(name))).toEqual([]);
});

test('another language needs the network once, and is then the one that is kept', async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  await button(page, 'Settings').click();
  host.down = true;
  await page.getByRole('radio', { name: 'Français' }).click();
  await expect(page.getByRole('alert')).toContainText('That language did not load');
  await expect(page.getByRole('radio', { name: 'English' })).toBeChecked();

  host.down = false;
  await page.getByRole('radio', { name: 'Français' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  const catalogues = async () =>
    (await keptFiles(page)).flatMap((url) => /locales\/(\w+\/[a-z]+)/.exec(url)?.[1] ?? []).sort();
  await expect.poll(catalogues).toEqual(['fr/core', 'fr/screens']);

  host.down = true;
  await page.goto(`${host.url}?again#/rules`);
  await expect(page.getByRole('heading', { name: 'Comment jouer' })).toBeVisible();
});

test('a device whose language changes while it is offline goes on in the kept one', async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  host.down = true;
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['fr'] }));
  await page.reload();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');

  host.down = false;
  await page.reload();
  await expect(button(page, 'Jouer')).toBeVisible();
});

test('the game can be installed, and the worker leaves the server’s paths alone', async ({
  page,
  server,
}) => {
  await visit(page, server.url);
  const cdp = await page.context().newCDPSession(page);
  const { errors, data } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  // Every test's window is private. To say so, the browser must really have looked.
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(['in-incognito']);
  const apple = await page.locator('[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: apple, sizes: '180x180' }]) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  const answers = [];
  page.on('response', (response) => response.fromServiceWorker() && answers.push(response.url()));
  for (const path of ['healthz', 'metrics', 'api/rooms/BCDF', 'icon-192.png']) {
    await page.evaluate((path) => fetch(path).then((response) => response.text()), path);
  }
  expect((await page.goto('./healthz')).fromServiceWorker()).toBe(false);
  expect(answers.filter((url) => !url.includes('/assets/'))).toEqual([`${server.url}icon-192.png`]);
});

test('an update waits for a quiet home screen, and breaks no open page', async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.url);
  await button(page, 'Play').click();
  await expectPhase(page, 'turning');
  host.deploy(2);
  expect(await lookForUpdate(page)).toBe('installed');
  await page.clock.runFor(8000);
  expect(await page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(
    true,
  );

  // A second tab, left on the home screen, takes the update up under the match.
  const other = await context.newPage();
  await other.goto(host.url);
  expect(await versionOf(other)).toBe(1);
  await passUntilTrue(other, isSecondVersion);
  await other.close();
  await page.clock.runFor(8000);
  expect(await versionOf(page)).toBe(1);
  await button(page, 'Menu').click();
  // The settings load on demand, so they show that the old version's files are still there.
  await expect(page.getByRole('radio', { name: 'English' })).toBeChecked();
  await button(page, 'Leave').click();

  await button(page, 'Settings').click();
  await page.clock.runFor(8000);
  await button(page, 'Close').click();
  for (let i = 0; i < 3; i++) {
    await page.keyboard.press('Tab');
    await page.clock.runFor(3000);
  }
  expect(await versionOf(page)).toBe(1);
  await passUntilTrue(page, isSecondVersion);
  await expect(button(page, 'Continue your match')).toBeVisible();
  await expect.poll(() => versionCaches(page)).toHaveLength(1);
});

test('a version that arrives with a file missing is not taken up', async ({ page, host }) => {
  await visit(page, host.url);
  await button(page, 'More').click();
  host.deploy(2);
  host.files.delete([...host.files.keys()].find((name) => name.startsWith('assets/more.route-')));
  expect(await lookForUpdate(page)).toBe('redundant');
  host.down = true;
  await page.reload();
  await expect(page.getByRole('heading', { name: 'More' })).toBeVisible();
  expect(await versionOf(page)).toBe(1);
});

test('a screen that an old version cannot load comes back in the new', async ({ page, host }) => {
  await visit(page, host.url);
  await page.goto(`${host.url}#/setup`);
  // Makes this screen one that is not kept, as the PDF writer is not.
  await page.evaluate(
    async ([name]) => {
      const cache = await caches.open(name);
      for (const key of await cache.keys())
        if (key.url.includes('/more.route-')) await cache.delete(key);
    },
    await versionCaches(page),
  );
  host.deploy(2);
  await page.goto(`${host.url}#/more`);
  await expect(page.getByText(UNLOADED)).toBeVisible();
  await passUntilTrue(page, isSecondVersion);
  await expect(page.getByRole('heading', { name: 'More' })).toBeVisible();
});

test('one tap brings the newest version at the same address', async ({ page, host }) => {
  // The built function has no name to call it by. Its source imports nothing.
  const source = ts.transpile(readFileSync('src/web/platform/offline/update.ts', 'utf8'), {
    target: ts.ScriptTarget.ES2022,
  });
  const reloadFresh = async () => {
    const loaded = page.waitForEvent('load');
    await page.evaluate(`{ ${source.replace(/^export /gm, '')}; void reloadFresh(); }`);
    await loaded;
    await expect(page.getByRole('heading', { name: 'More' })).toBeVisible();
    return versionOf(page);
  };
  await page.goto(`${host.url}#/more`);
  host.deploy(2);
  expect(await reloadFresh(), 'before there is a worker').toBe(2);

  await visit(page, host.url);
  await button(page, 'More').click();
  host.deploy(3);
  expect(await reloadFresh(), 'with a worker').toBe(3);
  host.down = true;
  expect(await reloadFresh(), 'with no network').toBe(3);
});
