import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { startServer, type TestServer } from './server.js';

export { expect };

/**
 * Playwright's `test`, with the built server behind `page.goto('./')`. An error in the page fails
 * the test. The page's random numbers are seeded, so each test is dealt the same cards every time.
 */
export const test = base.extend<object, { server: TestServer }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: async ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const errors = watchForErrors(page);
    await page.addInitScript(seedRandomValues);
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Gathers a page's uncaught errors, and what its content security policy blocks. */
export function watchForErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error.stack)));
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
  });
  return errors;
}

function seedRandomValues() {
  // Counting this tab's loads keeps what is drawn after a reload apart from what was before.
  const loads = Number(window.name || 0) + 1;
  window.name = String(loads);
  let state = loads;
  crypto.getRandomValues = (array) => {
    for (let i = 0; i < array.length; i++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      array[i] = state >>> 16;
    }
    return array;
  };
}

/** axe waits on timers, so it is given the real one, which `stopTime` keeps. */
const axeSource = `((setTimeout) => {${axe.source}})(window.realSetTimeout ?? setTimeout);`;

/** The screen passes axe for WCAG 2.2 AA, in light and in dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const { violations } = await new AxeBuilder({ page, axeSource })
      .setLegacyMode()
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}

/** Waits until no control is held against a second press. Only `click()` waits for that itself. */
export async function settled(page: Page) {
  await page.evaluate(() => document.body.animate(null, 520).finished.then(() => null));
}

/** Stops the half second in which a second press is ignored. Gives a function that lets it run. */
export async function holdTheMoment(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });
}
