import { readFile } from 'node:fs/promises';
import { lessonCards } from '../../src/cards/lessons.js';
import { expectAccessible } from '../support/axe.js';
import { expect } from '../support/browser.js';
import { askClass, makeClass, sendSlips, sendTry, setHomework } from '../support/class.js';
import { test } from '../support/staged.js';
import { button } from '../support/table.js';

test('K7: a need leads to five new cards, set once, and to a sheet about one child', async ({
  page,
  stage,
}) => {
  const made = await makeClass(stage.url, ['Sam', '=Ada', 'Sam']);
  const topic = { kind: 'lesson', idea: 'mirrors' } as const;
  const { set, cards } = await lessonCards('mirrors');
  const first = await setHomework(made, { topic, set, cards: cards.slice(0, 4) });
  for (const [i, way] of (['right', 'mirrored', 'mirrored', 'given-up'] as const).entries()) {
    await sendTry(made, made.pupils[1], first, i, way);
  }
  const later = async () => (await askClass(stage.url, 'homework', made)).homework.slice(1);

  await page.goto(made.link);
  const row = page.locator('[data-pupil="=Ada"]');
  await expect(row).toHaveAttribute('data-built', '3');
  await expect(row.getByRole('cell').last()).toHaveAccessibleName('1 of 4 Needs help');
  await expect(page.locator('[data-pupil="Sam"]')).toHaveText([
    /^\W*Sam \(Coral/,
    /^\W*Sam \(Lilac/,
  ]);
  await expectAccessible(page);
  await button(page, 'Homework “Mirror traps”: 1 of 3 done').click();
  await expect(page.getByRole('dialog')).toContainText('built 3 of 4 · gave up 1');
  await button(page, 'Close').click();

  await row.getByRole('cell').last().click();
  const panel = page.getByRole('region', { name: '=Ada' });
  await expect(panel).toContainText('Builds mirror images (2 cards).');
  await expect(panel).toContainText('4 of 6 Kumi were in the right place.');
  await expectAccessible(page);
  await panel
    .getByRole('button', { name: /^Replay/ })
    .last()
    .click();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Built');
  await button(page.getByRole('dialog'), 'Close').click();

  // A hint from a device that was offline changes a result, and adds none.
  await sendSlips(made, made.pupils[1], first, 0, { hints: 3, calls: [], age: 3.6e6 });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(panel).toContainText('3 hints');

  // The server takes the first press, and its answer is lost.
  await page.route('**/class/assign', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(panel, 'Set five cards on “Mirror traps”').click();
  await expect(panel.getByRole('alert')).toBeVisible();
  await button(panel, 'Set five cards on “Mirror traps”').click();
  await expect(panel).toContainText('Five cards on “Mirror traps” are set for');
  const [next, ...doubles] = await later();
  expect([next.pupils, doubles]).toEqual([[2], []]);
  expect(new Set([...first.cards, ...next.cards].map(({ pattern }) => pattern)).size).toBe(9);
  await button(panel, 'Undo').click();
  await button(panel, 'Set five cards on “Mirror traps”').click();
  await expect(button(panel, 'Undo')).toBeVisible();
  expect((await later()).map(({ withdrawn }) => withdrawn)).toEqual([true, false]);

  await button(panel, 'Sheet for home').click();
  await expect(page.getByRole('article')).toContainText('has built 3 cards.');
  expect(await page.content()).not.toMatch(
    new RegExp(`\\bSam\\b|${made.key}|${made.pupils[1].pass}`),
  );
  await expectAccessible(page);
  await page.goBack();
  await expect(panel).toContainText('is already waiting');
  await page.goBack();
  await expect(row.getByRole('button')).toBeFocused();

  await button(page, 'Set homework').click();
  await page.getByLabel('Due date', { exact: true }).fill('2020-01-01');
  await button(page, 'Assign').click();
  await expect(page.getByRole('alert')).toContainText('from today');
  await expectAccessible(page);
  await button(page, 'No due date').click();
  await button(page, 'Assign').click();
  await expect(button(page, 'Homework “Easy”: 0 of 3 done')).toBeVisible();
  expect((await later()).slice(2)).toMatchObject([
    { forAll: true, due: null, cards: { length: 5 } },
  ]);

  await button(page, 'Menu').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  const csv = await readFile(await file.path(), 'utf8');
  expect(csv).toMatch(/^\ufeffclass,pupil,date,/);
  expect(csv.match(/^Class 4B,"'=Ada",/gm)).toHaveLength(4);
});

test('K1: a key that may have been replaced is not offered, and then leads to the new passes', async ({
  phone,
  stage,
}) => {
  const made = await makeClass(stage.url);
  const page = await phone();
  await page.goto(made.link);
  await button(page, 'Menu').click();
  await button(page, 'The class’s key').click();
  await page.route('**/api/class/edit', async (route) => {
    await route.fetch();
    await page.route('**/api/class/open', (next) => next.abort());
    await route.abort();
  });
  await button(page, 'Replace the key').click();
  await button(page.getByRole('group'), 'Replace the key').click();
  await expect(page.getByRole('alert')).toContainText('may have been replaced');
  const newPasses = page.getByText('The old passes no longer work');
  await expect(page.locator('[data-key]').or(newPasses)).toHaveCount(0);
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByRole('heading', { name: 'Save this class’s key' })).toBeVisible();
  expect(await page.locator('[data-key]').getAttribute('data-key')).not.toContain(made.key);
  await expect(newPasses).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Passes' }).click();
  await expect(page.locator('[data-pass]')).toHaveCount(made.pupils.length);
  await page.goBack();
  await expect(page.locator('[data-key]')).toBeVisible();
  await expect(newPasses).toHaveCount(0);
});

test('K8: after a wrong file, the import offers to choose another', async ({ page }) => {
  await page.goto('./#/class');
  for (const name of ['Import a class', 'Choose a file']) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, name).click(),
    ]);
    await chooser.setFiles({ name: 'names.txt', mimeType: '', buffer: Buffer.from('Ada\nBen') });
    await expect(page.getByRole('alert')).toContainText('paste it into a new class');
  }
  await expectAccessible(page);
});
