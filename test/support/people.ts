import { expect, type Page } from '@playwright/test';
import { button } from './table.js';

export const profiles = (page: Page) => page.locator('[data-profile]');

/** On `#/players`. They become the present player. */
export async function addPlayer(page: Page, name: string) {
  await button(page, 'Add a player').click();
  await page.getByRole('textbox').fill(name);
  await closeByDone(page);
}

/** Waits for the dialog's entry to leave the history too. */
export async function closeByDone(page: Page) {
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.waitForFunction(() => !history.state.dialog, null, { polling: 20 });
}
