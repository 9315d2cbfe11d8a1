import { readFile, writeFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from '../support/browser.js';
import { button, passUntil, stopTime, turnOver, winRound } from '../support/table.js';
import { sampleFile } from '../support/progress.js';

const total = (page, name) => page.locator('.totals > div', { hasText: name }).locator('strong');
const stored = (page) => page.evaluate(() => localStorage.getItem('kumi.progress'));

async function importFile(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import').click(),
  ]);
  await chooser.setFiles({ name: 'p.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function winCard(page, time = 0) {
  await passUntil(page, 'turning');
  await turnOver(page);
  await page.clock.runFor(time);
  await winRound(page);
  await expect(page.getByRole('heading', { name: 'You take the card!' })).toBeVisible();
}

/** Without loading the page again, so that what is only in memory stays. */
async function showProgress(page) {
  await page.evaluate(() => (location.hash = '#/progress'));
}

test('progress is exported and imported whole, and a bad file changes nothing', async ({
  page,
}) => {
  await page.goto('./#/progress');
  await expect(page.getByRole('link', { name: 'Play' })).toBeVisible();
  await expect(button(page, 'Export')).toBeDisabled();
  await expectAccessible(page);

  const file = sampleFile();
  await importFile(page, file);
  await expect(page.getByText('Imported!')).toBeInViewport();
  await expect(total(page, 'Right calls')).toHaveText('80%');
  await expect(page.getByRole('row', { name: 'Easy' })).toHaveText('Easy20.0 s26.0 s');
  await expect(page.getByText('You’re getting faster: from 56.0 s to 26.0 s!')).toBeVisible();
  await expect(page.getByRole('img', { name: 'the last 20 cards' })).toBeVisible();
  await page.getByText('See the times as a list').click();
  await expectAccessible(page);

  const before = await stored(page);
  for (const [text, message] of [
    [file.slice(0, 500), 'damaged or cut off'],
    [file.replace('"format":3', '"format":4'), 'newer version'],
    ['name: Fish', 'not a progress file'],
    [file, 'Everything in that file'],
  ]) {
    await importFile(page, text);
    await expect(page.getByText(message)).toBeVisible();
    expect(await stored(page)).toBe(before);
  }
  const large = test.info().outputPath('large.json');
  await writeFile(large, file.padEnd(50_000_001));
  await page.locator('input[type=file]').setInputFiles(large);
  await expect(page.getByText('too large')).toBeVisible();
  expect(await stored(page)).toBe(before);

  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(saved.suggestedFilename()).toMatch(/^kumi-progress-\d{4}-\d\d-\d\d\.json$/);
  const player = { name: '', look: null, preferences: {}, handicap: {}, laps: [] };
  expect(JSON.parse(await readFile(await saved.path(), 'utf8'))).toEqual({
    ...JSON.parse(file),
    checksum: expect.any(Number),
    player,
  });
});

test('two open tabs do not overwrite each other', async ({ page, context }) => {
  await stopTime(page);
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('./#/progress');
  await importFile(other, sampleFile());
  await expect(total(page, 'Cards built')).toHaveText('20');

  for (const tab of [page, other]) await tab.goto('./#/play');
  // Both tabs may deal the same card, and two rounds with one card and one time count as one.
  for (const [i, tab] of [other, page, other].entries()) await winCard(tab, 100 * (i + 1));
  await showProgress(page);
  await expect(total(page, 'Cards built')).toHaveText('23');
});

test('with full storage the game plays, says so, and can still export', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/progress');
  await importFile(page, sampleFile());
  await expect(total(page, 'Cards built')).toHaveText('20');
  const before = await stored(page);
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: half as much may fit.
      }
    }
  });
  await page.goto('./#/play');
  await expect(page.getByText('storage is full')).toBeVisible();
  await winCard(page);
  await showProgress(page);
  await expect(total(page, 'Cards built')).toHaveText('21');
  expect(await stored(page)).toBe(before);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(JSON.parse(await readFile(await saved.path(), 'utf8')).progress.timings).toHaveLength(21);
});

test('with blocked storage the game plays, and says so', async ({ page }) => {
  await stopTime(page);
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await page.goto('./#/play');
  await expect(page.getByText('won’t let the game save')).toBeVisible();
  await winCard(page);
  await showProgress(page);
  await expect(total(page, 'Rounds won')).toHaveText('1');
  await importFile(page, sampleFile());
  await expect(page.getByText('could not save it')).toBeVisible();
});

test('with damaged storage the game plays, says so, and keeps what it could not read', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/progress');
  await importFile(page, sampleFile());
  await expect(total(page, 'Cards built')).toHaveText('20');
  const damaged = (await stored(page)).slice(0, -40);
  await page.evaluate((text) => localStorage.setItem('kumi.progress', text), damaged);

  await page.goto('./#/play');
  await winCard(page);
  await expect(page.getByText('can’t be read')).toBeVisible();
  await showProgress(page);
  await expect(total(page, 'Cards built')).toHaveText('1');
  expect(await stored(page)).toBe(damaged);

  await button(page, 'Start afresh').click();
  await page.reload();
  await expect(total(page, 'Cards built')).toHaveText('1');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});
