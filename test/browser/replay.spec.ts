import { choose } from '../support/choose.js';
import { expect, expectAccessible } from '../support/browser.js';
import { createRoom, expectOnline, expectSeated, passVerdict, startRace } from '../support/room.js';
import { test } from '../support/staged.js';
import {
  build,
  button,
  expectPhase,
  nextCard,
  passUntil,
  raceFirstCard,
  winRound,
  wrongLayout,
} from '../support/table.js';

test('a finished match is replayed round by round, and counted once however often it is loaded', async ({
  page,
}) => {
  await raceFirstCard(page);
  await page.clock.runFor(5000);
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await passUntil(page, 'verdict');
  await expect(button(page, 'Replay')).toBeHidden();
  for (let round = 0; round < 3; round++) {
    await nextCard(page);
    await page.clock.runFor(4000);
    await winRound(page);
    await expectPhase(page, 'verdict');
  }
  await passUntil(page, 'over');
  await page.reload();
  const address = page.url();
  await button(page, 'Replay').click();

  const replay = page.getByRole('dialog', { name: 'Replay' });
  const slider = replay.getByRole('slider');
  const [mine, bots] = [replay.getByRole('figure').nth(1), replay.getByRole('figure').nth(2)];
  await expect(replay.getByRole('heading', { name: 'Round 1 of 4' })).toBeVisible();
  await expect(replay.getByRole('figure')).toHaveCount(3);
  await expect(mine).toContainText('0 Kumi down');

  await test.step('play, pause and speed', async () => {
    await page.clock.runFor(1000);
    await expect(slider).toHaveAttribute('aria-valuetext', '1 s');
    await button(replay, 'Pause').click();
    await page.clock.runFor(2000);
    await expect(slider).toHaveAttribute('aria-valuetext', '1 s');
    await replay.getByRole('radio', { name: '4×' }).check();
    await button(replay, 'Play').click();
    await page.clock.runFor(500);
    await expect(slider).toHaveAttribute('aria-valuetext', '3 s');
  });

  await test.step('scrubbing shows each call with its verdict', async () => {
    await slider.press('End');
    await expect(mine).toContainText('Wrong shape');
    await expect(bots.locator('.placed')).toHaveCount(6);
    await expect(replay.getByRole('status')).toContainText('takes the card');
    await slider.press('Home');
    await expect(replay.locator('.placed')).toHaveCount(0);
    await slider.press('ArrowRight');
    await expect(slider).toHaveAttribute('aria-valuetext', '1 s');
  });

  await test.step('another round plays to its end and stops', async () => {
    await button(replay, 'Previous round').click();
    await expect(replay.getByRole('heading', { name: 'Round 4 of 4' })).toBeVisible();
    await page.clock.runFor(2000);
    await expect(replay.getByRole('status')).toHaveText('You take the card!');
    await expect(button(replay, 'Play')).toBeVisible();
  });

  await page.clock.resume();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Replay')).toBeFocused();
  await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeFalsy();
  expect(page.url()).toBe(address);

  await page.goto('./#/progress');
  await expect(page.getByRole('definition')).toContainText(['3', '75% 3 of 4', '1 of 1', '3 of 4']);
});

test('online, a replay keeps your seat, a rematch closes it, and the match is counted once', async ({
  page,
  network,
  rival,
  stage,
  skip,
}) => {
  const invite = await createRoom(page, network.url);
  const other = await rival(invite.replace(network.url, stage.url), 'Mio');
  await choose(page, '1');
  await startRace(page, skip);
  await other.phase('racing');
  await other.call();
  await passVerdict(page, skip);
  await expect(button(page, 'Replay')).toBeVisible();

  network.cut();
  await expectOnline(page, false);
  network.mend();
  await expectOnline(page);
  await page.reload();

  const replay = page.getByRole('dialog', { name: 'Replay' });
  await button(page, 'Replay').click();
  await replay.getByRole('slider').press('End');
  await expect(replay.getByRole('status')).toHaveText('Mio takes the card');
  await page.goBack();
  await expect(replay).toBeHidden();
  await button(page, 'Replay').click();
  await expect(replay).toBeVisible();

  expect(await other.ask({ type: 'rematch' })).toBeNull();
  await expect(replay).toBeHidden();
  await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeFalsy();
  await expectSeated(page, 1);
  expect(page.url()).toBe(invite);

  await page.goto(`${network.url}#/progress`);
  await expect(page.getByRole('definition').filter({ hasText: /^0 of 1$/ })).toHaveCount(2);
});
