import { DURATIONS } from '../../src/match/timing.js';
import { choose } from '../support/choose.js';
import { expect, expectAccessible } from '../support/browser.js';
import { gather, join } from '../support/client.js';
import {
  addBot,
  agree,
  createRoom,
  enter,
  expectCards,
  expectOnline,
  expectSeated,
  openOwnSeat,
  passVerdict,
  seat,
  startRace,
  turnCard,
} from '../support/room.js';
import { test } from '../support/staged.js';
import {
  build,
  button,
  expectCloth,
  expectPhase,
  pageTitle,
  rightLayout,
  spoken,
  wrongLayout,
} from '../support/table.js';

test('a call made with no connection is sent later, or told too late', async ({
  phone,
  rival,
  network,
  stage,
  skip,
}) => {
  const page = await phone();
  const invite = await createRoom(page, network.url);
  await page.goto('about:blank');
  await enter(page, invite, 1);
  const other = await rival(invite.replace(network.url, stage.url));
  await startRace(page, skip);
  await build(page, await rightLayout(page));
  // The page still believes in its socket: only its pings can tell.
  network.stall();
  await button(page, 'Kumi Kumi!').click();
  await expectOnline(page, false);
  await expect(button(page, 'Your call will go as soon as you’re back online')).toBeVisible();
  network.mend();
  await expectCards(page, [1, 0]);

  await passVerdict(page, skip);
  await turnCard(page, skip);
  const layout = await wrongLayout(page);
  await build(page, layout);
  await button(page, 'Kumi Kumi!').click();
  await expect(seat(page, 1)).toHaveAttribute('data-aside');
  network.cut();
  await expectOnline(page, false);
  await expectAccessible(page);
  await page.goto('about:blank');
  network.mend();
  await enter(page, invite, 1);
  await expect(seat(page, 1)).toHaveAttribute('data-aside');
  await expectCards(page, [1, 0]);
  await expectCloth(page, layout);

  await other.call();
  await passVerdict(page, skip);
  await other.phase('turning');
  await other.ask({ type: 'turn', round: other.view.round });
  await skip(DURATIONS.countdown);
  await expectPhase(page, 'racing');
  await build(page, await rightLayout(page));
  network.cut();
  await button(page, 'Kumi Kumi!').click();
  await other.call();
  await other.until(({ view }) => view.result);
  network.mend();
  await expect.poll(() => spoken(page)).toContain('Too late: that round is over.');
  await expectCards(page, [1, 2]);
});

test('a page that wakes, or gets its network back, does not wait to reconnect', async ({
  phone,
  network,
}) => {
  const page = await phone();
  await page.clock.install({ time: 0 });
  await createRoom(page, network.url);
  // From here no timer of the page runs, so only the event can bring it back.
  await page.clock.pauseAt(300_000);
  for (const wake of [
    () => dispatchEvent(new Event('online')),
    () => document.dispatchEvent(new Event('visibilitychange')),
  ]) {
    network.cut();
    await expectOnline(page, false);
    network.mend();
    await page.evaluate(wake);
    await expectOnline(page);
    await expectSeated(page, 1);
  }
});

test('reloads keep the seat, and a second tab takes it over', async ({ phone, rival }) => {
  const page = await phone();
  const invite = await createRoom(page);
  const other = await rival(invite);
  for (let i = 0; i < 2; i++) {
    await page.reload();
    await expectSeated(page, 1);
  }
  let sockets = 0;
  const twin = await page.context().newPage();
  for (const tab of [page, twin]) tab.on('websocket', () => sockets++);
  await enter(twin, invite, 1);
  await expect(pageTitle(page)).toHaveText('You’re playing in another tab now.');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectAccessible(page);
  await button(page, 'Play here instead').click();
  await expectSeated(page, 1);
  await expect(button(twin, 'Play here instead')).toBeVisible();
  expect(sockets).toBe(2);
  expect((await other.sync()).room.players).toHaveLength(2);
});

