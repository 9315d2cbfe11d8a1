import { expect } from '../support/browser.js';
import { ROUTES } from '../../scripts/routes.js';
import { choose } from '../support/choose.js';
import { button, passUntil, winRound } from '../support/table.js';
import { test, isReady, passUntilTrue, visit, keptFiles } from '../support/offline.js';

/** What only other languages than English need. */
const FOREIGN = /locales\/(?!en\/)|nunito-cyrillic/;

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
    .filter(([name]) => !/(^|\/)pdf-|^worker\.js$|^preview\.jpg$/.test(name) && !FOREIGN.test(name))
    .map(([name]) => host.url + name);
  expect(kept.sort()).toEqual(wanted.sort());
  expect(host.asked.filter((name) => FOREIGN.test(name))).toEqual([]);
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

test('each player’s language is kept, and one that is left offline can be chosen again', async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  await page.goto(`${host.url}#/players`);
  await button(page, 'Add a player').click();
  await choose(page, 'Español');
  await button(page, 'Done').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  const languages = async () =>
    (await keptFiles(page)).flatMap((url) => /locales\/(\w+)\/screens/.exec(url)?.[1] ?? []).sort();
  await expect.poll(languages).toEqual(['en', 'es']);

  host.down = true;
  await page.goto(`${host.url}#/`);
  await button(page, 'Ajustes').click();
  await page.getByRole('radio', { name: 'English' }).click();
  await passUntilTrue(page, isReady);
  expect(await languages()).toEqual(['en', 'es']);

  host.down = false;
  await page.reload();
  await expect.poll(languages).toEqual(['en']);
});

test.describe(() => {
  test.use({ locale: 'uk-UA' });

  test('a language is kept with its type, and no other is fetched', async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator('.play')).toBeVisible();
    const own = async () =>
      (await keptFiles(page))
        .flatMap((url) => /locales\/[\w-]+\/[a-z]+|cyrillic-\d+/.exec(url) ?? [])
        .sort();
    await passUntilTrue(page, () => navigator.serviceWorker.controller?.state === 'activated');
    expect(await own()).toEqual([
      'cyrillic-600',
      'cyrillic-800',
      'locales/uk/core',
      'locales/uk/screens',
    ]);
    expect(host.asked.filter((name) => /locales\/(?!uk\/)/.test(name))).toEqual([]);
  });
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
