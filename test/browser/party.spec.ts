import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { choose, openFold } from '../support/choose.js';
import { expect, expectAccessible } from '../support/browser.js';
import { join, WRONG } from '../support/client.js';
import { build as script, crowd } from '../support/crowd.js';
import { codeOf, faces, linkToHostView, showPrivately, WALL } from '../support/party-pages.js';
import { agree, createRoom, expectOnline, startRace } from '../support/room.js';
import { test } from '../support/staged.js';
import { build, button, expectPhase, winRound, wrongLayout } from '../support/table.js';

async function opened(page: Page, open: () => Promise<void>) {
  const [next] = await Promise.all([page.context().waitForEvent('page'), open()]);
  return next;
}

async function csvFrom(page: Page, label: string) {
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFile(await saved.path(), 'utf8');
}

test('a class plays a party to its report, through a latecomer, a wrong call and a restart', async ({
  phone,
  ownServer,
}) => {
  const server = await ownServer();
  const wall = await phone(WALL);
  await wall.goto(server.url);
  await wall.getByRole('button', { name: /^Together/ }).click();
  await button(wall, 'Host a party').click();
  await expectPhase(wall, 'lobby');
  const [invite, code] = [wall.url(), codeOf(wall)];
  const expectWayIn = async () => {
    await expect(wall.getByText(`${code.slice(0, 4)} ${code.slice(4)}`)).toBeInViewport({
      ratio: 1,
    });
    await expect(wall.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
  };
  await expect(button(wall, 'Start')).toBeDisabled();
  await wall.getByRole('button', { name: 'Set up' }).click();
  await openFold(wall);
  await wall.getByLabel('Number of cards').selectOption('3');
  await choose(wall, 'No limit');
  await expectAccessible(wall);
  await button(wall, 'Close').click();

  const [ada, luc, late] = [await phone(), await phone({ locale: 'fr' }), await phone()];
  await ada.goto(invite);
  await expect(ada.getByText('Coral Panda')).toBeVisible();
  await luc.goto(invite);
  await expect(luc.locator('[data-you]')).toContainText(/ menthe$/);
  await expect(wall.locator('[data-seat="2"]')).toContainText('Mint Frog');
  let pupils = await crowd(server.url, code, 25);
  await expect(faces(wall)).toHaveCount(27);
  await expectWayIn();
  await expectAccessible(wall);
  await expectAccessible(ada);

  await button(wall, 'Menu').click();
  await showPrivately(wall, 'Host’s view');
  const desk = await opened(wall, () => wall.getByText('Open in a second window').click());
  await button(desk, 'Child: Mint Frog').click();
  await expect(button(desk, 'Child: Mint Frog')).toHaveAttribute('aria-pressed', 'true');
  await wall.getByRole('dialog').getByText('27 players').click();
  await button(wall, 'Options for Lilac Owl').click();
  await wall.getByLabel('New name').fill('=1+1');
  await button(wall, 'Rename').click();
  await expect(wall.locator('[data-seat="3"]')).toContainText('=1+1');
  await expect(wall.getByRole('button', { name: /^Child/ })).toHaveCount(0);
  await expectAccessible(wall);
  await button(wall, 'Close').click();

  // The first card: a wrong call, the shout, an extra card and a latecomer.
  await button(wall, 'Start').click();
  await button(wall, 'Turn over the card').click();
  await expectPhase(ada, 'racing');
  await expect(luc.locator('[data-card] .outline')).not.toHaveCount(0);
  await expect(wall.locator('[data-card] .outline')).toHaveCount(0);
  await build(ada, await wrongLayout(ada));
  await expect(wall.locator('[data-seat="1"]')).toContainText('6 Kumi down');
  await expect(
    desk.getByRole('img', { name: 'Coral Panda’s cloth' }).locator('.rim'),
  ).not.toHaveCount(0);
  await Promise.all([ada.getByText('Call again in').waitFor(), button(ada, 'Kumi Kumi!').click()]);
  await expect(ada.locator('[data-verdict="wrong-shape"]')).toBeVisible();
  await expect(desk.getByText('1 wrong call')).toBeVisible();
  await expect(wall.getByText(/wrong/i)).toHaveCount(0);
  await expect(wall.locator('[data-seat="1"] .ring')).toHaveCSS('--share', /^0\.83/);
  await button(ada, 'Clear').click();
  // Watched, not polled: a busy machine may draw no frame while the shout lasts.
  await wall.evaluate(() => {
    const note = () => (window.shout ??= document.querySelector('[data-shout]')?.dataset.shout);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await winRound(ada);
  await expect.poll(() => wall.evaluate(() => window.shout)).toBe('1');
  await button(ada, 'Play an extra card').click();
  await expect(ada).toHaveTitle(/^Extra card/);
  await late.goto(invite);
  await expectPhase(late, 'racing');
  await expect(faces(wall)).toHaveCount(28);
  await expectWayIn();
  for (const page of [wall, desk, ada, late]) await expectAccessible(page);
  await winRound(late);
  const [struggler] = pupils;
  await struggler.call(WRONG);
  await script(pupils.slice(1));
  await expect(wall.getByText('2 are still building')).toBeVisible();
  await expect(faces(wall)).toHaveCount(0);
  // This server is on real time. A give-up counts however long the round has taken (P8).
  await struggler.ask({ type: 'give-up', round: struggler.view.round });
  await button(wall, 'End the round').click();
  await expect(wall.getByRole('main').getByText('26 built it!')).toBeVisible();
  await expect(wall.getByText('One solution · 6 / 6')).toBeVisible();
  await expect(wall.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveCount(5);
  await expect(ada.getByRole('heading', { name: /^You were first/ })).toBeVisible();
  await expect(ada.locator('[data-you]')).toContainText('200 points');
  await expect(ada.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveCount(5);
  for (const page of [wall, ada]) await expectAccessible(page);
  await desk.close();

  // A restart voids the second card, and loses no points.
  await button(wall, 'Turn over the card').click();
  await script(pupils.slice(1, 5));
  await server.restart();
  pupils = await Promise.all(pupils.map(({ secret }) => join(server.url, { code, secret })));
  await expect(wall.getByRole('main').getByText('the server restarted')).toBeVisible();
  await expect(wall.getByRole('heading', { name: 'Card 2 of 3' })).toBeVisible();
  await expectOnline(ada);
  await expect(ada.locator('[data-you]')).toContainText('200 points');
  for (const built of [20, 22]) {
    await button(wall, 'Turn over the card').click();
    await script(pupils.slice(1, built + 1));
    await pupils[0].ask({ type: 'give-up', round: pupils[1].view.round });
    await button(wall, 'End the round').click();
  }
  for (const page of [wall, ada]) {
    await expectPhase(page, 'over');
    await expect(page.getByRole('img', { name: 'Place 1' }).first()).toBeVisible();
    await expectAccessible(page);
  }
  await expectWayIn();
  await button(wall, 'One solution').click();
  await expect(wall.getByRole('img', { name: 'One solution' })).toBeVisible();
  await button(wall, 'One solution').click();
  await expect(wall.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveCount(5);
  await expect(ada.getByText(/report/i)).toHaveCount(0);
  await expect(ada.getByText('You built 1 card!')).toBeVisible();

  // The report outlasts the server.
  const report = await opened(wall, () => showPrivately(wall, 'Your report'));
  await report.waitForURL(/reports/);
  await ada.goto(report.url());
  await report.close();
  await expect(ada.getByText('This report is not in this browser')).toBeVisible();
  await wall.goto(`${server.url}#/teach`);
  await wall.route('**/api/**', (route) => route.abort());
  await wall.getByRole('link', { name: 'Party reports' }).click();
  await wall.getByRole('link', { name: '28 players, 3 cards' }).click();
  await expect(wall.getByRole('row')).toHaveCount(29);
  await expect(wall.getByRole('listitem').filter({ hasText: '=1+1' })).toContainText(
    'Did not finish 3 of 3 cards.',
  );
  await expectAccessible(wall);
  await button(wall, 'Replay: Coral Panda').click();
  await wall.getByRole('slider').press('End');
  await expect(wall.getByRole('dialog').getByRole('status')).toHaveText('Built');
  await button(wall, 'Close').click();
  const csv = await csvFrom(wall, 'Download CSV');
  expect(csv).toMatch(/^\ufeffplayer,card,pattern,result,seconds,wrong_calls,points/);
  expect(csv).toMatch(/^Coral Panda,1,[^,]+,correct,[\d.]+,1,200,\r?$/m);
  expect(csv).toContain("'=1+1");
  await wall.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['fr'] }));
  await wall.reload();
  expect(await csvFrom(wall, 'Télécharger le CSV')).toMatch(
    /^Panda corail;1;[^;]+;réussie;\d+(,\d+)?;1;200;\r?$/m,
  );
  await button(wall, 'Supprimer').click();
  await expect(
    wall.getByRole('dialog').getByRole('group').getByRole('button').first(),
  ).toBeFocused();
  await button(wall.getByRole('dialog'), 'Supprimer').click();
  await expect(wall.getByText('son bilan est gardé ici')).toBeVisible();
  await Promise.all(pupils.map((pupil) => pupil.drop()));
});

test('a fifth person turns a room into a party, whose host plays on a phone @journey', async ({
  page,
  phone,
  stage,
  skip,
}) => {
  await createRoom(page);
  const guests = await crowd(stage.url, codeOf(page), 4);
  await agree(page, 'Make it a party');
  await expect(faces(page)).toHaveCount(5);
  await expect(page.getByRole('switch', { name: 'I play too' })).toBeChecked();
  await startRace(page, skip);

  await button(page, 'Menu').click();
  await page.getByText('5 players').click();
  await expect(page.getByRole('button', { name: /^Child/ })).toHaveCount(0);
  await showPrivately(page, 'Handicaps and removed players');
  await expect(page.getByRole('button', { name: /^Child/ })).toHaveCount(5);
  await showPrivately(page, 'Host’s view');
  const tablet = await phone();
  await tablet.goto(await linkToHostView(page));
  await expectPhase(tablet, 'racing');
  await tablet.reload();
  await expect(tablet.getByRole('img', { name: /cloth$/ })).toHaveCount(5);
  await button(page, 'Close').click();

  await script(guests.slice(1));
  await winRound(page);
  await button(page, 'Play an extra card').click();
  await expect(page).toHaveTitle(/^Extra card/);
  const extra = await page.locator('[data-card]').getAttribute('data-card');
  await button(page, 'Menu').click();
  await button(page, 'Pause').click();
  await guests[0].until(({ view }) => view.paused);
  await button(page, 'Resume').click();
  await expect(page.locator('[data-card]')).toHaveAttribute('data-card', extra);
  await script(guests.slice(0, 1));
  await expect(page.getByRole('heading', { name: /^You built it in/ })).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'End the party').click();
  await button(page.getByRole('group'), 'End the party').click();
  await expect(button(page, 'Your report')).toBeVisible();
  await agree(page, 'New party');
  await expectPhase(page, 'lobby');
  await Promise.all(guests.map((guest) => guest.drop()));
});
