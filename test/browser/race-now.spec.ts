import type { Page } from '@playwright/test';
import { DURATIONS } from '../../src/match/timing.js';
import { QUICK_WAIT } from '../../src/protocol/room.js';
import { expect, expectAccessible } from '../support/browser.js';
import { expectCards, expectSeated, seat } from '../support/room.js';
import { passUntilSeen, test } from '../support/staged.js';
import { startStaticHost } from '../support/static-host.js';
import { raceNow } from '../support/strangers.js';
import { button, expectPhase, winRound } from '../support/table.js';

async function openTogether(page: Page, url = './') {
  await page.goto(url);
  await page.getByRole('button', { name: /^Together/ }).click();
  await expect(button(page, 'One device')).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

test('Race now: a wait, a stranger, a rematch, and another wait that is cancelled @journey', async ({
  page,
  stage,
}) => {
  await openTogether(page);
  await button(page, 'Race now').click();
  await expectPhase(page, 'lobby');
  const rival = await raceNow(stage.url, { look: { face: 'owl', colour: 'denim' } });
  expect(page.url()).toContain(`#/room/${rival.room.code}`);
  await expect(seat(page, 2)).toContainText(/^\S*[A-Z][a-z]+ [A-Z][a-z]+/);
  await passUntilSeen(stage, [rival], 'racing');
  await page.reload();
  await expectSeated(page, 1);
  for (const cards of [1, 2, 3]) {
    await passUntilSeen(stage, [rival], 'racing');
    await expectPhase(page, 'racing');
    await rival.ask({ type: 'move', round: cards, layout: 'M:a1-b1' });
    await winRound(page);
    await passUntilSeen(stage, [rival], 'verdict');
    await expectCards(page, [cards, 0]);
  }

  await passUntilSeen(stage, [rival], 'over');
  await button(page, 'Rematch').click();
  await rival.until(({ room }) => room.quick.waiting.includes(1));
  await rival.ask({ type: 'rematch' });
  await expectCards(page, [0, 0]);
  await button(page, 'Menu').click();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await page.keyboard.press('Escape');
  rival.send({ type: 'leave' });
  await expect(page.getByRole('heading', { name: 'The others have left.' })).toBeVisible();

  const left = page.waitForResponse('**/api/leave');
  await button(page, 'Race again').click();
  await left;
  await expectPhase(page, 'lobby');
  const other = await raceNow(stage.url);
  await other.until(({ room }) => room.players.length === 2);
  await button(page, 'Cancel').click();
  await other.until(({ room }) => room.players.length === 1);
  other.send({ type: 'leave' });
  await other.closed;
});

test('Q4: whoever is ahead when the last rival goes has won, and can race again', async ({
  page,
  stage,
}) => {
  await page.goto('./#/race');
  await expectSeated(page, 1);
  const rival = await raceNow(stage.url);
  await passUntilSeen(stage, [rival], 'racing');
  await expectPhase(page, 'racing');
  await winRound(page);
  await passUntilSeen(stage, [rival], 'verdict');
  await passUntilSeen(stage, [rival], 'countdown');
  rival.send({ type: 'leave' });
  await expect(page.getByRole('heading', { name: 'You win the match!' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Cards won' }).getByRole('listitem')).toHaveCount(1);
  const stored = await page.evaluate(() => localStorage['kumi.progress']);
  expect(stored).toContain('"matchesWon":1');
  // No new race is left gathering, since the next test shares this server.
  await page.route('**/api/race', () => undefined);
  await Promise.all([page.waitForRequest('**/api/race'), button(page, 'Race again').click()]);
});

test('someone who waits alone races a bot', async ({ page, skip }) => {
  // The wait before the server answers has no end of its own, so it can be checked at leisure.
  const held = page.waitForRequest('**/api/race');
  let answer;
  await page.route('**/api/race', (route) => void (answer = () => route.continue()));
  await openTogether(page);
  await button(page, 'Race now').click();
  await held;
  await expectAccessible(page);
  await answer();
  await expectSeated(page, 1);
  await skip(QUICK_WAIT + DURATIONS.countdown);
  await expect(seat(page, 2)).toContainText('(bot)');
  await expect(page.locator('[data-card]')).toBeVisible();
});

test('there is no button where Race now is off, or on a static host', async ({
  page,
  ownServer,
}) => {
  const [off, host] = [await ownServer({ env: { KUMI_RACE_NOW: 'off' } }), await startStaticHost()];
  for (const { url } of [off, host]) {
    await openTogether(page, url);
    await expect(button(page, 'Race now')).toHaveCount(0);
  }
  host.stop();
});
