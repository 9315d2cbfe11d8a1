import { expect, type Page } from '@playwright/test';

/** The bytes on the wire for each file, headers included, from a cold start to the first card. */
export async function bytesToFirstCard(page: Page): Promise<Record<string, number>> {
  const cdp = await page.context().newCDPSession(page);
  const names = new Map<string, string>();
  const bytes = new Map<string, number>();
  const askedAt = new Map<string, number>();
  cdp.on('Network.requestWillBeSent', ({ requestId, wallTime }) => {
    askedAt.set(requestId, wallTime * 1000);
  });
  cdp.on('Network.responseReceived', ({ requestId, response }) => {
    names.set(requestId, `${requestId} ${response.url}`);
  });
  cdp.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    bytes.set(requestId, encodedDataLength);
  });
  await cdp.send('Network.enable');
  await page.goto('./');
  const shown = page.evaluate(
    () =>
      new Promise<number>((done) => {
        const look = (): unknown => document.querySelector('[data-card]') && done(Date.now());
        new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
      }),
  );
  await page.locator('.play').click();
  await page.locator('.action.turn').click();
  // What the card asks for once it is up, such as its subject's picture, comes after it.
  const shownAt = await shown;
  const before = [...askedAt].flatMap(([id, at]) => (at < shownAt ? [id] : []));
  // A file that was asked for in time counts, however late it arrives.
  await expect.poll(() => before.filter((id) => !bytes.has(id))).toEqual([]);
  return Object.fromEntries(before.map((id) => [names.get(id) ?? id, bytes.get(id) ?? 0]));
}
