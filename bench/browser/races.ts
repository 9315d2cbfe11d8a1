import type { Locator, Page } from '@playwright/test';

/** Starts a race on a new page, and gives each player's part of the screen. */
export type OpenRace = (page: Page) => Promise<Locator[]>;

function turnOver(page: Page): Promise<void> {
  return page.getByRole('button', { name: 'Turn over the card' }).first().tap();
}

export const openMatch: OpenRace = async (page) => {
  await page.goto('./#/play');
  await turnOver(page);
  return [page.locator('main')];
};

export const openPractice: OpenRace = async (page) => {
  await page.goto('./#/practice/classic/18');
  await page.locator('[data-tray]').waitFor();
  return [page.locator('main')];
};

export const openFour: OpenRace = async (page) => {
  await page.goto('./#/together');
  for (let more = 0; more < 2; more++) await page.locator('.vacant').click();
  await page.locator('.submit').click();
  await turnOver(page);
  return [1, 2, 3, 4].map((seat) => page.locator(`[data-player="${seat}"]`));
};
