import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../../scripts/chromium.js';

const SLOWDOWN = 4;
export const PHONE = { width: 360, height: 640 };
export const TABLET = { width: 1180, height: 820 };

export interface Device {
  readonly browser: Browser;
  readonly page: Page;
  readonly cdp: CDPSession;
}

export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [...QUIET_FLAGS, '--disable-gpu'],
  });
}

/** Runs a measurement on a new touch device, with an empty cache and a slowed processor. */
export async function onDevice<T>(
  browser: Browser,
  baseURL: string,
  measure: (device: Device) => Promise<T>,
  { viewport = PHONE, slowdown = SLOWDOWN } = {},
): Promise<T> {
  const touch = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
  const context = await browser.newContext({
    baseURL,
    viewport,
    serviceWorkers: 'block',
    ...touch,
  });
  try {
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    return await measure({ browser, page, cdp });
  } finally {
    await context.close();
  }
}
