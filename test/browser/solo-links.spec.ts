import { expect, test } from '../support/browser.js';
import { expectHeadline } from '../support/solo.js';

test('a bad link gets its message and a way home', async ({ page }) => {
  const messages = {
    'ghost/10003CO00000zz100zz2': /cut short or changed/,
    [`ghost/${'1'.repeat(5000)}`]: /too long/,
    'practice/classic/51': /leads nowhere/,
    'practice/deck/nothing': /not saved on this device/,
    'daily/third/2999-01-01': /aren’t out yet/,
    'daily/classic/2027-02-30': /leads nowhere/,
    'daily/__proto__': /leads nowhere/,
  };
  for (const [path, message] of Object.entries(messages)) {
    await page.goto(`./#/${path}`);
    await expectHeadline(page, message);
    await expect(page.getByRole('link', { name: 'Home' })).toBeVisible();
  }
});
