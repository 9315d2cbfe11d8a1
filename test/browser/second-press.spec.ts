import { expect, holdTheMoment, settled, test } from '../support/browser.js';
import {
  build,
  button,
  centreOf,
  passUntil,
  readCard,
  rightLayout,
  stopTime,
} from '../support/table.js';

test.use({ reducedMotion: 'reduce' });

for (const by of ['pointer', 'key']) {
  test(`a call doubled by ${by} leaves its result on screen`, async ({ page }) => {
    await stopTime(page);
    await page.goto('./#/practice/classic/1');
    await build(page, await rightLayout(page));
    const { x, y } = await centreOf(button(page, 'Kumi Kumi!'));
    await button(page, 'Kumi Kumi!').focus();
    const press = () => (by === 'key' ? page.keyboard.press('Enter') : page.mouse.click(x, y));
    const letGo = await holdTheMoment(page);
    await press();
    const next = button(page, 'Next card');
    await expect(next).toHaveAttribute('aria-disabled', 'true');
    await press();
    await letGo();
    await expect(next).toBeEnabled();
    await expect(page).toHaveURL(/classic\/1$/);
    await next.click();
    await expect(page).toHaveURL(/classic\/2$/);
  });
}

test('in a sprint, a doubled Skip costs one card, and a late call starts nothing', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/sprint');
  await button(page, 'Turn over the card').click();
  await passUntil(page, 'racing', 1000);
  await settled(page);
  const [skip, first] = [await centreOf(button(page, 'Skip')), await readCard(page)];
  let letGo = await holdTheMoment(page);
  await page.mouse.click(skip.x, skip.y);
  await expect.poll(() => readCard(page)).not.toBe(first);
  const second = await readCard(page);
  await page.mouse.click(skip.x, skip.y);
  await letGo();
  await settled(page);
  expect(await readCard(page)).toBe(second);

  await build(page, await rightLayout(page));
  const call = await centreOf(button(page, 'Kumi Kumi!'));
  await settled(page);
  letGo = await holdTheMoment(page);
  await page.clock.fastForward(180_000);
  await expect(button(page, 'Sprint again')).toBeDisabled();
  await page.mouse.click(call.x, call.y);
  await letGo();
  await expect(button(page, 'Sprint again')).toBeEnabled();
});

test('a dealer’s team tapped twice gets one card', async ({ page }) => {
  await page.goto('./#/dealer');
  const team = page.locator('[data-seat="1"]');
  const { x, y } = await centreOf(team);
  const letGo = await holdTheMoment(page);
  await page.mouse.click(x, y);
  await expect(team).toHaveAttribute('data-cards', '1');
  await page.mouse.click(x, y);
  await letGo();
  await team.getByRole('button').first().click();
  await expect(team).toHaveAttribute('data-cards', '2');
});
