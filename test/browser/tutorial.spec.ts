import { expect, expectAccessible, test } from '../support/browser.js';
import { pointer } from '../support/pointer.js';
import { build, button, expectCloth, expectPhase, spoken } from '../support/table.js';
import { watchTexts } from '../support/watch.js';

const LESSONS = ['place', 'stand', 'mix', 'stroke', 'next', 'limit', 'hide', 'call'];
const GESTURES = ['lay', 'stand', 'lay', 'stroke', 'stroke', 'stroke', 'stroke', 'call'];

const expectStep = (page, index) => expect(page.locator('.beads .reached')).toHaveCount(index + 1);

/** Where the demonstration's fingertip presses and lets go, read from its animation. */
async function watchHand(page, gesture) {
  const hand = page.locator(`[data-gesture=${gesture}] :is(.dragging, .tapping)`);
  return hand.evaluate((element) => {
    const [animation] = element.getAnimations();
    const { duration, delay } = animation.effect.getTiming();
    const at = (part) => {
      animation.currentTime = delay + part * duration;
      const { e, f } = element.getScreenCTM();
      return { x: e, y: f };
    };
    return element.matches('.tapping') ? [at(0.4)] : [at(0.2), at(0.8)];
  });
}

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  test(`a child who only copies the hand finishes, at ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto('./');
    await button(page, 'Solo').click();
    await button(page, 'Journey').click();
    await button(page, 'First steps, card 1 of 8').click();
    const finger = pointer(page, 'touch');
    const refusals = await watchTexts(page, '.move-refusal');
    for (const [index, lesson] of LESSONS.entries()) {
      await expectStep(page, index);
      await expect(page.locator('.coach')).toHaveAttribute('data-lesson', lesson);
      if (lesson === 'hide') await expect.poll(refusals).toContain('Only two');
      if (lesson === 'stroke') {
        await finger.tap((await watchHand(page, 'pick'))[0]);
      }
      const [from, to] = await watchHand(page, GESTURES[index]);
      await finger.down(from);
      if (to) await finger.move(to);
      if (lesson === 'stand')
        await expect(page.locator('[data-preview]')).toHaveAttribute('data-preview', /c2-c3/);
      await finger.up();
    }
    await expect(page.getByRole('heading')).toHaveText('You win the card!');
    await button(page, 'Next card').click();
    await expectPhase(page, 'racing');
    await expect(page).toHaveTitle(/First steps, card 2 of 8/);
  });
}

test('the keys that are spoken finish it, and each step is said once @journey', async ({
  page,
}) => {
  await page.goto('./#/tutorial');
  for (const index of LESSONS.keys()) {
    await expectStep(page, index);
    await expect.poll(async () => (await spoken(page)).at(-1)).toContain(`Step ${index + 1} of 8.`);
    const said = await spoken(page);
    expect(said.filter((line) => line === said.at(-1))).toHaveLength(1);
    if (index === 0) expect(said.at(-1)).toContain('Choose a magenta Kumi, then c4, then d4.');
    expect(said.at(-1)).not.toMatch(/swipe|hold/i);
    if (LESSONS[index] === 'hide') await expectAccessible(page);
    const keys = /Keys?: (.*)\.$/.exec(said.at(-1))[1].split(', then ');
    for (const key of keys) await page.keyboard.press(key.length > 1 ? key : key.toLowerCase());
  }
  await expect(page.getByRole('heading', { name: 'You win the card!' })).toBeFocused();
  await expectAccessible(page);
});

test('a stray move is taken back, and the tutorial can be skipped and begun again', async ({
  page,
}) => {
  await page.goto('./#/tutorial');
  await build(page, 'M:c4-d4');
  await button(page, 'Clear').click();
  await expect.poll(async () => (await spoken(page)).at(-1)).toContain('Try again!');
  await expectCloth(page, 'M:c4-d4');
  await expectStep(page, 1);
  await button(page, 'Skip').click();
  await expect(button(page, 'Play')).toBeVisible();
  await button(page, 'Start again').click();
  await expectStep(page, 0);
  await expectCloth(page, '');
});

test('with reduced motion, a still picture shows the gesture', async ({ page }) => {
  await page.goto('./#/tutorial');
  await expect(page.locator('.demonstration .finger')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.demonstration .gesture-line').first()).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

for (const locale of ['fr-FR', 'ja-JP']) {
  test.describe(() => {
    test.use({ locale });
    test(`every step’s words fit a small phone, either way up, in ${locale}`, async ({ page }) => {
      await page.goto('./#/tutorial');
      for (const [index, keys] of ['1', '2r', '3', '4', '5', '6', '6', 'k'].entries()) {
        await expectStep(page, index);
        for (const [width, height] of [
          [320, 568],
          [568, 320],
        ]) {
          await page.setViewportSize({ width, height });
          const [beads, words, skip] = await Promise.all(
            ['.beads', 'b', '.button'].map((part) => page.locator(`.coach ${part}`).boundingBox()),
          );
          expect(words.y, `${index} ${width}`).toBeGreaterThan(beads.y + beads.height - 2);
          expect(words.y + words.height, `${index} ${width}`).toBeLessThan(skip.y + 2);
        }
        await page.keyboard.type(keys);
        if (/\d/.test(keys)) await page.keyboard.press('Enter');
      }
    });
  });
}
