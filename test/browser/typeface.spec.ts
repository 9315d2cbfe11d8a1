import type { Page } from '@playwright/test';
import { expect, test } from '../support/browser.js';
import { devtools } from '../support/devtools.js';
import { button, raceFirstCard } from '../support/table.js';

/** Holds every font back. Gives the files asked for, and a function that lets them through. */
async function holdFonts(page: Page) {
  const asked: string[] = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.woff2', async (route) => {
    asked.push(/nunito-([a-z-]+\d+)/.exec(route.request().url())[1]);
    await released;
    await route.continue();
  });
  // A page's `load` waits for its fonts, though a player does not.
  const goto = page.goto.bind(page);
  page.goto = (url) => goto(url, { waitUntil: 'commit' });
  return { asked, release };
}

/** The typefaces in which an element's own text is really drawn. */
async function drawnIn(page: Page, selector: string) {
  const cdp = await devtools(page);
  const { root } = await cdp.send('DOM.getDocument');
  await cdp.send('CSS.enable');
  const { nodeId } = await cdp.send('DOM.querySelector', { nodeId: root.nodeId, selector });
  const { fonts } = await cdp.send('CSS.getPlatformFontsForNode', { nodeId });
  return fonts.map((font) => (font.isCustomFont ? font.familyName : 'the system’s')).join();
}

test('home does not wait for the typeface, and takes it as soon as it comes', async ({ page }) => {
  const { asked, release } = await holdFonts(page);
  await page.goto('./');
  await expect(button(page, 'Play')).toBeVisible();
  expect(await drawnIn(page, '.play')).toBe('the system’s');
  // With any other value, words are invisible while their font is awaited.
  const displays = await page.evaluate(() => [...document.fonts].map(({ display }) => display));
  expect(new Set(displays)).toEqual(new Set(['swap']));
  release();
  await expect.poll(() => drawnIn(page, '.play')).toMatch(/^Nunito/);
  expect(asked.sort()).toEqual(['latin-600', 'latin-800']);
});

test('a first card does not wait for the typeface, whose coming moves nothing on the table', async ({
  page,
}) => {
  const { release } = await holdFonts(page);
  await raceFirstCard(page);
  const parts = page.locator('[data-card], [data-cell], [data-kumi], .seat, .tool, .action');
  async function measure() {
    const boxes = [];
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [568, 320],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      boxes.push(
        await parts.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON())),
      );
    }
    return boxes;
  }
  const before = await measure();
  expect(await drawnIn(page, '.tool span')).toBe('the system’s');
  release();
  await page.evaluate(() => document.fonts.ready.then(() => null));
  expect(await drawnIn(page, '.tool span')).toMatch(/^Nunito/);
  expect(await measure()).toEqual(before);
});
