import { formatLayout, parseLayout } from '../../src/rules/layout.js';
import { expect, test } from '../support/browser.js';
import { moved, turned } from '../support/layouts.js';
import { placeOf, saveDeck, seatPeople } from '../support/party.js';
import {
  build,
  button,
  cellAt,
  passUntil,
  raceFirstCard,
  stopTime,
  turnOver,
  wrongLayout,
} from '../support/table.js';

const FISH = 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3';
const SWAPPED = 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 Y:d4-e4 M:d3-e3';

async function call(page, layout) {
  await build(page, layout);
  await button(page, 'Kumi Kumi!').click();
}

/** What each marked cell has and needs. */
const mends = (page) =>
  page
    .locator('[data-cloth] .mend')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.has + dataset.needs));

/** Stops the flip as it lies on the card, and gives the card's cells that no like mark lies on. */
function unmetCells(flip) {
  for (const motion of flip.getAnimations({ subtree: true })) {
    motion.pause();
    motion.currentTime = 2800;
  }
  const marksIn = (part) =>
    [...flip.querySelectorAll(`${part} .mark`)].map((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, ink: mark.getAttribute('stroke') };
    });
  const page = marksIn('.flip-page');
  const card = marksIn('.flip-card');
  const meets = (a, b) => a.ink === b.ink && Math.hypot(a.x - b.x, a.y - b.y) < 2;
  return { cells: card.length, unmet: card.filter((a) => !page.some((b) => meets(a, b))) };
}

/** Whether an arrow, if it went on, would meet the tray. */
function leadsToTray(arrow) {
  const tray = document.querySelector('.tray').getBoundingClientRect();
  return Array.from({ length: 20 }, (_, step) =>
    new DOMPoint(50 * step, 0).matrixTransform(arrow.getScreenCTM()),
  ).some(({ x, y }) => x > tray.left && x < tray.right && y > tray.top && y < tray.bottom);
}

test('a turned mirror image flips onto the card, and gives way to a touch', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // Motion runs on real time, so it is held until the test moves it.
  await page.addInitScript(() =>
    addEventListener('animationstart', ({ animationName, target }) => {
      if (animationName === 'flip-on-cloth')
        for (const motion of target.getAnimations({ subtree: true })) motion.pause();
    }),
  );
  await stopTime(page);
  await page.goto(`${await saveDeck(page, 'practice')}/1`);
  const mirrored = moved(parseLayout(FISH), ({ x, y }) => ({ x: 5 - x, y }));
  await call(page, formatLayout(turned(mirrored, 1)));
  const flip = page.locator('.flip-on-cloth');
  expect(await flip.evaluate(unmetCells)).toEqual({ cells: 8, unmet: [] });
  const { x, y } = await cellAt(page, 'a1');
  await page.mouse.click(x, y);
  await expect(flip).toHaveCount(0);
  await expect(page.locator('[data-verdict="mirrored"] .flip-card')).toBeVisible();
});

test('V3: wrong cells show what they have and need, only while the card shows', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto(`${await saveDeck(page, 'practice')}/memory`);
  await call(page, SWAPPED);
  await expect.poll(() => mends(page)).toEqual(['VG', 'MY', 'GV', 'YM']);
  await page.clock.runFor(8500);
  await expect(page.locator('.mend, .mend-picture')).toHaveCount(0);
  await expect(page.locator('[data-cloth] .fault')).toHaveCount(4);
  await page.keyboard.down('l');
  await expect.poll(() => mends(page)).toHaveLength(4);
});

test('the later of a hint and a call shows, and a Kumi is sent to the tray', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/practice/classic/9');
  await build(page, 'C:c2-d2 M:c3-d3 M:b3-c3 C:d3-e3 Y:c4-d4 Y:c5-d5');
  const [hint, mend] = ['.hint-marks', '.mend'].map((part) =>
    page.locator(`[data-cloth] ${part}`).first(),
  );
  await button(page, 'Hint').click();
  await expect(hint).toBeVisible();
  await button(page, 'Kumi Kumi!').click();
  await expect(mend).toBeVisible();
  await expect(hint).toBeHidden();
  await button(page, 'Hint').click();
  await expect(mend).toBeHidden();

  await button(page, 'Show').click();
  for (const [width, height] of [
    [360, 640],
    [360, 800],
    [800, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.locator('.hint-arrow:visible').evaluate(leadsToTray)).toBe(true);
  }
});

test('a wrong shape shows the card at the turn that its marks suppose', async ({ page }) => {
  await stopTime(page);
  await page.goto(`${await saveDeck(page, 'practice')}/1`);
  const slipped = parseLayout(FISH.replace('M:b3-c3', 'M:b4-c4'));
  await call(page, formatLayout(turned(slipped, 2)));
  const cards = page.locator('.tray-note [data-face]');
  await expect(cards.first()).toHaveAttribute('data-face', '.GY./MVGY/..VM');
  await expect(cards.last()).toHaveAttribute('data-face', 'MV../YGVM/.YG.');
});

test('a wrong call keeps its words and crosses if its pictures cannot load', async ({ page }) => {
  await page.route('**/reason-pictures-*', (route) => route.abort());
  await raceFirstCard(page);
  await call(page, await wrongLayout(page));
  await expect(page.locator('[data-cloth] .fault').first()).toBeVisible();
  await passUntil(page, 'verdict');
  await expect(page.locator('.check .fault').first()).toBeVisible();
  await expect(page.locator('.mend, [role=alert]')).toHaveCount(0);
});

test.describe(() => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  test('J9: the last to call wrong sees why, and then a solution', async ({ page }) => {
    await seatPeople(page, ['Ana', 'Ben']);
    await button(page, 'Play').click();
    await turnOver(page);
    for (const seat of [1, 2]) await call(placeOf(page, seat), await wrongLayout(page));
    await expect(placeOf(page, 2).locator('.result .mend[data-needs]').first()).toBeVisible();
    await page.clock.runFor(5000);
    await expect(placeOf(page, 2).getByText('One solution')).toBeVisible();
  });
});
