import type { Page } from '@playwright/test';

/** The bytes on the wire for each file, headers included, from a cold start to the first card. */
export async function bytesToFirstCard(page: Page): Promise<Record<string, number>> {
  const cdp = await page.context().newCDPSession(page);
  const names = new Map<string, string>();
  const bytes: Record<string, number> = {};
  cdp.on('Network.responseReceived', ({ requestId, response }) => {
    names.set(requestId, `${requestId} ${response.url}`);
  });
  cdp.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    bytes[names.get(requestId) ?? requestId] = encodedDataLength;
  });
  await cdp.send('Network.enable');
  await page.goto('./');
  await page.locator('.play').click();
  await page.locator('.action.turn').click();
  await page.locator('[data-card]').waitFor();
  return bytes;
}
