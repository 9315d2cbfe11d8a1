import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { parsePattern } from '../../src/rules/pattern.js';
import { formatDeckLink } from '../../src/web/data/decks/link.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { button, pageTitle, readCard, stopTime, trayKumi, turnOver } from '../support/table.js';
import { watchTexts } from '../support/watch.js';
import { PETS, names, paste, importPets, openCard } from '../support/workshop.js';

async function chooseFile(page: Page, name: string, buffer: Buffer) {
  await page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

test('an import lists every fault, and takes a deck only whole', async ({ page }) => {
  await paste(page, `${PETS}\nname: Typo\nMMXM\n\nname: Sea\nCCVGC\n`);
  await expect(page.locator('.deck-faults button')).toHaveText([
    /^Line 14, card 3 \(Typo\): "X" is not a colour/,
    /^Line 16, card 4 \(Sea\): This card cannot be built. 5 cells contain cyan/,
  ]);
  await expect(button(page, 'Add to my decks')).toHaveCount(0);
  await expectAccessible(page);
  await openCard(page, 'Line 14');
  await page.keyboard.type('VVGGOO');
  await expect(page.locator('.deck-faults li'), 'the list stays').toHaveCount(2);
  await expect(page.getByText('The text has changed')).toBeVisible();
  await page.reload();
  await button(page, 'Read the cards').click();
  await expect(page.getByText('1 card can’t be built')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add to my decks').click();
  await expect(button(page, 'New card')).toBeVisible();
  await expect(names(page)).toHaveText(['Fish', '<b>虹</b>', 'Typo', 'Sea']);
  await button(page, 'Play').click();
  await expect(page.getByRole('dialog')).toContainText('1 card that can’t be built is left out');
});

test('a file with a byte-order mark and CRLF is exported as the same deck', async ({ page }) => {
  await page.goto('./#/workshop/import');
  await chooseFile(
    page,
    'pets.txt',
    Buffer.from(`\ufeff${PETS.trim().replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  await button(page, 'Add to my decks').click();
  await button(page, 'Share').click();
  await expectAccessible(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  expect(file.suggestedFilename()).toBe('Pets.txt');
  expect(await readFile(await file.path(), 'utf8')).toBe(
    `\ufeffformat: 1\n${PETS.replace('\n', '\nset: classic\n')}`,
  );
});

test('an edited export updates its deck, which can be undone, or is kept beside it', async ({
  page,
}) => {
  await importPets(page);
  const edited = PETS.replace('Fish', 'Cod');
  await paste(page, edited);
  await button(page, 'Add to my decks').click();
  await expect(page.getByRole('dialog')).toContainText(/takes out 1 card: “.Fish.”/);
  await expectAccessible(page);
  await button(page, 'Update my deck').click();
  await expect(button(page, 'New card')).toBeVisible();
  await expect(names(page)).toHaveText(['Cod', '<b>虹</b>']);
  await expect(button(page, 'Close, and keep the update')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveText(['Fish', '<b>虹</b>']);
  await paste(page, edited);
  await button(page, 'Add to my decks').click();
  await button(page, 'Keep both').click();
  await expect(pageTitle(page)).toHaveText('Pets (2)');
});

test('a huge file shows that it is being read, and a larger one is refused', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/reader.worker*', (route) => held.then(() => route.continue()));
  await page.goto('./#/workshop/import');
  await chooseFile(page, 'Many.csv', Buffer.from('MMMM\nCCCC\nYYYY\n\n'.repeat(10_000)));
  await expect(page.getByRole('progressbar', { name: 'Reading the cards…' })).toBeVisible();
  release();
  await button(page, 'Add to my decks').click();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too big for a link');
  await page.reload();
  await expect(page.getByText('10,000 cards')).toBeVisible();
  await page.goto('./#/workshop/import');
  await chooseFile(page, 'film.mov', Buffer.alloc(3_000_000));
  await expect(page.getByText('The file is larger than 2 MB.')).toBeVisible();
});

test('J10: a shared deck opens elsewhere, and is filled up for a match', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await importPets(page);
  await button(page, 'Share').click();
  const labels = await watchTexts(page, 'button');
  await button(page, 'Share a link').click();
  await expect.poll(labels).toContain('Copied!');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(button(page, 'Add to my decks')).toBeVisible();
  await expect(names(page)).toHaveText(['Fish', '<b>虹</b>']);
  await expectAccessible(page);
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(link);
    await button(page, 'Add to my decks').click();
    await expect(button(page, 'New card')).toBeVisible();
  }
  await button(page, 'Play').click();
  await expect(page.getByRole('dialog')).toContainText('needs 5 cards, and the deck has 2');
  await expectAccessible(page);
  await page.getByRole('radio', { name: '3' }).check();
  await button(page, 'Fill up with 7 built-in cards').click();
  await expect(page.locator('[data-seat]')).toHaveCount(4);
  await page.goto('./#/workshop');
  await expect(page.locator('.deck-list li')).toHaveText([/Pets2 cards/]);
});

test('a match against bots deals the cards of a two-tone link', async ({ page }) => {
  const cards = Array(5).fill({ name: null, pattern: parsePattern('MMCCYY/MCCYMY') });
  await stopTime(page);
  await page.goto(`./#/deck/${formatDeckLink({ title: null, set: 'two-tone', cards })}`);
  await button(page, 'Play').click();
  await button(page, 'Play against bots').click();
  await turnOver(page);
  expect(await readCard(page)).toBe('MMCCYY/MCCYMY');
  await expect(trayKumi(page, 'MC')).toBeVisible();
});

test('a cut, altered, newer or oversized link says so, and leads home', async ({ page }) => {
  const cards = [{ name: 'Fish', pattern: parsePattern('.GY./MVGY/..VM') }];
  const link = formatDeckLink({ title: null, set: 'classic', cards });
  for (const [path, message] of [
    [link, 'Fish'],
    [link.slice(0, -3), 'cut short or changed'],
    [`2${link.slice(1)}`, 'newer version'],
    [link.replace('MVGY', 'MVGM'), 'cut short or changed'],
    [link.repeat(1000), 'too big to open'],
  ]) {
    await page.goto(`./#/deck/${path}`);
    await expect(pageTitle(page)).toContainText(message);
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(button(page, 'Play')).toBeVisible();
});
