import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { openFold } from '../support/choose.js';
import { expect, expectAccessible } from '../support/browser.js';
import { hasNginx, startSite } from '../support/nginx.js';
import {
  addBot,
  createRoom,
  enter,
  expectCards,
  expectSeated,
  openOwnSeat,
  startRace,
} from '../support/room.js';
import { seedSlot } from '../support/slot.js';
import { test } from '../support/staged.js';
import { button, expectPhase, pageTitle, readCard, winRound } from '../support/table.js';
import { watchTexts } from '../support/watch.js';

test('behind nginx with TLS under a sub-path, the page, invite and socket work', async ({
  phone,
}) => {
  test.skip(!hasNginx, 'nginx is not installed');
  const site = await startSite();
  try {
    const [host, guest] = [
      await phone({ ignoreHTTPSErrors: true }),
      await phone({ ignoreHTTPSErrors: true }),
    ];
    const [requests, failures, sockets] = [[], [], []];
    host.on('request', (request) => requests.push(request.url()));
    host.on('response', (response) => response.status() >= 400 && failures.push(response.url()));
    host.on('websocket', (socket) => sockets.push(socket.url()));
    const invite = await createRoom(host, site.url);
    await expect(host.getByText(invite)).toBeVisible();
    await enter(guest, invite, 2);
    await startRace(host);
    await winRound(guest);
    await expectCards(host, [0, 1]);
    expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
    expect(failures).toEqual([]);
    expect(sockets[0]).toContain(`${site.url.replace('https', 'wss')}socket/`);
  } finally {
    await site.stop();
  }
});

test('on plain HTTP over a LAN, the link is copied and a match starts', async ({
  phone,
  stage,
  skip,
}) => {
  const page = await phone();
  const invite = await createRoom(page, `http://kitchen.local:${new URL(stage.url).port}/`);
  const missing = () => [isSecureContext, navigator.clipboard, navigator.share, crypto.randomUUID];
  expect(await page.evaluate(missing)).toEqual([false, undefined, undefined, undefined]);
  await expect(page.getByText(/Works only on this network.*on the internet/)).toBeVisible();
  const labels = await watchTexts(page, 'button');
  await button(page, 'Invite link').click();
  await expect.poll(labels).toContain('Copied!');
  const field = await openOwnSeat(page);
  await field.press('ControlOrMeta+v');
  await expect(field).toHaveValue(invite);
  await field.clear();
  await button(page, 'Close').click();

  await page.evaluate(() => (document.execCommand = () => false));
  await button(page, 'Invite link').click();
  await expect(page.getByLabel(/Select this and copy it/)).toHaveValue(invite);
  await addBot(page, 'Snail');
  await startRace(page, skip);
});

test('invites use the address that the server gives', async ({ phone, ownServer }) => {
  const server = await ownServer({ args: ['--public-url', 'http://kitchen.local:3000/'] });
  const page = await phone();
  const invite = await createRoom(page, server.url);
  await expect(
    page.getByText(invite.replace(server.url, 'http://kitchen.local:3000/')),
  ).toBeVisible();
  await expect(page.getByText('Works only on this network.')).toBeVisible();
});

test('an old page is told, and one tap brings it back to its seat', async ({ phone, network }) => {
  const page = await phone();
  const invite = await createRoom(page, network.url);
  await addBot(page, 'Snail');
  await button(page, 'Start').click();
  await expectPhase(page, 'turning');
  // Until it is loaded anew, the page speaks an older version than the server.
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (url, init) =>
      fetch(url, { ...init, body: init.body?.replace(/"protocol":\d+/, '"protocol":0') });
  });
  network.mend();
  await expect(pageTitle(page)).toHaveText(/new version/);
  await button(page, 'Update').click();
  await expectPhase(page, 'turning');
  await expectSeated(page, 1);
  expect(page.url()).toBe(invite);
});

test('on a static host, and offline, the page says that rooms need a server', async ({ phone }) => {
  const files = createServer(sirv('dist/web'));
  await once(files.listen(0, '127.0.0.1'), 'listening');
  const page = await phone();
  try {
    for (const route of ['room/new', 'room/BCDFGHJK', 'watch/abc']) {
      await page.goto('about:blank');
      await page.goto(`http://127.0.0.1:${(files.address() as AddressInfo).port}/#/${route}`);
      await expect(pageTitle(page)).toHaveText('Rooms need a server.');
      await expect(page.getByText('This copy of the game has none.')).toBeVisible();
    }
  } finally {
    files.close().closeAllConnections();
  }
  await page.route('**/api/*', (route) => route.abort('internetdisconnected'));
  await page.goto('./#/room/new');
  await expect(pageTitle(page)).toHaveText('Rooms need a server.');
  await expectAccessible(page);
  await page.unroute('**/api/*');
  await button(page, 'Try again').click();
  await expectPhase(page, 'lobby');
});

