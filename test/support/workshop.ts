import type { Page } from '@playwright/test';
import { expect } from './browser.js';
import { button, pageTitle } from './table.js';

export const PETS =
  'title: Pets\n\nname: Fish\n.GY.\nMVGY\n..VM\n\nname: <b>虹</b>\nMMMM\nCCCC\nYYYY\n';

export const names = (page: Page) => page.locator('.own-card bdi');
export const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });

export async function paste(page: Page, text: string) {
  await page.goto('./#/workshop/import');
  await page.getByRole('textbox').fill(text);
  await button(page, 'Read the cards').click();
}

export async function importPets(page: Page) {
  await paste(page, PETS);
  await button(page, 'Add to my decks').click();
  await expect(pageTitle(page)).toHaveText('Pets');
}

export const openCard = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
