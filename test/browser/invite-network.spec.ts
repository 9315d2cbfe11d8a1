import { expect, expectAccessible } from '../support/browser.js';
import { createRoom, test } from '../support/room.js';

test('a host on several networks chooses where invites point, for good', async ({ phone }) => {
  const host = await phone({ viewport: { width: 320, height: 568 }, serviceWorkers: 'block' });
  const networks = [
    { name: 'Ethernet', url: 'http://10.0.0.4:3000/' },
    { name: 'VirtualBox Host-Only Network Adapter <i>2</i>', url: 'http://192.168.56.1:3000/' },
    { name: 'Wi-Fi', url: 'http://192.168.1.20:3000/' },
  ];
  await host.route('**/api/info', (route) =>
    route.fulfill({
      json: { protocol: 1, inviteBase: networks[0].url, reach: 'network', networks },
    }),
  );
  const { hash } = new URL(await createRoom(host));
  await expect(host.getByText(networks[0].url + hash)).toBeVisible();
  const picture = () => host.locator('.qr-code path').getAttribute('d');
  const before = await picture();
  await host.getByLabel('Try another network').selectOption('Wi-Fi (192.168.1.20)');
  await expect(host.getByText(networks[2].url + hash)).toBeVisible();
  expect(await picture()).not.toBe(before);
  expect(await host.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(host);

  networks[2].url = 'http://192.168.1.77:3000/';
  await host.reload();
  await expect(host.getByText(networks[2].url + hash)).toBeVisible();
});
