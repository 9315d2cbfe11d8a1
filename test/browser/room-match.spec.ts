import { DURATIONS } from '../../src/match/timing.js';
import { choose, openFold } from '../support/choose.js';
import { expect, expectAccessible } from '../support/browser.js';
import { gather, WRONG } from '../support/client.js';
import { buildByKeys } from '../support/keys.js';
import {
  createRoom,
  enter,
  expectCards,
  expectOnline,
  expectSeated,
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
  readCard,
  rightLayout,
  spoken,
  winRound,
  wrongLayout,
} from '../support/table.js';

test('four people play a whole match through a wrong call, a reload and a crash @journey', async ({
  phone,
  ownServer,
}) => {
  const server = await ownServer();
  const all = [await phone(), await phone(), await phone(), await phone()];
  const [ada, ben, cho, dev] = all;
  const everyone = (check) => Promise.all(all.map(check));
  const invite = await createRoom(ada, server.url);
  expect(invite).toMatch(/#\/room\/[A-Z]{8}$/);
  await expect(button(ada, 'Start')).toHaveCount(0);
  await enter(ben, invite, 2);
  await enter(cho, invite, 3);
  await dev.goto(`${server.url}#/join`);
  await dev
    .getByLabel('Room code')
    .fill((await ada.locator('.room-code').innerText()).toLowerCase());
  await dev.keyboard.press('Enter');
  await expectSeated(dev, 4);
  await expect(button(ben, 'Start')).toHaveCount(0);
  await choose(ada, '2');
  await startRace(ada);

  await test.step('J11: a wrong call, and a reload', async () => {
    await build(ben, await wrongLayout(ben));
    await button(ben, 'Kumi Kumi!').click();
    await expect(ben.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'wrong-shape');
    await expect(seat(cho, 2)).toHaveAttribute('data-aside');
    await expect(cho.locator('[data-verdict]')).toHaveCount(0);

    const layout = (await rightLayout(cho)).split(' ');
    await build(cho, layout.slice(0, 3).join(' '));
    const half = await cho.locator('[data-cloth]').getAttribute('data-cloth');
    for (const page of [ada, cho])
      await expect(seat(page, 3).getByLabel('3 Kumi down')).toBeVisible();
    await cho.reload();
    await expectSeated(cho, 3);
    await expectCloth(cho, half);
    await build(cho, layout.slice(3).join(' '));
    await button(cho, 'Kumi Kumi!').click();
    await everyone((page) => expectCards(page, [0, 0, 1, 0]));
  });

  await test.step('the server is killed in the middle of a round', async () => {
    await turnCard(cho);
    await server.kill();
    await everyone((page) => expectOnline(page, false));
    await server.start();
    await everyone((page) => expectOnline(page));
    await everyone((page) =>
      expect(page.getByRole('heading', { name: /server restarted/ })).toBeVisible(),
    );
    await everyone((page, i) => expectSeated(page, i + 1));
    await everyone((page) => expectCards(page, [0, 0, 1, 0]));
  });

  await turnCard(cho);
  await expectCloth(cho, '');
  await winRound(cho);
  await everyone((page) => expectPhase(page, 'over'));
  await expect(dev.getByRole('heading', { name: 'Player 3 wins the match!' })).toBeVisible();
  await expect(dev.getByLabel(/match(es)? won/)).toHaveText(['0', '0', '1', '0']);

  await test.step('the replay has the rounds from both sides of the crash', async () => {
    await button(ada, 'Replay').click();
    await expect(ada.getByRole('heading', { name: 'Round 1 of 3' })).toBeVisible();
    await ada.keyboard.press('Escape');
  });

  await test.step('a page that is loaded after the crash has every card, and its calls', async () => {
    await dev.reload();
    await expect(dev.getByRole('list', { name: 'Cards won' }).getByRole('listitem')).toHaveCount(2);
    await button(dev, 'Replay').click();
    await expect(dev.getByText('Only the calls of this round can be shown.')).toBeVisible();
    await expect(dev.locator('.replay figure:is(.right, .wrong)')).toHaveCount(2);
    await dev.keyboard.press('Escape');
  });

  await test.step('all four press Rematch together', async () => {
    const buttons = await everyone((page) => button(page, 'Rematch').elementHandle());
    await Promise.all(buttons.map((rematch) => rematch.dispatchEvent('click')));
    await everyone((page) => expectPhase(page, 'turning'));
    await everyone((page) => expectCards(page, [0, 0, 0, 0]));
    for (const page of all) expect(page.url()).toBe(invite);
    const first = await Promise.any(
      all.map((page) =>
        button(page, 'Turn over the card')
          .waitFor()
          .then(() => page),
      ),
    );
    await turnCard(first);
    expect(new Set(await everyone(readCard)).size).toBe(1);
  });
});

test('a room is made and a round won by keys alone, and its screens pass axe', async ({
  phone,
  rival,
  skip,
}) => {
  const page = await phone();
  const press = async (name: string) => {
    const target = button(page, name);
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((e) => e === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await page.goto('./');
  await press('Create room');
  await expectPhase(page, 'lobby');
  const other = await rival(page.url(), 'Noor');
  await expect.poll(() => spoken(page)).toContain('Noor has joined.');
  await press('Name, face and reactions');
  await expectAccessible(page);
  await press('Wow!');
  await other.until(() => other.got('reaction').length > 0);
  await expect(button(page, 'Name, face and reactions')).toBeFocused();
  await press('Options for Noor');
  await page.locator('.more-fold > summary').press('Enter');
  await expectAccessible(page);
  await page.getByRole('radio', { name: '3', exact: true }).focus();
  await page.keyboard.press('ArrowLeft');
  await other.until(({ room }) => room.settings.cardsToWin === 2);
  await page.keyboard.press('ArrowLeft');
  await other.until(({ room }) => room.settings.cardsToWin === 1);
  await press('Start');
  await expectPhase(page, 'turning');
  await page.keyboard.press('n');
  await other.until(({ view }) => view.phase !== 'turning');
  await skip(DURATIONS.countdown);
  await expectPhase(page, 'racing');

  await buildByKeys(page, await rightLayout(page));
  await page.keyboard.press('m');
  await page.getByText('Invite friends').press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await page.keyboard.press('k');
  await passVerdict(page, skip);
  await expectPhase(page, 'over');
  await expect.poll(() => spoken(page)).toContain('You win the match!');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expectAccessible(page);
});

test('watchers see cloths only if the host allows, and a latecomer plays the next match', async ({
  phone,
  rival,
  skip,
}) => {
  const [host, late] = [await phone(), await phone()];
  const tv = await phone({ viewport: { width: 1280, height: 720 } });
  const invite = await createRoom(host);
  const other = await rival(invite, 'Noor');
  await openFold(host);
  await host.getByText('Show it on a TV').click();
  await tv.goto(await host.getByRole('link', { name: /#\/watch\// }).getAttribute('href'));
  await expectCards(tv, [0, 0]);
  expect(await tv.content()).not.toContain(invite.slice(-4));
  await expectAccessible(tv);
  await choose(host, '1');
  await startRace(host, skip);
  expect(await readCard(tv)).toBe(await readCard(host));

  await late.goto(invite);
  await expect(late.getByText('You’ll play in the next match.')).toBeVisible();
  await expect(late.locator('[data-cloth]')).toHaveCount(0);
  other.send({ type: 'move', round: other.view.round, layout: WRONG });
  await expect(seat(tv, 2).getByLabel('6 Kumi down')).toBeVisible();
  const kumiOnShow = tv.getByLabel('Noor’s cloth').locator('g:first-of-type > .placed');
  await expect(kumiOnShow).toHaveCount(0);

  await test.step('a reaction covers neither card nor cloth, and cells stay 44 px', async () => {
    await button(host, 'Wow!').click();
    await other.until(() => other.got('reaction').length > 0);
    const shown = async () => {
      other.send({ type: 'react', reaction: 'bravo' });
      return seat(host, 2)
        .getByLabel('Well done!')
        .evaluate(
          (face) => {
            const range = document.createRange();
            range.selectNodeContents(face);
            const a = range.getBoundingClientRect();
            return [...document.querySelectorAll('[data-card], [data-cloth]')].map((part) => {
              const b = part.getBoundingClientRect();
              return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            });
          },
          null,
          { timeout: 2000 },
        );
    };
    await expect(async () => expect(await shown()).toEqual([false, false])).toPass();
    await expectOnline(host);
    const { width, height } = await button(host, 'Wow!').boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect((await host.locator('[data-cell="a1"]').boundingBox()).width).toBeGreaterThanOrEqual(44);
  });

  await button(host, 'Menu').click();
  await host.getByRole('switch', { name: 'Watchers see the cloths' }).click();
  await expect(kumiOnShow).toHaveCount(6);
  other.send({ type: 'move', round: other.view.round, layout: 'M:a1-b1' });
  await expect(kumiOnShow).toHaveCount(1);
  await expectAccessible(tv);
  await button(host, 'Pause').click();
  await expect(tv.locator('[data-card]')).toHaveCount(0);
  await button(host, 'Resume').click();
  await other.until(({ view }) => view.card && other.got('state').some((s) => s.view?.paused));

  await other.call();
  await passVerdict(late, skip);
  await expectPhase(late, 'over');
  other.send({ type: 'leave' });
  await expect(seat(late, 2)).toContainText('Gone');
  await expect(late.getByLabel(/match(es)? won/)).toHaveText(['0']);
  await expect(tv.getByRole('heading', { name: 'Noor wins the match!' })).toBeVisible();
  await tv.reload();
  await expect(tv.getByRole('heading', { name: 'Noor wins the match!' })).toBeVisible();
  await expectAccessible(late);

  await test.step('the replay goes with the cloths', async () => {
    await expect(button(tv, 'Replay')).toBeVisible();
    await button(host, 'Menu').click();
    await host.getByRole('switch', { name: 'Watchers see the cloths' }).click();
    await expect(button(tv, 'Replay')).toHaveCount(0);
    await host.keyboard.press('Escape');
  });

  await button(late, 'Rematch').click();
  await expectSeated(late, 3);
  await expectCloth(late, '');
});

test('a television follows the watch link as it changes, and says why Mystery has no cloths', async ({
  phone,
  stage,
  network,
}) => {
  const [host] = await gather(stage.url, 4);
  const tv = await phone();
  const first = `${network.url}#/watch/${host.room.watch}`;
  await tv.goto(first);
  await expectCards(tv, [0, 0, 0, 0]);
  await host.ask({ type: 'settings', kind: 'mystery', showCloths: true, locked: true });
  await host.ask({ type: 'start' });
  await expect(tv.getByText('the cloths are hidden until the round ends')).toBeVisible();
  await expect(tv.getByLabel(/’s cloth/)).toHaveCount(0);

  await host.ask({ type: 'remove', seat: 4 });
  await expectCards(tv, [0, 0, 0]);
  network.cut();
  await expectOnline(tv, false);
  network.mend();
  await expectOnline(tv);

  // An open menu has a history entry of its own, over the one with the older token.
  await button(tv, 'Menu').click();
  await host.ask({ type: 'remove', seat: 3 });
  await expectCards(tv, [0, 0]);
  await button(tv, 'Close').click();
  await tv.waitForFunction(() => !history.state.dialog);
  await tv.reload();
  await expectCards(tv, [0, 0]);
  expect(tv.url()).toBe(`${network.url}#/watch/${host.room.watch}`);

  await tv.goto(first);
  await expect(pageTitle(tv)).toHaveText('This watch link no longer works.');
});
