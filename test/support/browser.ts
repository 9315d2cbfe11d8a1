import { register } from 'node:module';
import { test as base, expect, type Page } from '@playwright/test';
import { checksum } from '../../src/cards/random.js';
import { devtools } from './devtools.js';
import type { openStage } from './open-stage.js';
import { startServer, type TestServer } from './server.js';

export { expectAccessible } from './axe.js';
export { expect };

export type Stage = Awaited<ReturnType<typeof openStage>>;

/** A worker starts each when a test first asks for it. */
interface Servers {
  /** The built server, in a process of its own. */
  server: TestServer;
  /** The server in the test's process, on a clock that the test moves. */
  stage: Stage;
}

/**
 * Playwright's `test`, with the built server behind `page.goto('./')`. An error in the page fails
 * the test. The page's random numbers are seeded, so each test is dealt the same cards every time.
 */
export const test = base.extend<object, Servers>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  stage: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      register('./text-loader.js', import.meta.url);
      const { openStage } = await import('./open-stage.js');
      const stage = await openStage();
      await use(stage);
      await stage.close();
    },
    { scope: 'worker' },
  ],
  baseURL: async ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    await context.addInitScript(hurryTheGuard);
    await use(context);
  },
  page: async ({ page }, use) => {
    const errors = watchForErrors(page);
    await page.addInitScript(seedChance, 0);
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Gathers a page's errors, uncaught or logged, and what its content security policy blocks. */
export function watchForErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error.stack)));
  page.on('console', (message) => {
    // Tests take the network away on purpose.
    const isFault = /^\w*Error: (?!Failed to fetch)|Content.Security.Policy/i.test(message.text());
    if (isFault) errors.push(message.text());
  });
  return errors;
}

/** Runs in the page. */
export function seedChance(seed: number) {
  // Counting this tab's loads keeps what is drawn after a reload apart from what was before.
  const loads = Number(window.name || 0) + 1;
  window.name = String(loads);
  const from = (state: number) => () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
  // Two sequences, since timers draw from the second whenever they fire.
  const [secure, plain] = [from(seed + loads), from(Math.imul(seed + loads, 0x9e3779b9))];
  crypto.getRandomValues = (array) => {
    for (let i = 0; i < array.length; i++) array[i] = secure() >>> 16;
    return array;
  };
  Math.random = () => plain() / 2 ** 32;
}

/**
 * The same in every run of this test. Tests share a server, where two keys or secrets must differ,
 * so no other test or repeat has it.
 */
export function seedOf(what: string): number {
  const { titlePath, repeatEachIndex } = test.info();
  return checksum([process.env.TEST_SEED, ...titlePath, repeatEachIndex, what].join(' '));
}

/**
 * Runs in the page. The guard against second taps is timed by an animation of no element, and a
 * click would wait half a second for it. This ends it at once, unless `holdTheMoment` has stopped it.
 */
export function hurryTheGuard() {
  const { play } = Animation.prototype;
  Animation.prototype.play = function () {
    play.call(this);
    if (!this.effect.target && !window.momentIsHeld) this.finish();
  };
}

/** Waits until no control is held against a second press. Only `click()` waits for that itself. */
export async function settled(page: Page) {
  await page.evaluate(() => document.body.animate(null, 520).finished.then(() => null));
}

/** Stops the half second in which a second press is ignored. Gives a function that lets it run. */
export async function holdTheMoment(page: Page) {
  const cdp = await devtools(page);
  async function hold(held: boolean) {
    await page.evaluate((held) => (window.momentIsHeld = held), held);
    await cdp.send('Animation.setPlaybackRate', { playbackRate: held ? 0 : 1 });
  }
  await hold(true);
  return () => hold(false);
}
