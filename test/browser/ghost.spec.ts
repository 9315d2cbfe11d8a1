import { expect, expectAccessible, test } from '../support/browser.js';
import { copied, expectHeadline } from '../support/solo.js';
import {
  build,
  button,
  passUntil,
  readCard,
  rightLayout,
  stopTime,
  turnOver,
  winRound,
} from '../support/table.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a ghost is raced from its link, watched, and answered @journey', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/practice/two-tone/3');
  const [card, layout] = [await readCard(page), (await rightLayout(page, 'two-tone')).split(' ')];
  await build(page, layout.slice(0, 2).join(' '), 'two-tone');
  await page.clock.runFor(9_000);
  await build(page, layout.slice(2).join(' '), 'two-tone');
  await button(page, 'Kumi Kumi!').click();
  const link = await copied(page, 'Challenge a friend');
  expect(link.length).toBeLessThan(500);

  await page.goto('./');
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${link}.`);
  await expect(page.getByText('Your friend built this card in 9.0 s')).toBeVisible();
  await turnOver(page);
  expect(await readCard(page)).toBe(card);
  await page.clock.runFor(4_000);
  await expect(page.locator('[data-seat="2"]').getByLabel('2 Kumi down')).toBeVisible();
  await expectAccessible(page);
  await winRound(page, 'two-tone');
  await expectHeadline(page, 'You beat the ghost by 5.0 s!');
  await expect(page.locator('figcaption')).toContainText([/You\s*4.000 s/, /Ghost\s*9.000 s/]);
  const answer = await copied(page, 'Send my run back');
  await passUntil(page, 'over');
  await button(page, 'Replay').click();
  await expect(page.getByRole('dialog')).toContainText('Ghost');
  await button(page, 'Close').click();
  await page.goto('./#/');
  await button(page, 'Play').waitFor();
  await page.goBack();
  await expect(button(page, 'Send my run back')).toBeVisible();
  await page.goto('./');

  await page.goto(answer);
  await expect(page.getByText('Your friend raced your 9.0 s, and took 4.0 s')).toBeVisible();
  await turnOver(page);
  await page.clock.runFor(6_000);
  await expect(page.locator('[data-seat="2"]')).toHaveAttribute('data-cards', '1');
  await winRound(page, 'two-tone');
  await expectHeadline(page, 'The ghost was 2.0 s faster');
  await passUntil(page, 'over');
  await expect(button(page, 'Replay')).toBeVisible();
  await page.goto('./#/progress');
  const built = page.locator('.totals > div', { hasText: 'Cards built' }).locator('strong');
  await expect(built, 'each race counts once').toHaveText('2');
});
