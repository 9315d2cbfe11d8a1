import { expect, test } from '../support/browser.js';
import { bytesToFirstCard } from '../support/transfer.js';

// Browsers ask for Brotli only on HTTPS and localhost, so a LAN gets gzip: the larger of the two.
for (const locale of ['en-GB', 'fr-FR', 'ja-JP']) {
  test.describe(() => {
    test.use({ locale, extraHTTPHeaders: { 'Accept-Encoding': 'gzip' } });

    test(`at most 60 kB before the first card, in ${locale}`, async ({ page }) => {
      const files = await bytesToFirstCard(page);
      const total = Object.values(files).reduce((a, b) => a + b);
      console.log(`${locale}: ${total} bytes of gzip and headers`);
      expect(total, JSON.stringify(files, null, 1)).toBeLessThanOrEqual(60_000);
    });
  });
}
