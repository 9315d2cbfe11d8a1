import { expect, test } from '../support/browser.js';
import { button, raceFirstCard } from '../support/table.js';

for (const way of ['Escape', 'its button']) {
  test(`a dialog closed by ${way} does not close one that opens in the same frame`, async ({
    page,
  }) => {
    await raceFirstCard(page);
    await button(page, 'Menu').click();
    await page.getByRole('dialog').evaluate(async (dialog, way) => {
      const reported = new Promise((done) => dialog.addEventListener('close', done));
      // No test can time a real Escape within a frame. This makes the same request.
      if (way === 'Escape') dialog.requestClose();
      else dialog.querySelector('header button').click();
      await Promise.resolve();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '?', bubbles: true }));
      await reported;
    }, way);
    await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeFalsy();
  });
}
