import { solve } from '../../src/cards/solve.js';
import { formatLayout } from '../../src/rules/layout.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { completionsOf } from '../support/mystery.js';
import { copied, expectClock, expectHeadline, reload } from '../support/solo.js';
import {
  build,
  button,
  expectCloth,
  expectPhase,
  readCard,
  stopTime,
  turnOver,
  winRound,
} from '../support/table.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a daily begun at 23:59 and reloaded counts for its own day @journey', async ({ page }) => {
  await stopTime(page, '2027-03-03T23:59:00');
  await page.goto('./');
  await button(page, 'Daily card').click();
  await expectHeadline(page, 'Who else is playing today?');
  await expect(page.locator('[data-card], .day-card .picture')).toHaveCount(0);
  await expectAccessible(page);
  await turnOver(page);
  const card = await readCard(page);
  await page.clock.fastForward(120_000);
  await reload(page);
  expect(await readCard(page)).toBe(card);
  await expectClock(page, '2:00');
  await winRound(page);
  await expect(button(page, 'Challenge a friend')).toHaveAccessibleDescription(/only on this/);
  expect((await copied(page, 'Challenge a friend')).split('\n')).toEqual([
    'Color Stack Match! Daily card',
    '3 Mar 2027',
    '🎨 Classic ⭐⭐ 2 min',
    '🟥🟩🟩🟩🟩🟩',
    expect.stringMatching(/#\/ghost\/3\w+$/),
  ]);

  await reload(page);
  await expectHeadline(page, 'Built in 2 min!');
  await button(page, 'Today’s card').click();
  await turnOver(page);
  expect(await readCard(page)).not.toBe(card);
  await winRound(page);
  await reload(page);
  await expectPhase(page, 'over');
  await button(page, 'Today’s cards').click();
  await expect(page.getByText('2 days in a row')).toBeVisible();
  await expect(page.getByRole('img', { name: /day: built$/ })).toHaveCount(2);
});

test('the daily leads on to a Mystery, whose signed challenge is a friend’s daily', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/daily');
  for (const [set, next] of [
    ['classic', /^Next: Two-tone$/],
    ['two-tone', /^Next: Mystery · /],
  ]) {
    await turnOver(page);
    await winRound(page, set);
    await button(page, 'Today’s cards').click();
    await expect(button(page, 'Turn over the card')).toHaveAccessibleDescription(next);
  }
  await turnOver(page);
  const face = await page.locator('[data-card]').getAttribute('data-card');
  const [pattern] = completionsOf(face, 'two-tone');
  async function workOut() {
    await build(page, formatLayout(solve(pattern, 'two-tone')[0]), 'two-tone');
    await button(page, 'Kumi Kumi!').click();
  }
  await page.clock.runFor(8_000);
  await workOut();
  await button(page, 'Add my name').click();
  await page.getByRole('textbox').fill('<b>Zoé');
  await page.getByRole('dialog').locator('summary').click();
  await page.getByRole('radio', { name: '🦉' }).check();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(button(page, 'Add my name')).toHaveCount(0);
  const message = await copied(page, 'Challenge a friend');
  expect(message.match(/⭐⭐⭐/g)).toHaveLength(3);
  await page.goto('./');
  await expect(button(page, 'Daily card')).toHaveAccessibleDescription(/^3 of 3 solved today/);

  const zoes = await page.evaluate(() => ({ ...localStorage }));
  await page.evaluate(() => localStorage.clear());
  await page.goto('./#/join');
  await page.getByRole('textbox').fill(message);
  await button(page, 'Join').click();
  await expectHeadline(page, /<b>Zoé.* challenges you!/);
  await expect(page.locator('[data-seat="2"]')).toContainText('🦉<b>Zoé');
  await expectAccessible(page);
  await turnOver(page);
  await expect(page.locator('[data-card]')).toHaveAttribute('data-card', face);
  expect(await page.content()).not.toContain(pattern);
  await page.clock.runFor(5_000);
  await workOut();
  await expectHeadline(page, /You beat .*Zoé.* by 3.0 s!/);
  await expect(page.locator('.running-score')).toHaveText('You lead 1–0');
  const reply = await copied(page, 'Send my run back');
  await button(page, 'Today’s table').click();
  const rows = page.locator('.todays-table li');
  await expect(rows).toHaveText([/You5.0 s$/, /^🦉<b>ZoéBy challenge · You lead 1–08.0 s$/]);
  await expect(page.locator('.day-card .picture'), 'only the built card is shown').toHaveCount(1);
  await expectAccessible(page);
  await page.goto('./');
  await expect(button(page, 'Daily card')).toHaveAccessibleDescription(
    /^1 of 3 solved today\s· 1 day so far/,
  );
  await expect(button(page, 'Solo')).toHaveAccessibleDescription(
    'Journey: First steps, card 1 of 8',
  );

  await page.evaluate((items) => (localStorage.clear(), Object.assign(localStorage, items)), zoes);
  await page.goto(reply);
  await expect(page.locator('.solo-tag')).toContainText('They lead 1–0');
  await button(page, 'Today’s table').click();
  await expect(rows).toHaveText([/They lead 1–05.0 s$/, /You8.0 s$/]);
});

test('the calendar opens a past day by keyboard, which mends no streak', async ({ page }) => {
  const day = (name) => page.getByRole('grid').getByRole('button', { name });
  await stopTime(page);
  await page.goto('./#/daily');
  await page.getByRole('link', { name: 'Calendar' }).click();
  await expect(page.getByRole('columnheader').first()).toHaveAttribute('abbr', 'Monday');
  await expect(day('Thursday 4 March')).toBeDisabled();
  await day('Wednesday 3 March, 0 of 3 solved').press('ArrowDown');
  await expect(day('Wednesday 3 March,')).toBeFocused();
  await page.keyboard.press('PageUp');
  await expect(day('Wednesday 3 February,')).toBeFocused();
  for (const key of ['PageDown', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(day('Tuesday 2 March,')).toBeFocused();
  await page.getByRole('link', { name: /^Classic/ }).press('Enter');
  await expect(page.getByText('Past day')).toBeVisible();
  await turnOver(page);
  await winRound(page);
  await expect(button(page, 'Next: Two-tone')).toBeVisible();
  await page.goBack();
  await expect(day('Tuesday 2 March, 1 of 3 solved, after the day')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Classic 3 of 3 stars/ })).toBeVisible();
  await expectAccessible(page);
  await page.goto('./#/');
  await expect(button(page, 'Daily card')).toHaveAccessibleDescription('Waiting for you');
});

test('a second tab takes the daily over, and the first follows it', async ({ page, context }) => {
  await stopTime(page);
  await page.goto('./#/daily/two-tone');
  await turnOver(page);
  await page.clock.runFor(5_000);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectClock(other, '0:05');
  await build(other, 'MC:a1-b1', 'two-tone');
  await expect(button(page, 'Resume')).toBeVisible();
  await expectCloth(page, 'MC:a1-b1');
  await other.close();
  await page.goto('./#/daily');
  await expect(page.getByRole('radio', { name: 'Two-tone Begun' })).toBeChecked();
  await button(page, 'Resume').click();
  await expectCloth(page, 'MC:a1-b1');
  await expect(page.locator('[data-card]')).toBeVisible();
});
