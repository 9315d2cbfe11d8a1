import type { Device } from './rig.js';

/** Milliseconds from asking for the page to the first frame after Play is there, on a slow line. */
export async function timeToHome({ page, cdp }: Device): Promise<number> {
  const throughput = 1_600_000 / 8;
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.play')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => console.log(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const usable = page.waitForEvent('console', (message) => Number(message.text()) > 0);
  await page.goto('./', { waitUntil: 'commit' });
  return Number((await usable).text());
}
