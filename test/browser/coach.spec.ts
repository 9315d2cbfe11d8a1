import { fixture } from '../release/release.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { pointer } from '../support/pointer.js';
import {
  build,
  button,
  cellAt,
  centreOf,
  expectCloth,
  raceFirstCard,
  spoken,
  trayKumi,
} from '../support/table.js';

const tip = (page) => page.locator('[data-tip]');

test.beforeEach(async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(
    (learnt) => (localStorage['kumi.coach'] ??= learnt),
    fixture('6d82fa2/storage.json').localStorage['kumi.coach'],
  );
});

/** The coach has arrived when it shows the one lesson that this player has left. */
async function raceCoached(page) {
  await raceFirstCard(page);
  await page.clock.runFor(200);
  await expect(tip(page)).toHaveAttribute('data-tip', 'mix');
}

test('a player of an earlier release is shown a film, which waits while they drag', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await raceCoached(page);
  await build(page, 'M:a1-b1');
  await expect(tip(page)).toHaveAttribute('data-tip', 'strokes');
  const film = () => tip(page).innerHTML();
  const first = await film();
  await page.clock.runFor(1200);
  await expect.poll(film).not.toBe(first);

  const finger = pointer(page, 'touch');
  await finger.down(await centreOf(trayKumi(page, 'Y')));
  await finger.move(await cellAt(page, 'd6'));
  await expect(page.locator('.first-tip')).toHaveCSS('opacity', '0');
  const paused = await film();
  await page.clock.runFor(1200);
  expect(await film()).toBe(paused);
  await finger.cancel();

  await finger.tap(await centreOf(trayKumi(page, 'C')));
  for (const row of [2, 3]) {
    await finger.drag(await cellAt(page, `a${row}`), await cellAt(page, `b${row}`));
  }
  await expect(tip(page)).toHaveAttribute('data-tip', 'next');
  await finger.tap(await cellAt(page, 'e6'));
  await expect(page.locator('.shortcut, .slot.selected')).toHaveCount(0);
});

test('shortcuts are for real pointers, are not spoken, and give way to a button', async ({
  page,
}) => {
  await raceCoached(page);
  // As a screen reader presses them.
  await trayKumi(page, 'M').dispatchEvent('click');
  for (const cell of ['a1', 'b1']) await page.locator(`[data-cell=${cell}]`).dispatchEvent('click');
  await expectCloth(page, 'M:a1-b1');
  await expect(tip(page)).toHaveAttribute('data-tip', 'mix');

  await build(page, 'M:a2-b2');
  await expect(tip(page)).toHaveAttribute('data-tip', 'strokes');
  await expectAccessible(page);
  expect((await spoken(page)).join()).not.toContain('swipe');
  await button(page, 'Undo').click();
  await expect(page.locator('.shortcut')).toHaveCount(0);
});
