import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect } from '../support/browser.js';
import { button, expectPhase } from '../support/table.js';
import { test, UNLOADED, passUntilTrue, visit, versionCaches } from '../support/offline.js';

const versionOf = (page) =>
  page.evaluate(() => Number(/-v(\d+)\.js/.exec(document.scripts[0].src)[1]));
const isSecondVersion = () => document.scripts[0].src.includes('-v2.');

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
