import { expect, test as base } from './browser.js';
import { findChromium, QUIET_FLAGS } from '../../scripts/chromium.js';
import { startStaticHost } from './static-host.js';
import { button, stopTime } from './table.js';

/** With service workers, a static host of the game, and the page's time stopped. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    host.stop();
  },
  page: async ({ page }, use) => {
    await stopTime(page);
    await use(page);
  },
  serviceWorkers: 'allow',
  // The headless shell finds nothing in the way of installing, whatever the manifest says.
  launchOptions: { executablePath: findChromium(), args: [...QUIET_FLAGS, '--disable-gpu'] },
});

export const UNLOADED = 'This part of the game did not load';
export const READY = 'Ready for offline play';
export const isReady = () => document.body.textContent.includes('Ready for offline play');

/** Lets the page's stopped time pass until something is true in it. It may reload meanwhile. */
export async function passUntilTrue(page, condition) {
  const step = async () => {
    await page.clock.runFor(1000);
    return page.evaluate(condition);
  };
  await expect.poll(() => step().catch(() => false), { intervals: [50] }).toBe(true);
}

/** Opens the home screen, and waits until the worker has the game and the page watches it. */
export async function visit(page, url) {
  await page.goto(url);
  await expect(button(page, 'Play')).toBeVisible();
  let watching = false;
  page.on('requestfinished', (request) => (watching ||= request.url().includes('/watch-')));
  await expect
    .poll(() => page.clock.runFor(1000).then(() => watching), { intervals: [50] })
    .toBe(true);
  await passUntilTrue(page, () => navigator.serviceWorker.controller?.state === 'activated');
}

/** The caches that hold a version of the game. */
export const versionCaches = async (page) =>
  (await page.evaluate(() => caches.keys())).filter((name) => name.startsWith('kumi '));

export const keptFiles = async (page) =>
  page.evaluate(
    async ([name]) => (await (await caches.open(name)).keys()).map(({ url }) => url),
    await versionCaches(page),
  );