test('bad codes and reached limits are explained', async ({ phone, ownServer }) => {
  const server = await ownServer({ env: { KUMI_ROOMS_PER_HOUR: '1' } });
  const page = await phone();
  const invite = await createRoom(page, server.url);
  await page.goBack();
  await button(page, 'Create room').click();
  await expect(pageTitle(page)).toHaveText(/Too many rooms .* Wait \d+ minutes\./);
  await page.goto(invite.slice(0, -1));
  await page.getByRole('link', { name: 'Type a code' }).click();
  await page.getByLabel('Room code').fill('hello');
  await button(page, 'Join').click();
  await expect(page.getByText('A code has 8 letters')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Room code').fill('ｂんｆｇｈｊｋ');
  await button(page, 'Join').click();
  await expect(page.getByText('Your keyboard is set to another script.')).toBeVisible();
  await page.getByLabel('Room code').fill('っっっｂーっっっｂ');
  await button(page, 'Join').click();
  await expect(pageTitle(page)).toHaveText(/There is no such room/);
  await page.getByRole('link', { name: 'Type a code' }).click();
  await page.getByRole('link', { name: invite.slice(-4) }).click();
  await expectSeated(page, 1);
});

test('J10: a room holds an own deck as it is now, with built-in cards to fill up', async ({
  phone,
  skip,
}) => {
  const page = await phone();
  const workshop = await page.context().newPage();
  await workshop.goto('./');
  const keep = (cards: object[]) =>
    seedSlot(workshop, 'deck.zoo', { id: 'zoo', title: 'Zoo', set: 'classic', cards });
  const card = { name: 'Fish', pattern: '.GY./MVGY/..VM', level: 'easy' };
  const summary = page.locator('.room-deck');
  await page.goto('./#/room/deck/none');
  await expect(pageTitle(page)).toHaveText('This deck is not saved on this device.');

  await keep([card]);
  await seedSlot(workshop, 'decks', ['zoo']);
  await page.goto('./#/room/deck/zoo');
  await expect(summary).toHaveText('Zoo (1 card) + 4 built-in cards');
  await addBot(page, 'Snail');
  await addBot(page, 'Rabbit');
  await expect(summary).toHaveText('Zoo (1 card) + 6 built-in cards');

  await keep([]);
  await expect(summary).toHaveText('Zoo (0 cards) + 7 built-in cards');
  await keep(Array(501).fill(card));
  await expect(summary).toHaveText('Zoo (500 cards)');
  await openFold(page);
  await expect(page.getByText('The room plays 500 of them')).toBeVisible();
  const sent = page.waitForResponse('**/api/deck');
  await keep([{ ...card, name: 'Whale' }]);
  await sent;
  await expect(summary).toHaveText('Zoo (1 card) + 6 built-in cards');

  await workshop.evaluate(() => localStorage.removeItem('kumi.deck.zoo'));
  await expect(page.getByRole('combobox', { name: 'Deck' })).toHaveValue('');
  await expect(page.getByRole('combobox', { name: 'Deck' })).toHaveText('Zoo (1 card)');
  await startRace(page, skip);
  expect(await readCard(page)).toBe(card.pattern);
  await expect(page.locator('[data-card]')).toContainText('Whale');
});

test('a host is led back to a party that is open, and a cut invite makes no room', async ({
  phone,
}) => {
  const page = await phone();
  await page.goto('./#/party');
  await expectPhase(page, 'lobby');
  const party = page.url();
  for (const route of ['', 'friends', 'party']) {
    await page.goto('about:blank');
    await page.goto(`./#/${route}`);
    await button(page, 'Back to your party').click();
    await expectPhase(page, 'lobby');
    expect(page.url()).toBe(party);
  }

  await test.step('a reload while the server is down waits for it', async () => {
    await page.route('**/api/*', (route) => route.fulfill({ status: 404, body: 'Not found' }));
    await page.reload();
    await expect(pageTitle(page)).toHaveText('The server can’t be reached just now.');
    await page.unroute('**/api/*');
    await expectPhase(page, 'lobby');
  });

  await page.goto('./#/room');
  await expect(page.getByText('This link has no room code.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Create room').click();
  await expectSeated(page, 1);

  await page.evaluate(async (code) => {
    const seats = JSON.parse(localStorage['kumi.rooms'].replace(/^\d+ \d+ /, ''));
    const { secret } = seats.find((seat) => seat.code === code);
    const [headers, body] = [
      { 'content-type': 'application/json' },
      JSON.stringify({ protocol: 1, code, secret }),
    ];
    await fetch('api/erase', { method: 'POST', headers, body });
  }, party.slice(-8));
  await page.goto('./#/');
  await expect(button(page, 'Back to your room')).toBeVisible();
  await expect(button(page, 'Back to your party')).toHaveCount(0);
});
