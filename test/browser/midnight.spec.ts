import { expect, expectAccessible, test } from '../support/browser.js';
import { copied, expectHeadline } from '../support/solo.js';
import { button, expectPhase, readCard, stopTime, turnOver, winRound } from '../support/table.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** The device wakes at that time, with the page still open. */
async function wakeAt(page, time) {
  await page.clock.setSystemTime(new Date(time));
  await page.clock.runFor(1000);
}

test('screens that are left open follow the date', async ({ page, context }) => {
  await stopTime(page);
  await page.goto('./#/daily');
  await turnOver(page);
  await winRound(page);
  await button(page, 'Today’s cards').waitFor();
  await page.goto('./#/');
  const door = button(page, 'Daily card');
  await expect(door).toHaveAccessibleDescription('1 of 3 solved today · 1 day so far');
  const [progress, tomorrow] = [await context.newPage(), await context.newPage()];
  await progress.goto('./#/progress');
  const streak = progress.locator('.totals > div', { hasText: 'Daily streak' }).locator('strong');
  await expect(streak).toHaveText('1');
  await tomorrow.goto('./#/daily/classic/2027-03-04');
  await expectHeadline(tomorrow, /aren’t out yet/);

  await wakeAt(page, '2027-03-04T07:00:00');
  await expect(door).toHaveAccessibleDescription('Waiting for you · 1 day so far');
  await expectPhase(tomorrow, 'turning');
  await wakeAt(page, '2027-03-05T07:00:00');
  await expect(streak).toHaveText('0');
  await door.click();
  await expectHeadline(page, 'Friday 5');
  await wakeAt(page, '2027-03-06T00:00:01');
  await expectHeadline(page, 'Saturday 6');
});

test('a card in hand at midnight stays, and says whether it still counts', async ({ page }) => {
  await stopTime(page, '2027-03-03T09:00:00');
  await page.goto('./#/daily');
  await turnOver(page);
  const card = await readCard(page);
  const pauseAndResume = async () => {
    await button(page, 'Pause').click();
    await page.clock.runFor(2000);
    await button(page, 'Resume').click();
    expect(await readCard(page)).toBe(card);
  };
  const side = page.locator('.solo-info');
  await wakeAt(page, '2027-03-04T00:01:00');
  await expect(side).toContainText('Counts for yesterday until 3 a.m.');
  await expectAccessible(page);
  await pauseAndResume();
  await wakeAt(page, '2027-03-04T03:01:00');
  await expect(side).toContainText('Past day: stars, but no streak');
  await pauseAndResume();
  await button(page, 'Today’s card').click();
  await expect(side).toContainText('Thu 4 Mar');
});

test('after midnight, home and the calendar lead back to the card in hand', async ({ page }) => {
  await stopTime(page, '2027-03-02T12:00:00');
  await page.goto('./#/daily');
  await turnOver(page);
  await winRound(page);
  await button(page, 'Today’s cards').waitFor();
  await wakeAt(page, '2027-03-03T23:57:00');
  await page.goto('./#/daily/two-tone');
  await turnOver(page);
  const card = await readCard(page);
  await wakeAt(page, '2027-03-04T00:02:00');
  await page.goto('./#/daily/calendar/2027-03-03');
  await expect(page.getByRole('link', { name: /^Two-tone.*Counts for yesterday/ })).toBeVisible();
  await expect(page.getByText('mend a streak')).toHaveCount(0);
  await page.goto('./#/');
  const door = button(page, 'Daily card');
  await expect(door).toHaveAccessibleDescription(/^Counts for yesterday .*\s· 1 day so far$/);
  await door.click();
  await expect(page.getByRole('radio', { name: 'Two-tone Yesterday’s' })).toBeChecked();
  await button(page, 'Resume').click();
  expect(await readCard(page)).toBe(card);
  await winRound(page, 'two-tone');
  await expect(page).toHaveURL(/two-tone\/2027-03-03$/);
  await page.goBack();
  await expect(page.getByText('2 days in a row')).toBeVisible();
  await page.goBack();
  await expect(door).toHaveAccessibleDescription('Waiting for you · 2 days in a row');
});

test('a past day’s share has no streak, and a daily that is done counts no more', async ({
  page,
}) => {
  await stopTime(page, '2027-03-02T12:00:00');
  const play = async (route) => {
    await page.goto(`./#/${route}`);
    await turnOver(page);
    await winRound(page);
    return copied(page, 'Challenge a friend');
  };
  await play('daily/classic/2027-03-02');
  await wakeAt(page, '2027-03-03T12:00:00');
  const message = await play('daily');
  expect(message).toContain('2 days in a row');
  expect(await play('daily/classic/2027-02-20')).not.toContain('in a row');
  await page.goto(message.split('\n').at(-1));
  await expect(page.locator('.solo-tag')).toHaveText(
    'You have seen this card, and your friend will be told',
  );
});
