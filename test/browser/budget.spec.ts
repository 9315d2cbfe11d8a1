import { LANGUAGES } from '../../src/text/language.js';
import { choose } from '../support/choose.js';
import { expect, test } from '../support/browser.js';
import { button, passUntil, stopTime, winRound } from '../support/table.js';
import { bytesToFirstCard } from '../support/transfer.js';

// Browsers ask for Brotli only on HTTPS and localhost, so a LAN gets gzip: the larger of the two.
for (const locale of LANGUAGES) {
  test.describe(() => {
    test.use({ locale, extraHTTPHeaders: { 'Accept-Encoding': 'gzip' } });

    test(`at most 100 kB, fonts apart, before the first card, in ${locale}`, async ({ page }) => {
      const files = await bytesToFirstCard(page);
      const total = Object.entries(files)
        .filter(([name]) => !name.endsWith('.woff2'))
        .reduce((sum, [, bytes]) => sum + bytes, 0);
      console.log(`${locale}: ${total} bytes of gzip and headers`);
      const preload = page.locator('link[rel=modulepreload][href*="/locales/"]');
      await expect(preload).toHaveAttribute('href', new RegExp(`/locales/${locale}/core-`));
      const catalogues = Object.keys(files).filter((file) => file.includes('/locales/'));
      expect(catalogues).toEqual([expect.stringContaining(`/locales/${locale}/core-`)]);
      expect(total, JSON.stringify(files, null, 1)).toBeLessThanOrEqual(100_000);
    });
  });
}

test('what has loaded by the first card is enough to finish a match and record it', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Play').click();
  await button(page, 'Turn over the card').click();
  // Cut before the card is up, so that nothing which the budget leaves uncounted can arrive.
  await page.route('**/*', (route) => route.abort());
  await passUntil(page, 'racing', 1000);
  await button(page, 'Menu').click();
  await expect(button(page, 'Give up')).toBeVisible();
  await button(page, 'Close').click();
  for (let won = 1; won < 3; won++) {
    await winRound(page);
    await passUntil(page, 'turning');
    await button(page, 'Turn over the card').click();
    await passUntil(page, 'racing', 1000);
  }
  await winRound(page);
  await passUntil(page, 'over');
  await expect(button(page, 'Rematch')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'You win the match!' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.unrouteAll();
  await page.goto('./#/progress');
  await expect(page.getByRole('main')).toContainText(/Cards built\s*3(?!\d)/);
});

test('a Memory card can be looked at again with no network', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/setup');
  await choose(page, 'Memory');
  await button(page, 'Play').click();
  await button(page, 'Turn over the card').click();
  await page.route('**/*', (route) => route.abort());
  await passUntil(page, 'racing', 1000);
  await page.clock.runFor(8500);
  await expect(page.getByText('Hold to look')).toBeVisible();
});
