import { expect, test } from '../support/browser.js';
import { button } from '../support/table.js';

test.use({ serviceWorkers: 'block' });

test('two tabs that write in the same instant keep both changes', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  const switches = (tab) => [/Sound/, /marks/].map((name) => tab.getByRole('switch', { name }));
  for (const tab of tabs) {
    await tab.goto('./');
    await button(tab, 'Settings').click();
    await expect(switches(tab)[0]).toBeChecked();
  }
  // While it waits for this request, the first tab hears nothing of what the second writes.
  await page.route('**/wait', async (route) => {
    await switches(tabs[1])[1].uncheck();
    await route.fulfill();
  });
  await switches(page)[0].evaluate((sound) => {
    localStorage.getItem('kumi.preferences');
    const request = new XMLHttpRequest();
    request.open('GET', 'wait', false);
    request.send();
    sound.click();
  });
  for (const one of tabs.flatMap(switches)) await expect(one).not.toBeChecked();
});
