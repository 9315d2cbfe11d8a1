import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible } from '../support/browser.js';
import { join, post } from '../support/client.js';
import { build, crowd } from '../support/crowd.js';
import { codeOf } from '../support/party-pages.js';
import { passUntilSeen, test } from '../support/staged.js';
import { button, expectPhase } from '../support/table.js';

/** A party that the page hosts, of three scripted players. */
async function host(page: Page, stage) {
  await page.goto('./#/party');
  await expectPhase(page, 'lobby');
  const code = codeOf(page);
  const players = await crowd(stage.url, code, 3);
  const showCard = async () => {
    await passUntilSeen(stage, players, 'turning');
    await button(page, 'Turn over the card').click();
    await passUntilSeen(stage, players, 'racing');
  };
  const playCard = async () => {
    await showCard();
    await build(players);
    await passUntilSeen(stage, players, 'turning');
  };
  const start = async () => {
    await stage.pass(1_000, players);
    await button(page, 'Start').click();
    await playCard();
  };
  const exists = async () => (await post(stage.url, 'api/report', { code })).status !== 404;
  await start();
  return { code, players, start, showCard, playCard, exists };
}

/** A scripted host's view of the party that the page hosts. */
async function openDesk(page: Page, stage) {
  const secret = await page.evaluate(() => /"secret":"(.+?)"/.exec(localStorage['kumi.rooms'])[1]);
  return join(stage.url, { code: codeOf(page), secret, as: 'desk' });
}

async function remove(page: Page, size: string) {
  await page.getByRole('link', { name: size }).click();
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page).toHaveURL(/#\/reports$/);
}

