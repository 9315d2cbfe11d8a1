import { readFile } from 'node:fs/promises';
import { expect, expectAccessible } from '../support/browser.js';
import { makeClass, passLink } from '../support/class.js';
import { join } from '../support/client.js';
import { build } from '../support/crowd.js';
import { codeOf, faces, WALL } from '../support/party-pages.js';
import { passUntilSeen, test } from '../support/staged.js';
import { button, expectPhase } from '../support/table.js';

test('K2, K6: only the teacher’s private screens have names', async ({ phone, stage }) => {
  const made = await makeClass(stage.url, ['Xanthe', 'Quirin']);
  const [wall, tablet] = [await phone(WALL), await phone()];
  const sent: string[] = [];
  for (const page of [wall, tablet]) {
    page.context().on('request', (request) => sent.push(request.postData() ?? ''));
  }
  await wall.goto(made.link);
  await expect(wall).toHaveURL(/#\/class\//);
  await wall.goto(`${stage.url}#/party/class/${made.id}/lesson/chains`);
  await expectPhase(wall, 'lobby');
  await expect(wall.locator('.set-up')).toContainText('Chains');
  const code = codeOf(wall);

  await tablet.goto(`${stage.url}#/room/${code}`);
  await expectPhase(tablet, 'lobby');
  await tablet.goto(passLink(made, made.pupils[0]));
  await expect(tablet).toHaveURL(/#\/homework/);
  await tablet.goto(stage.url);
  await button(tablet, 'Your class’s party is on!').click();
  await expect(tablet.locator('[data-you]')).toContainText('Coral Panda');
  const players = [await join(stage.url, { code, passes: [made.pupils[1].pass] })];
  await stage.pass(1000, players);
  await expect(faces(wall)).toHaveCount(2);

  const desk = await wall.context().newPage();
  await desk.goto(`${stage.url}#/party/desk/${code}`);
  await button(desk, 'Options for Xanthe').click();
  await expect(button(desk, 'Remove')).toBeVisible();
  await expect(button(desk, 'Rename')).toHaveCount(0);
  await button(desk, 'Start').click();
  await button(desk, 'Turn over the card').click();
  await passUntilSeen(stage, players, 'racing');
  await build(players);
  await button(desk, 'End the round').click();
  await expectPhase(wall, 'verdict');
  await expect(wall.locator('body')).not.toContainText(/Xanthe|Quirin/);

  await desk.goto(`${stage.url}#/reports`);
  await desk.getByRole('link', { name: made.title }).click();
  await expect(desk.locator('.when')).toContainText(made.title);
  await expect(button(desk, 'Replay: Quirin')).toBeVisible();
  await expectAccessible(desk);
  const download = desk.waitForEvent('download');
  await button(desk, 'Download CSV').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Quirin');
  // With no answer the looks stand in, so the names were not stored.
  await desk.route('**/api/class/open', (route) => route.abort());
  await desk.reload();
  await expect(button(desk, 'Replay: Mint Frog')).toBeVisible();
  expect(sent.join()).not.toMatch(/Xanthe|Quirin/);

  // A device that forgets the class loses the host's seat with the key.
  await desk.unrouteAll();
  await desk.goto(`${stage.url}#/class/${made.id}`);
  const stored = () => desk.evaluate(() => JSON.stringify(localStorage));
  expect(await stored()).toContain(code);
  await wall.close();
  await button(desk, 'Menu').click();
  await button(desk, 'Forget it on this device').click();
  await button(desk.getByRole('group'), 'Forget it on this device').click();
  await expect(button(desk, 'New class')).toBeVisible();
  expect(await stored()).not.toMatch(RegExp(`${code}|${made.key}|${made.title}`));
  const summaries = () =>
    desk.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('kumi.reports'));
      return done(database.transaction('summaries').objectStore('summaries').getAll());
    });
  await expect.poll(async () => (await summaries()).map(({ room }) => room)).toEqual([undefined]);
});
