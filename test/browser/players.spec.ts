import { expect, expectAccessible, test } from '../support/browser.js';
import { addPlayer, profiles } from '../support/people.js';
import { createRoom, enter, expectSeated, watchNews } from '../support/room.js';
import { button, pageTitle, passUntil, stopTime, turnOver, winRound } from '../support/table.js';

const built = (cards) => new RegExp(`Cards built\\s*${cards}(?!\\d)`);

test('two children on one tablet keep their own games, and are asked after a break', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Play').click();
  await turnOver(page);
  await winRound(page);
  await passUntil(page, 'turning');
  const match = page.url();
  await page.goto('./#/players');
  await addPlayer(page, '<b>Mia</b>');
  await expect(profiles(page)).toHaveText([/Coral Panda/, /<b>Mia<\/b>/]);
  await expect(profiles(page).nth(1)).toHaveAttribute('aria-current', 'true');
  await expectAccessible(page);
  await page.goto(match);
  await expect(pageTitle(page)).toContainText('not saved for this player');

  await test.step('each has their own language, and switching takes two taps', async () => {
    await page.goto('./');
    await expect(button(page, 'Continue your match')).toHaveCount(0);
    await button(page, 'Settings').click();
    await page.getByRole('radio', { name: 'Français' }).check();
    await button(page, 'Fermer').click();
    await page.getByRole('button', { name: /Qui joue/ }).click();
    await profiles(page).first().click();
    await expect(button(page, 'Continue your match')).toBeVisible();
  });

  await test.step('H2: a link opened after half an hour asks, and is then followed', async () => {
    await page.clock.fastForward(31 * 60_000);
    await page.goto('about:blank');
    await page.goto('./#/progress');
    await expect(pageTitle(page)).toHaveText('Who’s playing?');
    await profiles(page).first().press('Enter');
    await expect(page.getByRole('main')).toContainText(built(1));
  });
});

test('H4: a player is exported, removed while playing in another tab, and imported', async ({
  page,
  context,
}) => {
  await stopTime(page);
  await page.goto('./#/players');
  await addPlayer(page, 'Mia');
  const id = await profiles(page).nth(1).getAttribute('data-profile');
  const other = await context.newPage();
  await other.goto('./#/play');
  await turnOver(other);
  await winRound(other);
  await passUntil(other, 'turning');
  await page.reload();
  await button(page, 'Change Mia').click();
  await button(page, 'Remove').click();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const file = await (await download).path();
  expect((await download).suggestedFilename()).toMatch(/^kumi-player-Mia-[\d-]+\.json$/);
  await button(page, 'Remove').click();
  await expect(profiles(page)).toHaveCount(1);
  await expect(pageTitle(other)).toHaveText('Who’s playing?');
  await expect.poll(() => other.evaluate(() => JSON.stringify(localStorage))).not.toContain(id);

  await page.locator('[type=file]').setInputFiles(file);
  await button(page, 'A new player’s').click();
  await expect(page.locator('[aria-current]')).toContainText('Mia');
  await page.goto('./#/progress');
  await expect(page.getByRole('main')).toContainText(built(1));
});

test('H2: two tabs hold two players, each with a seat and a name in one room', async ({
  page,
  context,
}) => {
  const invite = await createRoom(page);
  const news = await watchNews(page);
  const other = await context.newPage();
  await other.goto('./#/players');
  await addPlayer(other, 'Mia');
  await enter(other, invite, 2);
  await expect.poll(news).toContain('Mia has joined.');
  await page.reload();
  await expectSeated(page, 1);
});
