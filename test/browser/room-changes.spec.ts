import { choose, openFold } from '../support/choose.js';
import { expect, expectAccessible } from '../support/browser.js';
import {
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
  watchNews,
} from '../support/room.js';
import { test } from '../support/staged.js';
import { build, button, expectCloth, expectPhase, pageTitle, winRound } from '../support/table.js';

test('changes are shown, and the removed and the locked out stay out', async ({ phone, rival }) => {
  const [host, guest] = [await phone(), await phone()];
  const invite = await createRoom(host);
  const hostNews = await watchNews(host);
  await enter(guest, invite, 2);
  await expect.poll(hostNews).toContain('Player 2 has joined.');

  await test.step('freeing a seat bars nobody', async () => {
    await guest.goto('about:blank');
    await button(host, 'Options for Player 2').click();
    await agree(host, 'Free this seat');
    await expectCards(host, [0]);
    await enter(guest, invite, 2);
  });

  await test.step('a player who is removed while away is told, until let back', async () => {
    await guest.goto('about:blank');
    await button(host, 'Options for Player 2').click();
    await button(host, 'Remove').click();
    await expectAccessible(host);
    await button(host, 'Remove').click();
    await expect.poll(hostNews).toContain('Player 2 was removed.');
    const asked = guest.waitForResponse('**/api/join');
    await guest.goto('./#/join');
    await asked;
    await expect(guest.getByText('Back to your seat')).toHaveCount(0);
    await guest.goto(invite);
    await button(guest, 'Try again').click();
    await expect(pageTitle(guest)).toHaveText('The host has removed you from the room.');

    const stranger = await phone();
    await stranger.goto(invite);
    await expect(pageTitle(stranger)).toHaveText('The host has locked this room.');
    await host.getByText('Removed from the room').click();
    await expectAccessible(host);
    await button(host, 'Let back').click();
    await expect.poll(hostNews).toContain('Player 2 can join again.');
    await button(guest, 'Try again').click();
    await expectSeated(guest, 2);
    await openFold(host);
    await host.getByRole('switch', { name: 'Lock the room' }).click();
    await expect.poll(hostNews).toContain('The room is open again.');
  });

  await test.step('no two players go by one name', async () => {
    const guestNews = await watchNews(guest);
    const noor = await rival(invite, 'Noor');
    await expect(seat(guest, 3)).toContainText('Noor');
    await openOwnSeat(guest);
    for (const name of ['noor', 'Player 1']) {
      await guest.getByLabel('Your name').fill(name);
      await guest.keyboard.press('Enter');
      await expect(guest.getByRole('alert')).toHaveText('Someone here already has that name.');
    }
    await button(host, 'Options for Noor').click();
    await agree(host, 'Make host');
    await expect.poll(guestNews).toContain('Noor is the host now.');
    await noor.ask({ type: 'hand-over', seat: 1 });
    noor.send({ type: 'leave' });
    await expect.poll(guestNews).toContain('Noor has left.');
  });

  await test.step('a name still in its field is kept, and the end of a match has a reason', async () => {
    await guest.getByLabel('Your name').fill('Wilhelmina the Magnificent');
    await button(host, 'Start').click();
    await expect(seat(host, 2)).toContainText('Wilhelmina the Magni');
    await button(guest, 'Menu').click();
    await button(guest, 'Leave').click();
    await button(guest, 'Leave the room').click();
    const reason = host.getByRole('main').getByText(/ended because Wilhelmina the Magni left/);
    await expect(reason).toBeVisible();
    await host.reload();
    await expect(reason).toBeVisible();
  });

  await test.step('Back takes no seat, and the leaver’s name is only offered', async () => {
    await guest.goBack();
    await expect(pageTitle(guest)).toHaveText('You no longer have a seat in this room.');
    await expectCards(host, [0]);
    await button(guest, 'Join again').click();
    await expect(seat(host, 2)).toContainText('Player 2');
    await button(guest, 'I’m Wilhelmina the Magni').click();
    await expect(seat(host, 2)).toContainText('Wilhelmina the Magni');
  });
});

