import { openFold } from '../support/choose.js';
import { expect, holdTheMoment, settled, test } from '../support/browser.js';
import { devtools } from '../support/devtools.js';
import {
  build,
  button,
  centreOf,
  pageTitle,
  passUntil,
  readCard,
  rightLayout,
  stopTime,
} from '../support/table.js';

test.use({ reducedMotion: 'reduce', hasTouch: true });

for (const by of ['mouse', 'touch', 'key']) {
  test(`a call doubled by ${by} leaves its result on screen`, async ({ page }) => {
    await stopTime(page);
    await page.goto('./#/practice/classic/1');
    await build(page, await rightLayout(page));
    const { x, y } = await centreOf(button(page, 'Kumi Kumi!'));
    await button(page, 'Kumi Kumi!').focus();
    const press = {
      mouse: () => page.mouse.click(x, y),
      touch: () => page.touchscreen.tap(x, y),
      key: () => page.keyboard.press('Enter'),
    }[by];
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

test('a key that is held down counts once, and any other key ends the wait', async ({ page }) => {
  await page.goto('./#/dealer');
  const team = page.locator('[data-seat="1"]');
  const give = team.getByRole('button').first();
  await expect(pageTitle(page)).toBeFocused();
  await give.focus();
  await holdTheMoment(page);
  await page.keyboard.down('Enter');
  await expect(give).toBeDisabled();
  await page.keyboard.press('Shift');
  await expect(give).toBeEnabled();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(team).toHaveAttribute('data-cards', '1');
  await page.keyboard.press('Enter');
  await expect(team).toHaveAttribute('data-cards', '2');
});

test('a press that began on a free control goes through', async ({ page }) => {
  await page.goto('./#/dealer');
  const team = page.locator('[data-seat="1"]');
  const give = team.getByRole('button').first();
  const { x, y, width } = await give.boundingBox();
  await holdTheMoment(page);
  await page.mouse.click(x + width / 2, y - 3);
  await page.mouse.move(x + width / 2, y + 3);
  await page.mouse.down();
  await page.keyboard.press('1');
  await expect(give).toBeDisabled();
  await page.mouse.up();
  await expect(team).toHaveAttribute('data-cards', '2');
});

test('a double tap neither closes the dialog that it opened, nor opens it again', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./');
  const { x, y } = await centreOf(button(page, 'Settings'));
  for (const dialogs of [1, 0]) {
    const letGo = await holdTheMoment(page);
    await page.mouse.dblclick(x, y);
    await letGo();
    await settled(page);
    await expect(page.getByRole('dialog')).toHaveCount(dialogs);
  }
});

test('a second tap that slips off a dialog leaves it open', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./');
  await button(page, 'Settings').click();
  await settled(page);
  const dialog = page.getByRole('dialog');
  const { x } = await dialog.boundingBox();
  const title = await dialog.getByRole('heading').first().boundingBox();
  const letGo = await holdTheMoment(page);
  await page.mouse.click(title.x + 2, title.y + 2);
  await page.mouse.click(x - 2, title.y + 2);
  await letGo();
  await settled(page);
  await expect(dialog).toBeVisible();
  await page.mouse.click(x - 2, title.y + 2);
  await expect(dialog).toBeHidden();
});

test('a choice that appears under a tap ignores a second one', async ({ page }) => {
  await page.goto('./#/setup');
  const choices = page.locator('.choice label');
  const third = choices.nth(2);
  const { x, y } = await centreOf(third);
  await page.goto('./#/rules');
  await expect(third).toBeHidden();
  const letGo = await holdTheMoment(page);
  await page.mouse.click(x, y);
  await page.goto('./#/setup');
  await expect(third.getByRole('radio')).toBeDisabled();
  await page.mouse.click(x, y);
  await expect(third.getByRole('radio')).not.toBeChecked();
  await letGo();
  await expect(third.getByRole('radio')).toBeEnabled();
  await page.mouse.click(x, y);
  await expect(third.getByRole('radio')).toBeChecked();
});

test('a control that moves up to a press is held at once', async ({ page }) => {
  // On a busy phone, a second tap comes before a fold's `toggle` event.
  await page.addInitScript(() => addEventListener('toggle', (e) => e.stopPropagation(), true));
  await page.goto('./#/rules');
  const [first, second] = [0, 1].map((n) => page.locator('summary').nth(n));
  await first.click();
  await settled(page);
  const { x, y, height } = await first.boundingBox();
  await holdTheMoment(page);
  await page.mouse.click(x + 20, y + height - 3);
  await expect(second).toHaveAttribute('aria-disabled', 'true');
  await expect(first).not.toHaveAttribute('aria-disabled');
});

test('a control that unfolds beside a press ignores a second one', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 1200 });
  await page.goto('./#/setup');
  await openFold(page);
  const fold = page.locator('.handicaps details');
  await fold.scrollIntoViewIfNeeded();
  await settled(page);
  const { x, y, height } = await fold.locator('summary').boundingBox();
  const letGo = await holdTheMoment(page);
  await page.mouse.click(x + 20, y + height - 3);
  const outlines = fold.getByRole('switch').first();
  const slip = [x + 20, (await outlines.boundingBox()).y + 3];
  await page.mouse.click(...slip);
  await expect(outlines).not.toBeChecked();
  await letGo();
  await expect(outlines).toBeEnabled();
  await page.mouse.click(...slip);
  await expect(outlines).toBeChecked();
});

test('the tests’ own wait is over by the next frame, however soon that comes', async ({ page }) => {
  await page.goto('./#/dealer');
  const give = page.locator('[data-seat="1"]').getByRole('button').first();
  await (await devtools(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
  await give.click();
  const heldAtNextFrame = (control) =>
    new Promise((resolve) => requestAnimationFrame(() => resolve(control.ariaDisabled)));
  expect(await give.evaluate(heldAtNextFrame)).toBeNull();
});

test('the cloth, tray and call never wait, and building measures no tool', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/practice/classic/1');
  const layout = await rightLayout(page);
  await page.locator('.tool').evaluateAll((tools) => {
    for (const tool of tools) {
      tool.getBoundingClientRect = () => {
        if (window.building) throw new Error('A press on the cloth forced a layout');
        return Element.prototype.getBoundingClientRect.call(tool);
      };
    }
    window.building = tools.length > 0;
  });
  await holdTheMoment(page);
  await build(page, layout);
  expect(await page.evaluate(() => window.building)).toBe(true);
  await page.evaluate(() => (window.building = false));
  await button(page, 'Kumi Kumi!').click();
  await expect(button(page, 'Next card')).toBeVisible();
});
