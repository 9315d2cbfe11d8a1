import { expect } from '@playwright/test';
import { button } from './table.js';

export const expectClock = (page, time) => expect(page.getByRole('timer')).toHaveText(time);
export const expectHeadline = (page, name) =>
  expect(page.getByRole('heading', { name })).toBeVisible();

export async function copied(page, name) {
  await button(page, name).click();
  await expect(button(page, name)).toBeHidden();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function reload(page) {
  await page.reload();
  await page.locator('[data-phase]').waitFor();
}
