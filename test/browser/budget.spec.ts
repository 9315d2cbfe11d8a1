import { expect, test } from '../support/browser.js';
import { build, expectCloth, passUntil, stopTime } from '../support/table.js';

const BUDGET = 60_000;

// Browsers ask for Brotli only on HTTPS and localhost, so a LAN gets gzip: the larger of the two.
for (const [locale, encoding] of [['en-GB', 'br'], ['en-GB', 'gzip'], ['fr-FR', 'gzip'], ['ja-JP', 'gzip']]) {
  test.describe(() => {
    test.use({ locale, extraHTTPHeaders: { 'Accept-Encoding': encoding } });

    test(`at most 60 kB, headers included, before the first card: ${locale}, ${encoding}`, async ({ page }) => {
      const cdp = await page.context().newCDPSession(page);
      const files = new Map();
      cdp.on('Network.responseReceived', ({ requestId, response }) => files.set(requestId, { url: response.url }));
      cdp.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
        files.get(requestId).bytes = encodedDataLength;
      });
      await cdp.send('Network.enable');

      await stopTime(page);
      await page.goto('./');
      await page.locator('.play').click();
      await page.locator('.action.turn').click();
      await passUntil(page, 'racing', 1000);
      await build(page, 'M:a1-b1');
      await expectCloth(page, 'M:a1-b1');

      const total = [...files.values()].reduce((sum, { bytes }) => sum + bytes, 0);
      console.log(`${locale}, ${encoding}: ${total} bytes in ${files.size} requests`);
      expect(total, JSON.stringify([...files.values()], null, 1)).toBeLessThanOrEqual(BUDGET);
    });
  });
}