test('a party that is closed and erased leaves its whole report, on the host’s device only', async ({
  page,
  phone,
  stage,
}) => {
  const { code, players, showCard, exists } = await host(page, stage);
  const desk = await openDesk(page, stage);
  await desk.ask({ type: 'desk-link' });
  const tablet = await phone();
  const asked = [];
  tablet.on('request', (request) => request.url().endsWith('api/report') && asked.push(request));
  await tablet.goto(`${stage.url}#/party/desk/${code}/${desk.got('desk-link')[0].transfer}`);
  await showCard();
  await expectPhase(tablet, 'racing');
  await button(tablet, 'Menu').click();
  await expect(button(tablet, 'Keep the report on this device')).toBeVisible();
  await expect(button(tablet, 'Close and erase')).toHaveCount(0);
  expect([asked, await tablet.evaluate(() => indexedDB.databases())]).toEqual([[], []]);
  await button(tablet, 'Keep the report on this device').click();
  await expect(tablet.getByText('Report so far')).toBeVisible();

  await build(players.slice(0, 2));
  await button(page, 'Menu').click();
  await button(page, 'Close and erase').click();
  await expectAccessible(page);
  await button(page.getByRole('group'), 'Close and erase').click();
  await expect(tablet.getByText('This room has closed')).toBeVisible();
  expect(await exists()).toBe(false);
  await tablet.reload();
  await expect(tablet.getByText('This room has closed')).toBeVisible();
  await page.getByRole('link', { name: 'Party reports' }).click();
  await expect(page.getByRole('link', { name: '3 players, 2 cards' })).toBeVisible();

  // The tablet may lack the last card. The file brings it, and makes no twin.
  await page.getByRole('link', { name: 'Save a copy' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(await readFile(await file.path(), 'utf8')).not.toMatch(RegExp(`${desk.secret}|${code}`));
  await tablet.goto(`${stage.url}#/reports`);
  await remove(tablet, '3 players');
  await tablet.goto(`${stage.url}#/progress`);
  for (const news of ['Imported!', 'already here.']) {
    await tablet.locator('input[type=file]').setInputFiles(await file.path());
    await expect(tablet.getByRole('status').getByText(news)).toBeVisible();
  }
  await tablet.goto(`${stage.url}#/reports`);
  await tablet.getByRole('link', { name: '3 players, 2 cards' }).click();
  await expect(tablet.getByRole('img', { name: 'Built', exact: true })).toHaveCount(5);
  await expect(tablet.getByRole('img', { name: 'Not there' })).toHaveCount(1);
});

test('a report follows its party, also one that is finished from another device', async ({
  page,
  phone,
  stage,
}) => {
  const { code, players, showCard } = await host(page, stage);
  const desk = await openDesk(page, stage);
  const report = await page.context().newPage();
  await report.goto(`${stage.url}#/reports`);
  await report.getByRole('link', { name: '3 players, 1 card' }).click();
  await showCard();
  expect(await desk.ask({ type: 'rename', seat: 1, name: 'Bo' })).toBeNull();
  await stage.pass(1_000, [desk]);
  await expect(report.getByRole('rowheader').filter({ hasText: 'Bo' })).toBeVisible();
  expect(await desk.ask({ type: 'remove', seat: 1 })).toBeNull();
  await stage.pass(1_000, [desk]);
  await expect(report.getByRole('rowheader').filter({ hasText: 'Bo' })).toContainText('removed');
  await expect(report.getByRole('img', { name: /^Place/ })).toHaveCount(2);

  await page.close();
  await build(players.slice(1));
  await desk.ask({ type: 'finish' });
  await report.route('**/api/report', (route) => route.abort());
  await report.reload();
  await expect(report.getByRole('alert').getByText('last cards are missing')).toBeVisible();
  await report.unrouteAll();
  await report.reload();
  await expect(report.getByText('3 players, 2 cards')).toBeVisible();

  await desk.ask({ type: 'desk-link' });
  const tablet = await phone();
  await tablet.goto(`${stage.url}#/party/desk/${code}/${desk.got('desk-link')[0].transfer}`);
  await button(tablet, 'New party').click();
  await expect(tablet.getByText('stays only where it has been kept')).toBeVisible();
  await button(tablet.getByRole('group'), 'New party').click();
  await expectPhase(tablet, 'lobby');
  expect(await tablet.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('a deleted report stays deleted, and takes its party with it but no later one', async ({
  page,
  stage,
}) => {
  const { start, playCard, exists } = await host(page, stage);
  await button(page, 'Menu').click();
  await button(page, 'End the party').click();
  await button(page.getByRole('group'), 'End the party').click();
  await page.route('**/api/report', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('once the report has arrived')).toBeVisible();
  await expect(button(page, 'New party')).toBeDisabled();
  await page.unrouteAll();
  await page.reload();
  await button(page, 'New party').click();
  await button(page.getByRole('group'), 'New party').click();
  await start();
  await playCard();
  await button(page, 'Menu').click();
  await expect(page.getByText('Report so far')).toBeVisible();

  const shelf = await page.context().newPage();
  await shelf.goto(`${stage.url}#/reports`);
  await remove(shelf, '3 players, 1 card');
  await expect(shelf.getByText('gone on to a new party')).toBeVisible();
  expect(await exists()).toBe(true);

  await page.context().route('**/api/erase', (route) => route.abort());
  await remove(shelf, '3 players, 2 cards');
  await expect(shelf.getByText('keeps trying')).toBeVisible();
  await expectAccessible(shelf);
  await expect(page.getByText('Report so far')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.reload();
  await playCard();
  await button(page, 'Menu').click();
  await button(page, 'End the party').click();
  await button(page.getByRole('group'), 'End the party').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'New party')).toBeEnabled();

  await page.context().unrouteAll();
  await shelf.reload();
  await expect(shelf.getByText('When you host a party')).toBeVisible();
  await expect(page.getByText('This room has closed')).toBeVisible();
  expect(await exists()).toBe(false);
});

test('the list of reports stops offering a room that another window has erased', async ({
  page,
  stage,
}) => {
  const { code, start, playCard } = await host(page, stage);
  const desk = await openDesk(page, stage);
  await desk.ask({ type: 'finish' });
  await button(page, 'New party').click();
  await button(page.getByRole('group'), 'New party').press('Enter');
  await expectPhase(page, 'lobby');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await start();
  await playCard();
  await page.goto('./#/reports');
  await expect(page.getByRole('link', { name: '3 players, 2 cards' })).toBeVisible();
  await remove(page, '3 players, 1 card');
  await expect(page.getByRole('link', { name: 'Open the room' })).toBeVisible();

  await post(stage.url, 'api/erase', { code, secret: desk.secret });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('the server no longer has the names')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Open the room' })).toHaveCount(0);
});
