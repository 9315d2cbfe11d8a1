import type { Page } from '@playwright/test';
import { expect, test } from '../support/browser.js';
import { build, button, expectCloth, passUntil, stopTime, winRound } from '../support/table.js';
import { fixture, fixturePath, serveReleaseData } from './release.js';

const [storage, games, links] = ['storage', 'games', 'links'].map((name) =>
  fixture(`${name}.json`),
);
const NAMES = ['Fish', '花子の旗', 'Card 3', 'Cœur', '<b>Bar', 'Sea'];

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, timezoneId: 'UTC' });

const seat = (page: Page, number: number) => page.locator(`[data-seat="${number}"]`).first();
const names = (page: Page) => page.locator('.own-card bdi');

/** Opens a link in the release's browser, a minute after it was put down. */
async function open(page: Page, link: string, url = './') {
  await page.addInitScript((saved) => {
    if (localStorage.length > 0) return;
    Object.assign(localStorage, saved.localStorage);
    Object.assign(sessionStorage, saved.sessionStorage);
  }, storage);
  if (url === './') await stopTime(page, new Date(Date.parse(storage.at) + 60_000).toISOString());
  await page.goto(url + link);
}

/** Finds the card and the cloth as they were left, and finishes the card. */
async function finish(page: Page, { link, card, cloth, rest }, at = page) {
  await open(page, link);
  const face = page.locator('[data-card]').first();
  await expect(face.or(button(page, 'Resume')).first()).toBeVisible();
  if (!(await face.isVisible())) await button(page, 'Resume').first().click();
  await passUntil(page, 'racing');
  await expect(face).toHaveAttribute('data-card', card);
  await expectCloth(at, cloth);
  await build(at, rest);
  await button(at, 'Kumi Kumi!').click();
}

async function expectTotal(page: Page, words: string, total: number) {
  await page.evaluate(() => (location.hash = '#/progress'));
  await expect(page.getByRole('main')).toContainText(new RegExp(`${words}\\s*${total}(?!\\d)`));
}

test.afterEach(async ({ page }) => {
  await expect(page.getByText(/can’t be read|newer version/)).toHaveCount(0);
});

for (const mode of ['practice', 'daily', 'sprint', 'ghost']) {
  test(`its unfinished ${mode} card is finished, and counted`, async ({ page }) => {
    await finish(page, games[mode]);
    await page.clock.runFor(3000);
    await expectTotal(page, 'Cards built', 9);
    await expectTotal(page, 'Daily streak', mode === 'daily' ? 3 : 2);
  });
}

for (const [mode, cards] of Object.entries({ bots: [2, 0], together: [1, 1], turns: [1, 1] })) {
  test(`its unfinished match is played on: ${mode}`, async ({ page }) => {
    await finish(page, games[mode], mode === 'together' ? page.locator('[data-player="1"]') : page);
    await page.clock.runFor(1000);
    for (const [i, count] of cards.entries()) {
      await expect(seat(page, i + 1)).toHaveAttribute('data-cards', String(count));
    }
  });
}

test('its dealer’s desk, preferences and choices are as they were', async ({ page }) => {
  await open(page, games.dealer.link);
  await expect(page.locator('[data-card]')).toHaveAttribute('data-card', games.dealer.card);
  await expect(seat(page, 2)).toContainText('Owls');
  await page.keyboard.press('2');
  await expect(seat(page, 2)).toHaveAttribute('data-cards', '2');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto('./#/print');
  await expect(page.getByRole('radio', { name: 'US Letter' })).toBeChecked();
  await page.goto('./#/setup');
  await expect(page.getByRole('radio', { name: 'Medium', exact: true }).first()).toBeChecked();
  await page.goto('./#/together');
  await expect(page.getByRole('textbox').nth(1)).toHaveValue('Ben');
  await expectTotal(page, 'Stars', 15);
});

test('its deck, bin, draft and half-typed import are in the workshop', async ({ page }) => {
  await open(page, games.deck.link);
  await expect(names(page)).toHaveText(NAMES);
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveText([...NAMES, 'Gone']);
  await page.goto(`./${games.draft.link}`);
  await expectCloth(page, games.draft.cloth);
  await build(page, games.draft.rest);
  await button(page, 'Save').click();
  await expect(names(page)).toHaveText(['Cod']);
  await page.goto('./#/workshop/import');
  await expect(page.getByRole('textbox')).toHaveValue('name: Half typed\n.GY.');
});

test('its browser takes its seat again in its server’s room', async ({ page }) => {
  const server = await serveReleaseData();
  try {
    await open(page, `#/room/${fixture('sqlite-rooms.json').withBot.code}`, server.url);
    await expect(page.locator('[data-you]')).toHaveAttribute('data-seat', '3');
    await expect(seat(page, 3)).toContainText('Mia');
    await expect(seat(page, 1)).toHaveAttribute('data-cards', '1');
  } finally {
    await server.stop();
  }
});

test('its progress file and links open in a new browser', async ({ page }) => {
  await stopTime(page, storage.at);
  await page.goto('./#/progress');
  await page.locator('[type=file]').setInputFiles(fixturePath('progress.json'));
  await expectTotal(page, 'Cards built', 8);
  await expectTotal(page, 'Stars', 15);
  await expectTotal(page, 'Daily streak', 2);
  await page.goto(`./${links.deck}`);
  await expect(names(page)).toHaveText(NAMES);

  for (const [link, time] of [
    [links.sprintGhost, /8\.0\ss/],
    [links.ghostAnswer, /30\.0\ss.*12\.0\ss/],
    [links.ghost, /9\.0\ss/],
  ]) {
    await page.goto(`./${link}`);
    await expect(page.getByText(time).first()).toBeVisible();
  }
  await button(page, 'Turn over the card').click();
  await passUntil(page, 'racing', 1000);
  await expect(page.locator('[data-card]')).toHaveAttribute('data-card', games.ghost.card);
  await winRound(page);
  await expect(page.getByRole('heading', { name: /You beat the ghost/ })).toBeVisible();
});
