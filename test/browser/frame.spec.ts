import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '../support/browser.js';
import { join } from '../support/client.js';
import { test } from '../support/room.js';

test.use({ serviceWorkers: 'allow' });

test('only the sites that the operator names may frame the game, whatever the browser has kept', async ({
  context,
  ownServer,
}) => {
  const env = { KUMI_FRAME_ANCESTORS: '' };
  const game = await ownServer({ env });
  const course = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<iframe src="${game.url}" width="340" height="540"></iframe>`);
  }).unref();
  await once(course.listen(0, '127.0.0.1'), 'listening');
  const { port } = course.address() as AddressInfo;
  // The first is the game's own site, so its frame shares the worker and the files that are kept.
  const [sameSite, otherSite] = [`http://127.0.0.1:${port}/`, `http://localhost:${port}/`];

  // Not the `page` fixture, to which a blocked frame is a failure.
  const page = await context.newPage();
  const frame = page.frameLocator('iframe');
  const create = frame.getByRole('button', { name: 'Create room' });
  const expectBlocked = (site) =>
    Promise.all([
      page.waitForEvent('console', (message) => message.text().includes('frame-ancestors')),
      page.goto(site),
    ]);
  const allow = async (sites) => {
    env.KUMI_FRAME_ANCESTORS = sites;
    await game.restart('SIGTERM');
  };

  await page.goto(game.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expectBlocked(sameSite);

  await allow(`${sameSite}, ${otherSite}`);
  await page.goto(sameSite);
  await expect(create).toBeVisible();
  await page.goto(otherSite);
  await create.click();
  await expect(frame.locator('[data-you]')).toHaveAttribute('data-seat', '1');
  const guest = await join(game.url, { code: page.frames()[1].url().split('#/room/')[1] });
  await frame.getByRole('button', { name: 'Start', exact: true }).click();
  await guest.phase('turning');

  await allow(sameSite);
  await expectBlocked(otherSite);
  course.close();
});
