import type { Page } from '@playwright/test';
import { expect } from './browser.js';
import { agree } from './room.js';
import { button } from './table.js';

export const WALL = { viewport: { width: 1280, height: 720 } };
export const codeOf = (page: Page) => page.url().split('/').at(-1);
export const faces = (page: Page) => page.locator('[data-seat]');

export async function showPrivately(page: Page, label: string) {
  await button(page, label).click();
  await expect(page.getByText('Turn the projector away first')).toBeVisible();
  await button(page, 'Show it').click();
}

/** With the host's view shown in the menu. Gives the link that the QR code holds. */
export async function linkToHostView(page: Page) {
  await button(page, 'Open on another device').click();
  await expect(button(page, 'Link to the host’s view')).toBeInViewport();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (window.name = text);
  });
  await button(page, 'Link to the host’s view').click();
  return page.evaluate(() => window.name);
}

export async function remove(hostView: Page, name: string) {
  await button(hostView, `Options for ${name}`).click();
  await agree(hostView, 'Remove');
}
