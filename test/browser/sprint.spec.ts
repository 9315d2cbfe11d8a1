import { choose } from '../support/choose.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { copied, expectClock, expectHeadline, reload } from '../support/solo.js';
import {
  build,
  button,
  expectCloth,
  stopTime,
  turnOver,
  winRound,
  wrongLayout,
} from '../support/table.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a sprint charges for a wrong call, outlives a reload and keeps its best @journey', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Solo').click();
  await button(page, 'Sprint').click();
  await turnOver(page);
  await winRound(page);
  await expectCloth(page, '');
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expectClock(page, '2:50');
  await expectAccessible(page);
  await button(page, 'Skip').click();
  await reload(page);
  await page.clock.fastForward(60_000);
  await expectClock(page, '2:40');
  await button(page, 'Resume').click();
  await page.clock.fastForward(160_000);
  await expectHeadline(page, 'New best: 1 card!');
  await reload(page);
  await expectHeadline(page, 'Time’s up: 1 card');
  const message = await copied(page, 'Challenge a friend');
  expect(message).toMatch(/Sprint\n⚡️ Classic · 1 card\n.*#\/sprint\/classic\/1-cards$/);
  await button(page, 'Sprint again').click();
  await expectClock(page, '3:00');
  await expect(page.getByText('Classic · Best: 1 card')).toBeVisible();
  await button(page, 'Cards Classic').click();
  await choose(page, 'Two-tone');
  await button(page, 'Done').click();
  await expect(page.locator('[data-tray] [data-kumi="MC"]')).toBeVisible();
});

test('a sprint’s challenge is a whole sprint, with its score to beat', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/sprint/classic/1');
  await expectHeadline(page, /cut short/);
  await page.goto('./#/sprint/classic/1-cards');
  await expect(page.getByText('Your friend built 1 card')).toBeVisible();
  await turnOver(page);
  await expect(page.getByText('To beat: 1 card')).toBeVisible();
  for (let built = 0; built < 2; built++) {
    await winRound(page);
    await expectCloth(page, '');
  }
  await page.clock.fastForward(180_000);
  await expect(page.getByText('You beat your friend’s 1 card!')).toBeVisible();
});
