import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/browser.js';
import { build, button, expectCloth, passUntil, stopTime, winRound } from '../support/table.js';
import { fixture, fixturePath, RELEASES, serveReleaseData } from './release.js';

/** What each release's progress page showed. */
const TOTALS = { '03361cf': { built: 8, stars: 15 }, '6d82fa2': { built: 13, stars: 24 } };
const SOLO_MODES = ['practice', 'daily', 'pastDaily', 'sprint', 'ghost', 'journey'];
const NAMES = ['Fish', '花子の旗', 'Card 3', 'Cœur', '<b>Bar', 'Sea'];

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, timezoneId: 'UTC' });

const seat = (page: Page, number: number) => page.locator(`[data-seat="${number}"]`).first();
const names = (page: Page) => page.locator('.own-card bdi');

/** Opens a link in a release's browser, a minute after it was put down. */
async function open(page: Page, release: string, link: string, url = './') {
  const storage = fixture(`${release}/storage.json`);
  await page.addInitScript((saved) => {
    if (localStorage.length > 0) return;
    Object.assign(localStorage, saved.localStorage);
    Object.assign(sessionStorage, saved.sessionStorage);
    // The page's own request to open a database waits behind this one.
    for (const { name, version, stores } of saved.indexedDB ?? []) {
      const request = indexedDB.open(name, version);
      request.onsuccess = () => request.result.close();
      request.onupgradeneeded = () => {
        for (const { name, keyPath, values } of stores) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const value of values) store.put(value);
        }
      };
    }
  }, storage);
  if (url === './') await stopTime(page, new Date(Date.parse(storage.at) + 60_000).toISOString());
  await page.goto(url + link);
}

/** Finds the card and the cloth as they were left, and finishes the card. */
async function finish(page: Page, release: string, { link, card, cloth, rest }, at = page) {
  await open(page, release, link);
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

for (const release of RELEASES) test.describe(`release ${release}`, () => testRelease(release));

/** What every release had. */
function testRelease(release: string) {
  const [games, links] = ['games', 'links'].map((name) => fixture(`${release}/${name}.json`));
  const { built, stars } = TOTALS[release];

  for (const mode of SOLO_MODES.filter((mode) => mode in games)) {
    test(`its unfinished ${mode} card is finished, and counted`, async ({ page }) => {
      await finish(page, release, games[mode]);
      await page.clock.runFor(3000);
      await expectTotal(page, 'Cards built', built + 1);
      await expectTotal(page, 'Daily streak', mode === 'daily' ? 3 : 2);
    });
  }

  for (const [mode, cards] of Object.entries({ bots: [2, 0], together: [1, 1], turns: [1, 1] })) {
    test(`its unfinished match is played on: ${mode}`, async ({ page }) => {
      await finish(
        page,
        release,
        games[mode],
        mode === 'together' ? page.locator('[data-player="1"]') : page,
      );
      await page.clock.runFor(1000);
      for (const [i, count] of cards.entries()) {
        await expect(seat(page, i + 1)).toHaveAttribute('data-cards', String(count));
      }
    });
  }

  test('its dealer’s screen, preferences and choices are as they were', async ({ page }) => {
    await open(page, release, games.dealer.link);
    await expect(page.locator('[data-card]')).toHaveAttribute('data-card', games.dealer.card);
    await expect(seat(page, 2)).toContainText('Owls');
    await page.keyboard.press('2');
    await expect(seat(page, 2)).toHaveAttribute('data-cards', '2');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await page.goto('./#/print');
    await expect(page.locator('.more-fold > summary')).toContainText('US Letter');
    await page.goto('./#/setup');
    await expect(page.getByRole('radio', { name: 'Medium', exact: true }).first()).toBeChecked();
    await page.goto('./#/together');
    await expect(page.getByRole('listitem').nth(1)).toContainText('Ben');
    await expectTotal(page, 'Stars', stars);
  });

  test('its deck, bin, draft and half-typed import are in the workshop', async ({ page }) => {
    await open(page, release, games.deck.link);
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
    const server = await serveReleaseData(release);
    try {
      await open(
        page,
        release,
        `#/room/${fixture(`${release}/sqlite-rooms.json`).withBot.code}`,
        server.url,
      );
      await expect(page.locator('[data-you]')).toHaveAttribute('data-seat', '3');
      await expect(seat(page, 3)).toContainText('Mia');
      await expect(seat(page, 1)).toHaveAttribute('data-cards', '1');
    } finally {
      await server.stop();
    }
  });

  test('its progress file and links open in a new browser', async ({ page }) => {
    await stopTime(page, fixture(`${release}/storage.json`).at);
    await page.goto('./#/progress');
    await page.locator('[type=file]').setInputFiles(fixturePath(`${release}/progress.json`));
    await expectTotal(page, 'Cards built', built);
    await expectTotal(page, 'Stars', stars);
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
    await expect(page.getByRole('heading', { name: /You beat (the ghost|.*Zoé)/ })).toBeVisible();
  });
}

test.describe('release 6d82fa2', () => {
  const release = '6d82fa2';
  const [games, links] = ['games', 'links'].map((name) => fixture(`${release}/${name}.json`));

  test('its party report is listed, shown, replayed and exported as it was', async ({ page }) => {
    await open(page, release, '#/reports');
    await page.getByRole('link', { name: '4 players, 2 cards' }).click();
    const { points } = fixture(`${release}/sqlite-rooms.json`).party;
    for (const [i, name] of ['Zoë', '花子', '=1+1', 'Sand Octopus'].entries()) {
      await expect(page.getByRole('row').filter({ hasText: name })).toContainText(`${points[i]}`);
    }
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download CSV').click(),
    ]);
    // That release gave teams by their numbers.
    const csv = games.report.csv.replaceAll(',1\r', ',Suns\r').replaceAll(',2\r', ',Moons\r');
    expect(await readFile(await file.path(), 'utf8')).toBe(csv);
    await page
      .getByRole('button', { name: /^Replay: .?Zoë/ })
      .first()
      .click();
    await page.getByRole('slider').press('End');
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Built');
  });

  test('its progress file brings the journey and the deck', async ({ page }) => {
    await stopTime(page);
    await page.goto('./#/progress');
    await page.locator('[type=file]').setInputFiles(fixturePath(`${release}/progress.json`));
    await expectTotal(page, 'Cards built', TOTALS[release].built);
    await page.goto('./#/journey');
    await expect(page.getByRole('img', { name: '12 of 240 stars' })).toBeVisible();
    await expect(button(page, 'Chains, card 1 of 8')).toBeVisible();
    await page.goto('./#/workshop');
    await page.getByRole('link', { name: 'Été' }).click();
    await expect(names(page)).toHaveText(NAMES);
  });

  test('its signed ghost on a Mystery card is raced', async ({ page }) => {
    await stopTime(page);
    await page.goto(`./${links.mysteryGhost}`);
    await expect(seat(page, 2)).toContainText('🦉<b>Zoé');
    await button(page, 'Turn over the card').click();
    await passUntil(page, 'racing', 1000);
    await expect(page.locator('[data-card]')).toHaveAttribute('data-card', games.mystery.card);
    await page.clock.runFor(5000);
    await build(page, games.mystery.rest);
    await button(page, 'Kumi Kumi!').click();
    await expect(page.getByRole('heading', { name: /You beat .*Zoé.* by 16\.0\ss/ })).toBeVisible();
  });
});
