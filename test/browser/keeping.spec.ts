import { readFile } from 'node:fs/promises';
import { expect, expectAccessible } from '../support/browser.js';
import { startRace } from '../support/room.js';
import { test } from '../support/staged.js';
import { button } from '../support/table.js';

const FISH = '.GY.\nMVGY\n..VM\n';
const IPHONE =
  'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Safari/604.1';

const names = (page) => page.locator('.own-card bdi');

async function choose(page, bytes: string) {
  await page.goto('./#/workshop/import');
  const buffer = Buffer.from(bytes, 'latin1');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'Sea.txt', mimeType: 'text/plain', buffer });
}

async function addDeck(page, bytes: string) {
  await choose(page, bytes);
  await button(page, 'Add to my decks').click();
  await expect(button(page, 'New card')).toBeVisible();
  return page.url().split('/').at(-1);
}

async function speakFrench(page) {
  await page.goto('./');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Français' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
}

test('a file that is not Unicode is read as its reader says, and a fault points at its cell', async ({
  page,
}) => {
  await choose(page, `name: \x8b\x9b\n${FISH}\nMMMMC\nYYYY.\nCCC..\n`);
  await expect(page.getByRole('heading', { name: 'Which of these reads right?' })).toBeFocused();
  await expect(button(page, 'Add to my decks')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, '‹› Windows-1252').click();
  await page.getByText('Do the names look wrong?').click();
  await button(page, '魚 Shift JIS').click();
  await expect(page.locator('.own-cards bdi')).toHaveText(['魚', 'Card 2']);
  await expect(page.getByRole('textbox')).toHaveValue(/^name: 魚/);
  await expect(page.locator('.deck-faults li')).toContainText('Cell e1 needs cyan');
  await expect(page.locator('.deck-faults svg text')).toHaveText('e1');
  await expectAccessible(page);
});

test('own cards keep their names and numbers in another language', async ({ page }) => {
  const id = await addDeck(page, `CCVGC\n\nname: Fish\n${FISH}\nMMMM\nCCCC\nYYYY\n`);
  await speakFrench(page);
  await page.goto(`./#/practice/deck/${id}`);
  await expect(page.getByRole('link', { name: /^Carte 3/ })).toBeVisible();
  await page.getByRole('link', { name: /^Fish/ }).click();
  await expect(page.locator('[data-card]')).toContainText('Fish');
});

test('a guest in French sees the host’s own name for a card', async ({ page, phone, skip }) => {
  const id = await addDeck(page, `name: Fish\n${FISH}\n`.repeat(9));
  await page.goto(`./#/room/deck/${id}`);
  await expect(page.locator('[data-phase=lobby]')).toBeVisible();
  const guest = await phone({ locale: 'fr-FR' });
  await guest.goto(page.url());
  await expect(guest.locator('[data-you]')).toBeVisible();
  await startRace(page, skip);
  await expect(guest.locator('[data-card]')).toContainText('Fish');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: IPHONE });

  test('the risk of erasure is told, and the progress file brings decks back', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => (window.askedToPersist = true);
    });
    await addDeck(page, `name: Fish\n${FISH}`);
    expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
    await expect(page.getByText(/may erase your decks/)).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Save a copy' }).click();
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export').click(),
    ]);
    const buffer = await readFile(await file.path());
    await page.evaluate(() => localStorage.clear());
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer });
    await expect(page.getByText('Imported!')).toBeVisible();
    await page.goto('./#/workshop');
    await page.getByRole('link', { name: /^Sea/ }).click();
    await expect(names(page)).toHaveText(['Fish']);
  });

  test('the installed game saves by the share sheet, with a fresh tap if it needs one', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.shared = [];
      const share = async ({ files }) => {
        if (window.shared.push(files[0].name) === 1) throw new DOMException('', 'NotAllowedError');
      };
      Object.assign(navigator, { standalone: true, canShare: () => true, share });
    });
    await addDeck(page, FISH);
    await expect(page.getByText(/may erase/)).toHaveCount(0);
    await page.goto('./#/progress');
    await button(page, 'Export').click();
    await expect(button(page, 'Save it')).toBeInViewport();
    await button(page, 'Save it').click();
    await expect(page.getByText(/Your file is ready|in your downloads/)).toHaveCount(0);
    const name = expect.stringMatching(/^kumi-progress-/);
    expect(await page.evaluate(() => window.shared)).toEqual([name, name]);
  });
});