test('the host hands over, removes, frees a seat and leaves', async ({ phone, rival }) => {
  const [first, second] = [await phone(), await phone()];
  const invite = await createRoom(first);
  await enter(second, invite, 2);
  const [gone, other] = [await rival(invite, 'Gone'), await rival(invite, 'Noor')];
  await gone.drop();
  await button(first, 'Options for Gone').click();
  await agree(first, 'Free this seat');
  await addBot(first, 'Snail');
  await expect(seat(second, 3)).toContainText('Snail');
  await button(first, 'Options for Player 2').click();
  await first.getByText('Handicaps').click();
  await first.getByRole('switch', { name: /Forgive/ }).click();
  await expect(seat(second, 2).getByLabel('One wrong call forgiven')).toBeVisible();
  await agree(first, 'Make host');

  await button(second, 'Start').click();
  await button(second, 'Menu').click();
  await button(second, 'Leave').click();
  await button(second, 'Leave the room').click();
  await expect(button(second, 'Create room')).toBeVisible();
  await expectCards(first, [0, 0, 0]);

  await second.goto(invite);
  await button(first, 'Menu').click();
  await button(first, 'Options for Player 2').click();
  const newsOnShow = first.waitForFunction(() => {
    const copies = [...document.querySelectorAll('.room-notice')]
      .filter(
        (e) => e.textContent.includes('removed') && e.checkVisibility({ opacityProperty: true }),
      )
      .map((e) => (e.closest('dialog') ? 'in the menu' : 'behind it'));
    return copies.includes('in the menu') && copies;
  });
  await agree(first, 'Remove');
  expect(await (await newsOnShow).jsonValue()).toEqual(['in the menu']);
  await expect(pageTitle(second)).toHaveText('The host has removed you from the room.');
  await button(first, 'Back to the lobby').click();
  await button(first, 'End the match').click();
  await expectPhase(first, 'lobby');
  expect(first.url()).toBe(invite);
  await button(first, 'Leave the room').click();
  await other.until(({ room }) => room.host === 4);
});

test('a watcher outlasts a lock, takes a freed seat, stands in, and starts once the host has gone', async ({
  phone,
  stage,
  network,
}) => {
  const people = await gather(stage.url, 4);
  const page = await phone();
  await page.goto(`${network.url}#/room/${people[0].room.code}`);
  await expect(page.getByText('All the seats are taken')).toBeVisible();
  await people[0].ask({ type: 'settings', locked: true });
  network.cut();
  await expectOnline(page, false);
  network.mend();
  await expectOnline(page);
  await people[0].ask({ type: 'settings', locked: false });
  people[3].send({ type: 'leave' });
  await button(page, 'Take a seat').click();
  await expectSeated(page, 4);
  await people[1].drop();
  await people[2].drop();
  await expect(page.getByText('Away', { exact: true })).toHaveCount(2);

  await people[0].drop();
  await expect(seat(page, 1)).toContainText('Away');
  await stage.pass(60_000);
  await button(page, 'Options for Player 2').click();
  await expect(button(page, 'Remove')).toBeVisible();
  await button(page, 'Options for Player 1').click();
  await expect(page.getByRole('group', { name: 'Options for Player 1' })).toBeVisible();
  await expect(page.getByRole('button', { name: /Remove|Free this|Hand this/ })).toHaveCount(0);

  const owner = await join(stage.url, { code: people[0].room.code, secret: people[0].secret });
  await expect(button(page, 'Start')).toHaveCount(0);
  owner.send({ type: 'leave' });
  await button(page, 'Start').click();
  await expect(button(page, 'Turn over the card')).toBeVisible();
});

test('names show whole and as text, and bad ones get a message', async ({ phone, rival }) => {
  const page = await phone({ viewport: { width: 320, height: 568 } });
  const invite = await createRoom(page);
  const names = ['<img src=x>&amp;', 'مريم عبد الرحمن', '👨‍👩‍👧‍👦 山田さくら', 'W'.repeat(20)];
  for (const name of names.slice(1)) await rival(invite, name);
  const field = await openOwnSeat(page);
  for (const [name, message] of [
    ['', /at least one/],
    ['\u200b\u3164', /at least one/],
    ['x'.repeat(21), /20 characters/],
  ] as const) {
    await field.fill(name);
    await field.press('Enter');
    await expect(page.getByRole('alert')).toHaveText(message);
  }
  await field.fill(names[0]);
  await field.blur();
  await button(page, 'Close').click();
  const shown = page.locator('[data-seat] bdi');
  await expect(shown).toHaveText(names);
  const cut = (all: HTMLElement[]) =>
    all.filter((e) => e.scrollWidth > e.clientWidth || e.getBoundingClientRect().right > innerWidth)
      .length;
  expect(await shown.evaluateAll(cut)).toBe(0);

  await choose(page, '10');
  await expect(page.getByText('Too few cards: this match needs 37.')).toBeVisible();
  await button(page, 'Use cards of all levels').click();
  await button(page, 'Start').click();
  await expectPhase(page, 'turning');
  await expect(shown).toHaveText(names);
  const scores = await page
    .locator('[data-seat] .won')
    .evaluateAll((all) => all.map((e) => e.getBoundingClientRect().x));
  expect(new Set(scores).size).toBe(1);

  await createRoom(page);
  await expect(shown).toHaveText([names[0]]);
});
