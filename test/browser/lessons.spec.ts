import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from '../support/browser.js';
import { pagesOf } from '../support/pdf-pages.js';
import { button, stopTime, turnOver } from '../support/table.js';

const link = (page, name) => page.getByRole('link', { name });

test('a lesson gives its worksheet and starts with no room, and privacy is accessible', async ({
  page,
}) => {
  await page.goto('./#/lessons');
  await link(page, /^Mystery/).click();
  await expect(page.getByText('Wrong colours')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Worksheet').click();
  const download = page.waitForEvent('download');
  await button(page, 'Download the PDF').click();
  const sheets = await pagesOf(await readFile(await (await download).path()));
  expect(sheets.map(({ text }) => text.includes('Lesson: Mystery'))).toEqual([true, true, true]);

  await page.goto('./#/privacy');
  await expect(page.getByText('What the encryption does not cover')).toBeVisible();
  await expectAccessible(page);

  await stopTime(page);
  await page.goto('./#/lessons/memory');
  await link(page, 'Dealer screen').click();
  await turnOver(page);
  const card = page.locator('[data-card]');
  await expect(card).toHaveAttribute('data-card', 'OMMO/Y..Y/C..C/C..C');
  await page.clock.runFor(8_100);
  await expect(card).toHaveCount(0);
  await button(page, /^Player 1:/).click();
  await expect(card).toBeVisible();

  await page.goto('./#/dealer/lesson/rings');
  await button(page, 'Go on with the match').click();
  await expect(button(page, /Lesson: Memory/)).toBeVisible();
  await expect(button(page, /^Player 1: 1/)).toBeVisible();
});
