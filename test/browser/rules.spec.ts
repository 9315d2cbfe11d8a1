import { expect, expectAccessible, test } from '../support/browser.js';
import { messagesOf } from '../support/catalogue.js';

test.describe(() => {
  test.use({ locale: 'fr', viewport: { width: 320, height: 568 } });
  test('the rules page holds all the rules, on a small phone', async ({ page }) => {
    await page.goto('./#/rules');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const text = await page.locator('main').textContent();
    const rules = messagesOf('fr', /text.rules\.ts|rules\.route|rules.gestures/);
    expect(rules.filter((line) => !text.includes(line))).toEqual([]);
    expect(await page.locator('main').evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(0);
  });
});

test('J1, J5, R5: the examples are marked, described and accessible', async ({ page }) => {
  await page.goto('./#/rules');
  for (const [caption, stamp] of [
    ['Each half', 'Right'],
    ['Three on one square', 'Wrong'],
    ['Turned round', 'Right'],
    ['A mirror image', 'Wrong'],
  ]) {
    const figure = page.getByRole('figure').filter({ hasText: caption });
    await expect(figure.getByRole('img', { name: stamp, exact: true })).toBeVisible();
    await expect(figure.locator('svg.picture')).toHaveAccessibleName(/\w/);
    expect(await figure.locator('.placed').count()).toBeGreaterThanOrEqual(3);
  }
  await page.getByText('Is this exactly the game in the box?').click();
  await expect(page.getByText(/not checked them against a box.*cards are our own/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Tutorial' }).click();
  await expect(page.locator('.coach')).toBeVisible();
});
