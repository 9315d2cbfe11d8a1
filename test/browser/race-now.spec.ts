import type { Page } from '@playwright/test';
import { expect, expectAccessible } from '../support/browser.js';
import { expectCards, expectSeated, seat, test } from '../support/room.js';
import { startStaticHost } from '../support/static-host.js';
import { raceNow } from '../support/strangers.js';
import { button, expectPhase, winRound } from '../support/table.js';

async function openTogether(page: Page, url: string) {
  await page.goto(url);
  await page.getByRole('button', { name: /^Together/ }).click();
  await expect(button(page, 'One device')).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

test('Race now: a wait, a stranger, a rematch, a bot, and no button where it is off @journey', async ({
  page,
  ownServer,
}) => {
  // It sits through two waits and four countdowns in real time.
  test.slow();
  const [server, off] = await Promise.all([
    ownServer(),
    ownServer({ env: { KUMI_RACE_NOW: 'off' } }),
  ]);
  const host = await startStaticHost();
  for (const { url } of [off, host]) {
    await openTogether(page, url);
    await expect(button(page, 'Race now')).toHaveCount(0);
  }
  host.stop();

  await openTogether(page, server.url);
  await button(page, 'Race now').click();
  await expectPhase(page, 'lobby');
  const rival = await raceNow(server.url, { look: { face: 'owl', colour: 'denim' } });
  expect(page.url()).toContain(`#/room/${rival.room.code}`);
  await expect(seat(page, 2)).toContainText(/^\S*[A-Z][a-z]+ [A-Z][a-z]+/);
  await expectPhase(page, 'racing');
  await page.reload();
  await expectSeated(page, 1);
  for (const cards of [1, 2, 3]) {
    await rival.until(({ view }) => view?.round === cards && view.card);
    await expectPhase(page, 'racing');
    rival.send({ type: 'move', round: cards, layout: 'M:a1-b1' });
    await winRound(page);
    await expectCards(page, [cards, 0]);
  }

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
  const other = await raceNow(server.url);
  await button(page, 'Cancel').click();
  await other.until(({ room }) => room.players.every(({ seat, bot }) => bot || seat === room.you));
  await other.ask({ type: 'leave' }).catch(() => null);

  // The wait before the server answers has no end of its own, so it can be checked at leisure.
  const held = page.waitForRequest('**/api/race');
  let answer;
  await page.route('**/api/race', (route) => void (answer = () => route.continue()));
  await openTogether(page, server.url);
  await button(page, 'Race now').click();
  await held;
  await expectAccessible(page);
  await answer();
  await expect(seat(page, 2)).toContainText('(bot)');
  await expect(page.locator('[data-card]')).toBeVisible();
});