test('a name, Kumi and leaving all outlast a lost network and a reload', async ({
  phone,
  rival,
  network,
  stage,
  skip,
}) => {
  const page = await phone();
  const invite = await createRoom(page, network.url);
  const other = await rival(invite.replace(network.url, stage.url));
  const comeBack = async (url: string) => {
    await page.goto('about:blank');
    network.mend();
    await page.goto(url);
  };

  await test.step('the second handicap does not wait for the first', async () => {
    await button(page, 'Options for Player 2').click();
    await page.getByText('Handicaps').click();
    const release = network.hold();
    await page.getByRole('switch', { name: /Forgive/ }).check();
    await page.getByRole('switch', { name: /utlines/ }).check();
    release();
    await other.until(({ room: { players } }) => players[1].handicap.outlines);
    expect(other.room.players[1].handicap).toEqual({ outlines: true, forgive: true });
    await openFold(page);
    await page.getByRole('switch', { name: /Wait for everyone/ }).click();
    await other.until(({ room }) => room.settings.waitForAll);
  });

  network.cut();
  await expectOnline(page, false);
  await (await openOwnSeat(page)).fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: '🐙' }).check();
  await expect(page.getByText(/once you’re back online/)).toBeVisible();
  await comeBack(invite);
  await other.until(({ room: { players } }) => players[0].name === 'Ada' && players[0].look);

  await startRace(page, skip);
  network.stall();
  await build(page, 'M:a1-b1 C:a2-b2');
  await comeBack(invite);
  await expectCloth(page, 'M:a1-b1 C:a2-b2');
  await expect.poll(() => other.got('progress')).toContainEqual({ seat: 1, placed: 2 });

  network.cut();
  await button(page, 'Menu').click();
  await button(page, 'Leave').click();
  await button(page, 'Leave the room').click();
  await expect(button(page, 'Create room')).toBeVisible();
  await comeBack(network.url);
  await other.until(({ room }) => room.ending?.rival.name === 'Ada');

  await createRoom(page, network.url);
  await expect(seat(page, 1)).toContainText('🐙Ada');
});

test('a seat moves to another device with its cards, by its player or the host', async ({
  phone,
  skip,
}) => {
  const [host, old, next] = [await phone(), await phone(), await phone()];
  const invite = await createRoom(host);
  await enter(old, invite, 2);
  await choose(host, '2');
  await startRace(host, skip);
  await winRound(old);
  await passVerdict(old, skip);
  const linkOn = (page) => page.getByText(/#\/seat\//).innerText();

  await button(old, 'Menu').click();
  await button(old, 'Move to another device').click();
  const link = await linkOn(old);
  await expect(old.getByRole('img', { name: 'QR code of the seat link' })).toBeVisible();
  await expectAccessible(old);
  await enter(next, `${invite.split('#')[0]}#${link.split('#')[1]}).`, 2);
  await expectCards(next, [0, 1]);
  expect(next.url()).toBe(invite);
  await expect(pageTitle(old)).toHaveText('Your seat has moved to another device.');
  await old.goto(`./#${link.split('#')[1]}`);
  await expect(pageTitle(old)).toHaveText(/That seat link no longer works/);

  await next.close();
  await button(host, 'Menu').click();
  await button(host, 'Options for Player 2').click();
  await agree(host, 'Hand this seat over', 'Show the link');
  await enter(old, `./#${(await linkOn(host)).split('#')[1]}`, 2);
  await old.reload();
  await expectCards(old, [0, 1]);
  await turnCard(old, skip);
  await expectPhase(host, 'racing');

  await test.step('Join leads back to the seat, with the time as the browser’s region writes it', async () => {
    await old.goto('./#/join');
    await old.getByRole('link', { name: /· \d\d:\d\d$/ }).click();
    await expectCards(old, [0, 1]);
  });
});
