import type { Page } from '@playwright/test';
import { seededRandom } from '../../src/cards/random.js';

/** Stores a value in an open page as `slot(name, 1).write(value)` would. */
export async function seedSlot(page: Page, name: string, value: unknown) {
  const json = JSON.stringify(value);
  const text = `1 ${seededRandom(json)() * 2 ** 32} ${json}`;
  await page.evaluate(([key, item]) => localStorage.setItem(key, item), [`kumi.${name}`, text]);
}
