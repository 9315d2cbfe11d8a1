import { readFile } from 'node:fs/promises';
import { choose, openFold } from '../support/choose.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { pagesOf } from '../support/pdf-pages.js';
import { seedSlot } from '../support/slot.js';
import { button, pageTitle } from '../support/table.js';

async function downloadPdf(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the PDF').click(),
  ]);
  return {
    name: file.suggestedFilename(),
    pages: await pagesOf(await readFile(await file.path())),
  };
}

function pdfRequests(page) {
  const names = [];
  page.on('request', (request) => names.push(/\/(pdf(-font-[a-z]+)?)-/.exec(request.url())?.[1]));
  return () => names.filter(Boolean).sort();
}

test('the page downloads the PDF that was chosen, and loads its code only then @journey', async ({
  page,
}) => {
  const requested = pdfRequests(page);
  const response = await page.goto('./#/print');
  expect(response.headers()['content-security-policy']).toContain("script-src 'self';");
  await openFold(page);
  await expect(page.getByRole('radio', { name: 'A4' })).toBeChecked();
  await expectAccessible(page);
  for (const name of ['Rules', 'Cloths', 'Worksheets', 'Answer key']) {
    await page.getByRole('checkbox', { name }).uncheck();
  }
  for (const name of ['US Letter', 'Français']) await page.getByRole('radio', { name }).check();
  await page.getByRole('switch', { name: 'Card backs' }).check();
  const packs = page.getByRole('spinbutton', { name: 'Packs' });
  await packs.fill('500');
  await packs.blur();
  await expect(packs).toHaveValue('99');
  await packs.fill('２７');
  await packs.press('ArrowUp');
  await expect(packs).toHaveValue('28');
  expect(requested()).toEqual([]);

  const { name, pages } = await downloadPdf(page);
  expect(name).toBe('kumi-classic.pdf');
  expect(requested()).toEqual(['pdf', 'pdf-font-latin']);
  expect(pages).toHaveLength(21);
  for (const { width, height } of pages) {
    expect([width.toFixed(1), height.toFixed(1)]).toEqual(['215.9', '279.4']);
  }
  expect(pages.map(({ text }) => text).join()).toContain('Poisson');
  expect(pages.at(-1).text).toContain('28');
  await expect(page.getByRole('term')).toHaveText(['Pages 1–14', 'Pages 15–21']);
  await expect(page.getByText('Theme cards, two-sided')).toBeInViewport();
  await expectAccessible(page);
});

test('a deck of your own is printed, with a word on what cannot be', async ({ page }) => {
  const fish = { pattern: '.GY./MVGY/..VM', level: 'easy' };
  const cards = [
    { id: 'a', name: 'さかな <b>', ...fish },
    { id: 'b', name: 'سمكة', ...fish },
    { id: 'c', name: 'Too small', pattern: 'M', level: null },
  ];
  await page.goto('./#/print/deck/pond');
  await expect(pageTitle(page)).toHaveText('This deck is not saved on this device.');
  await seedSlot(page, 'decks', ['pond']);
  await seedSlot(page, 'deck.pond', { id: 'pond', title: 'Class 2/B', set: 'classic', cards });
  await page.reload();
  await expect(page.getByText('1 card of this deck can’t be built')).toBeVisible();

  const { name, pages } = await downloadPdf(page);
  expect(name).toBe('kumi-Class 2-B.pdf');
  expect(pages[0].text).toMatch(/さかな ?<b>/);
  expect(pages[0].text).not.toContain('Too small');
  await expect(page.getByRole('listitem')).toContainText('The name of card 2 has characters');

  await choose(page, 'Fresh');
  await expect(page).toHaveURL(/#\/print$/);
  await expect(page.getByRole('listitem')).toHaveCount(0);
  for (const part of await page.getByRole('checkbox').all()) await part.uncheck();
  await expect(button(page, 'Choose at least one thing to print.')).toBeDisabled();
});

test('an answer key fetched after a reload fits the fresh cards, until others are made', async ({
  page,
}) => {
  const name = page.locator('.printing-deck b');
  await page.goto('./#/print');
  await seedSlot(page, 'print-choices', { parts: ['answers'] });
  await page.reload();
  await choose(page, 'Easy', 'Fresh');
  await expect(button(page, 'Make other cards')).toBeVisible();
  const first = await name.innerText();
  await page.reload();
  await expect(name).toHaveText(first);
  for (const { text } of (await downloadPdf(page)).pages) expect(text).toContain(first.slice(-9));

  await button(page, 'Make other cards').click();
  await expectAccessible(page);
  await button(page, 'Replace them').click();
  await expect(name).not.toHaveText(first);
  await expect(page.getByText('Your PDF is')).toHaveCount(0);
});

test('offline it says that printing needs a connection, and works once there is one', async ({
  page,
  context,
}) => {
  await page.goto('./#/print');
  for (const name of ['Theme cards', 'Worksheets', 'Answer key']) {
    await page.getByRole('checkbox', { name }).uncheck();
  }
  await context.setOffline(true);
  await expect(page.getByText('Printing needs a connection')).toHaveCount(1);
  await button(page, 'Download the PDF').click();
  await expect(page.getByText('Printing needs a connection').nth(1)).toBeInViewport();
  await expectAccessible(page);

  await expect(button(page, 'Try again')).toBeDisabled();
  await context.setOffline(false);
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  await downloadPdf(page);
  await expect(page.getByRole('definition')).toHaveText(['Rules', 'Cloths', /^Kumi/]);
});

test.describe('in a language that the PDF has no font for', () => {
  test.use({ locale: 'ar' });

  test('the form says so outside its fold, and prints in the next of the browser’s list', async ({
    page,
  }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'languages', { value: ['ar', 'ko', 'uk-UA', 'en'] }),
    );
    const requested = pdfRequests(page);
    await page.goto('./#/print/lesson/rings');
    const field = page.locator('.printing-language');
    await expect(field.getByText('한국어')).toBeInViewport();
    await expect(field.getByRole('radio')).toHaveCount(7);
    await expect(field.getByRole('radio', { name: 'Українська' })).toBeChecked();
    await expect(page.locator('.printing-deck b')).toHaveText(/^Урок/);
    await expectAccessible(page);

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.locator('.submit').click(),
    ]);
    for (const { text } of await pagesOf(await readFile(await file.path()))) {
      expect(text).toContain('Урок');
      expect(text).not.toContain('?');
    }
    expect(requested()).toEqual(['pdf', 'pdf-font-cyrillic', 'pdf-font-latin']);
  });
});
