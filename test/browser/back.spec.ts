import { expect, test } from '../support/browser.js';
import { addBot, createRoom, startRace, test as roomTest } from '../support/room.js';
import { button, expectPhase, pageTitle, readCard, stopTime, turnOver } from '../support/table.js';

const arrow = (page) => page.locator('.page > header > a').first();
const expectAt = (page, route) =>
  expect.poll(() => new URL(page.url()).hash.slice(2), { intervals: [20] }).toBe(route);

async function goBack(page, name, route) {
  await expect(arrow(page)).toHaveAccessibleName(name);
  await arrow(page).click();
  await expectAt(page, route);
}

test('every arrow returns to the screen before, and the browser’s Back goes on from there', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Solo').click();
  for (const route of [
    ...['friends', 'more', 'setup', 'rules', 'progress', 'together', 'journey', 'practice'],
    ...['daily/calendar', 'join', 'reports', 'workshop', 'workshop/import', 'print'],
  ]) {
    await expect(pageTitle(page)).toHaveText('Solo');
    await page.goto(`./#/${route}`);
    await expect(pageTitle(page)).not.toHaveText('Solo');
    await goBack(page, 'Back', 'solo');
  }
  await page.goBack();
  await expect(button(page, 'Play')).toBeVisible();
});

test('a match’s Rules lead back to the match, after a reload too', async ({ page }) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Play').click();
  await turnOver(page);
  const [match, card] = [new URL(page.url()).hash.slice(2), await readCard(page)];
  await button(page, 'Menu').click();
  await button(page, 'Rules').click();
  await expect(page.locator('.rulebook')).toBeVisible();
  await page.reload();
  // Two taps that come before the first has had its effect are one step.
  await arrow(page).evaluate((link) => [link.click(), link.click()]);
  await expectAt(page, match);
  expect(await readCard(page)).toBe(card);

  // A dialog that a reload has closed costs no Back.
  await button(page, 'Menu').click();
  await page.reload();
  await page.waitForFunction(() => !history.state.dialog);
  await page.goBack();
  await expect(button(page, 'Play')).toBeVisible();
});

test('from a pasted link the arrows climb to home, and never leave the game', async ({ page }) => {
  await page.goto('./healthz');
  await page.goto('./#/workshop/import');
  await goBack(page, 'Back', 'workshop');
  await expect(pageTitle(page)).toHaveText('Workshop');
  await goBack(page, 'Back', 'more');
  await goBack(page, 'Home', '');
  await page.goBack();
  await expect(page).toHaveURL(/healthz$/);
});

test('the arrow passes over a card that was left, and a dead end', async ({ page }) => {
  await page.goto('./#/solo');
  await page.goto('./#/journey');
  await page.goto('./#/journey/first-steps/2');
  await button(page, 'Menu').click();
  await button(page, 'Leave').click();
  await goBack(page, 'Back', 'solo');

  await page.goto('./#/join');
  await page.getByLabel('Room code').fill('BBBB BBBB');
  await button(page, 'Join').click();
  await page.getByRole('link', { name: 'Type a code' }).click();
  await goBack(page, 'Back', 'solo');
});

roomTest('in a room, the Rules’ arrow closes their tab', async ({ page }) => {
  await createRoom(page);
  // The screen that made the room has given way to it.
  await expect(arrow(page)).toHaveAccessibleName('Home');
  await addBot(page, 'Snail');
  await startRace(page);
  await button(page, 'Menu').click();
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Rules' }).click();
  const rules = await opened;
  await expect(arrow(rules)).toHaveAccessibleName('Back');
  await Promise.all([rules.waitForEvent('close'), arrow(rules).dispatchEvent('click')]);
  await expectPhase(page, 'racing');
});
