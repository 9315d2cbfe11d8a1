import { expect, expectAccessible, test } from '../support/browser.js';
import { devtools } from '../support/devtools.js';
import { handicap, placeOf, placeTile, saveDeck, seatOf, seatPeople } from '../support/party.js';
import { closeByDone } from '../support/people.js';
import { pointer } from '../support/pointer.js';
import {
  build,
  button,
  cellAt,
  centreOf,
  expectCloth,
  expectPhase,
  pageTitle,
  passUntil,
  rightLayout,
  spoken,
  stopTime,
  trayKumi,
  turnOver,
  wrongLayout,
} from '../support/table.js';

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

async function race(page) {
  await button(page, 'Play').click();
  await turnOver(page);
  await expectPhase(page, 'racing');
}

async function call(page, seat, layout) {
  await build(placeOf(page, seat), layout);
  await button(placeOf(page, seat), 'Kumi Kumi!').click();
}

/** Puts a finger on a tray Kumi, and gives what carries it over two cells side by side. */
async function grab(page, seat, kind, cells) {
  const place = placeOf(page, seat);
  const finger = pointer(page, 'touch');
  const [a, b] = await Promise.all(cells.map((cell) => cellAt(place, cell)));
  await finger.down(await centreOf(trayKumi(place, kind)));
  return { ...finger, carry: () => finger.move({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }) };
}

test('four people drag at once, and call while other fingers are down', async ({ page }) => {
  await seatPeople(page, ['Ana', 'Ben', '', '']);
  await race(page);
  const moves = ['M:a1-b1', 'C:c2-d2', 'Y:e6-f6', 'M:b4-c4'];
  const fingers = [];
  for (const [i, move] of moves.entries()) {
    fingers.push(await grab(page, i + 1, move[0], move.slice(2).split('-')));
  }
  for (const finger of fingers) await finger.carry();
  await page.clock.runFor(50);
  await expect(page.locator('[data-preview]')).toHaveCount(4);
  for (const finger of fingers.toReversed()) await finger.up();
  for (const [i, move] of moves.entries()) await expectCloth(placeOf(page, i + 1), move);

  const tap = async (target) => pointer(page, 'touch').tap(await centreOf(target));
  await tap(button(placeOf(page, 1), 'Undo'));
  await tap(button(placeOf(page, 2), 'Clear'));
  await build(placeOf(page, 1), await wrongLayout(page));
  await build(placeOf(page, 2), await rightLayout(page));
  const [third, fourth] = [
    await grab(page, 3, 'C', ['a3', 'b3']),
    await grab(page, 4, 'Y', ['a1', 'b1']),
  ];
  await third.carry();
  await fourth.carry();

  await test.step('J7: a touch on the shared card is no call', async () => {
    await tap(page.locator('[data-card]'));
    await expectPhase(page, 'racing');
    await expect(page.locator('[data-aside]')).toHaveCount(0);
  });
  await test.step('J11: a wrong call interrupts nobody', async () => {
    await tap(button(placeOf(page, 1), 'Kumi Kumi!'));
    await expect(seatOf(page, 1)).toHaveAttribute('data-aside');
    await expect(page.locator('[data-verdict]')).toHaveText(/not the card’s shape/);
    expect((await spoken(page)).at(-1)).toMatch(/^Ana: That’s not the card’s shape/);
    await third.up();
    await expectCloth(placeOf(page, 3), 'Y:e6-f6 C:a3-b3');
  });
  await tap(button(placeOf(page, 2), 'Kumi Kumi!'));
  await expectPhase(page, 'verdict');
  await fourth.up();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Ben takes the card',
    'You take the card!',
    'Ben takes the card',
    'Ben takes the card',
  ]);
  await expect(seatOf(page, 2)).toHaveAttribute('data-cards', '1');
});

test('a match goes on through a pause and a reload, to a rematch @journey', async ({ page }) => {
  await seatPeople(page, ['<b>Ana</b>', '']);
  await race(page);
  await call(page, 2, await rightLayout(page));
  await passUntil(page, 'turning');
  await expect(button(placeOf(page, 1), 'Turn over the card')).toHaveCount(0);
  await turnOver(page);
  await build(placeOf(page, 1), 'C:b2-b3');
  await button(page, 'Pause').click();
  await expect(page.locator('[data-card]')).toHaveCount(0);

  await page.reload();
  await button(placeOf(page, 2), 'Resume').click();
  await expectCloth(placeOf(page, 1), 'C:b2-b3');
  await expect(seatOf(page, 1)).toContainText('<b>Ana</b>');
  await call(page, 2, await rightLayout(page));
  await passUntil(page, 'turning');
  await turnOver(page);
  await call(page, 2, await rightLayout(page));
  await passUntil(page, 'over');
  await expect(placeOf(page, 1)).toContainText('Player 2 wins the match!');
  await button(page, 'Replay').click();
  await expect(page.getByRole('dialog')).toContainText('Player 2');
  await button(page, 'Close').click();
  await button(placeOf(page, 1), 'Rematch').click();
  await expectPhase(page, 'turning');
  await expect(seatOf(page, 2)).toHaveAttribute('data-cards', '0');
});

test('each seat has its own handicaps, and a loser finishes without holding anyone up', async ({
  page,
}) => {
  await seatPeople(page, ['Kid', 'Mum', 'Dad']);
  await handicap(page, 1, 'outlines', 'Forgive');
  await handicap(page, 2, '10 s');
  await page.reload();
  await race(page);
  await expect(page.locator('.outline.line')).toHaveCount(6);
  await expect(placeOf(page, 1).locator('.outline.line')).toHaveCount(6);
  await expect(seatOf(page, 2).getByRole('img', { name: 'Starts 10 seconds late' })).toBeVisible();
  await build(placeOf(page, 2), 'M:a1-b1');
  await expectCloth(placeOf(page, 2), '');
  await call(page, 1, await wrongLayout(page));
  await expect(placeOf(page, 1)).toContainText('Mend it and call again!');

  await page.clock.runFor(10_000);
  const right = await rightLayout(page);
  await button(placeOf(page, 1), 'Clear').click();
  await build(placeOf(page, 1), right);
  await call(page, 2, right);
  await button(placeOf(page, 3), 'Finish mine').click();
  await expect(button(page, 'Finish mine')).toHaveCount(0);
  await passUntil(page, 'turning');
  await expect(page.locator('[data-card]')).toBeVisible();
  await build(placeOf(page, 3), right);
  await expect(placeOf(page, 3)).toContainText('You built it!');
  await turnOver(page);
  await expectPhase(page, 'racing');
  await expectCloth(placeOf(page, 3), '');
});

test('a table that waits for everyone names the winner, and lets the others finish', async ({
  page,
}) => {
  await seatPeople(page, ['Ana', 'Ben', 'Cy']);
  await page.getByText('More choices').click();
  await page.getByRole('switch', { name: 'Wait for everyone' }).check();
  await race(page);
  const right = await rightLayout(page);
  await page.clock.runFor(5000);
  await call(page, 1, right);
  await expect(placeOf(page, 1)).toContainText('Still finishing: Ben, Cy');
  await expect(placeOf(page, 2)).toContainText('Finish yours! 1 min');
  await expect(seatOf(page, 1)).toContainText('5.0 s');

  await page.clock.runFor(4000);
  await call(page, 2, right);
  await expect(seatOf(page, 2)).toContainText('Done');
  await expect(placeOf(page, 1)).toContainText('Still finishing: Cy');
  await page.clock.fastForward(55_000);
  await expect(placeOf(page, 3)).toContainText('Finish yours! 1 s');
  await expectPhase(page, 'racing');
  await page.clock.runFor(1000);
  await expectPhase(page, 'verdict');
  await expect(placeOf(page, 2)).toContainText('You were right too, 4.0 s later');
  await expect(seatOf(page, 1)).toHaveAttribute('data-cards', '1');
});

test('Mixes covers only its own cloth, and no race runs behind the menu', async ({ page }) => {
  await seatPeople(page, ['Ana', 'Ben']);
  await race(page);
  await button(placeOf(page, 1), 'Mixes').click();
  await expect(page.locator('.mix-chart')).toHaveCount(1);
  await expect(placeOf(page, 1).locator('.mix-chart')).toBeVisible();
  await page.clock.runFor(2000);
  await build(placeOf(page, 2), await rightLayout(page));

  await button(page, 'Menu').click();
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await page.clock.fastForward(30_000);
  await button(page, 'Close').click();
  await button(placeOf(page, 2), 'Kumi Kumi!').click();
  await expect(placeOf(page, 2)).toContainText('You take the card!2.0 s');
  await expect(page.locator('.mix-chart'), 'the verdict is never hidden').toHaveCount(0);
});

test('fingers that leave the screen in one instant all drop their Kumi', async ({ page }) => {
  await seatPeople(page, ['', '', '', '']);
  await race(page);
  const cdp = await devtools(page);
  const touch = async (type, placeFor) => {
    const points = placeFor ? [1, 2, 3, 4].map((seat) => placeFor(placeOf(page, seat))) : [];
    const touchPoints = (await Promise.all(points)).map((point, id) => ({ ...point, id }));
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', (place) => centreOf(trayKumi(place, 'C')));
  await touch('touchMove', async (place) => {
    const [a, b] = [await cellAt(place, 'b2'), await cellAt(place, 'c2')];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  });
  await expect(page.locator('[data-preview="b2-c2"]')).toHaveCount(4);
  await touch('touchEnd');
  for (const seat of [1, 2, 3, 4]) await expectCloth(placeOf(page, seat), 'C:b2-c2');
});

test('J9: the menu asks who gives up, and the keys play where the focus is', async ({ page }) => {
  await seatPeople(page, ['Ana', 'Ben']);
  await race(page);
  await placeOf(page, 2).locator('[data-cell="b2"]').focus();
  for (const key of ['1', 'Enter']) await page.keyboard.press(key);
  await expectCloth(placeOf(page, 2), 'M:b2-c2');
  await expectCloth(placeOf(page, 1), '');
  for (const name of ['Ben', 'Ana']) {
    await button(page, 'Menu').click();
    await button(page, `Give up: ${name}`).click();
  }
  await expect(placeOf(page, 2)).toContainText('Nobody built this one');
});

test('everyone keeps their place when the tablet turns its picture', async ({ page }) => {
  await seatPeople(page, ['', '']);
  const cdp = await devtools(page);
  const hold = (angle, type, width, height) =>
    cdp.send('Emulation.setDeviceMetricsOverride', {
      ...{ width, height, deviceScaleFactor: 1, mobile: false },
      screenOrientation: { angle, type },
    });
  await hold(0, 'portraitPrimary', 768, 1024);
  await button(page, 'Play').click();
  await expect(placeOf(page, 1)).toHaveCSS('rotate', '0deg');
  await hold(90, 'landscapePrimary', 1024, 768);
  await expect(placeOf(page, 1)).toHaveCSS('rotate', '270deg');
  await hold(270, 'landscapeSecondary', 1024, 768);
  await expect(placeOf(page, 1)).toHaveCSS('rotate', '90deg');
});

test('J10: a small deck says how many cards it needs, and is filled up', async ({ page }) => {
  await seatPeople(page, ['', '', ''], await saveDeck(page, 'together'));
  await expect(page.getByRole('main').getByRole('status')).toContainText(
    'This match needs 7 cards. Built-in ones make up the missing 6.',
  );
  await button(page, 'Play').click();
  await expect(page.getByRole('img', { name: 'The deck, 7 cards' })).toBeVisible();
  await page.goto('./#/together/deck/gone');
  await expect(pageTitle(page)).toHaveText('This deck is not saved on this device.');
});

test('an overlong name gets a message, and the screens pass axe', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/together');
  await handicap(page, 1, 'outlines');
  await expectAccessible(page);
  await placeTile(page, 1).click();
  await page.getByRole('textbox').fill('x'.repeat(21));
  await button(page, 'Done').click();
  await expect(page.getByText('20 characters at most')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('textbox').fill('👨‍👩‍👧 علي');
  await closeByDone(page);
  await button(page, 'Play').click();
  await turnOver(page);
  await call(page, 1, await wrongLayout(page));
  await expectAccessible(page);
  await call(page, 2, await rightLayout(page));
  await passUntil(page, 'turning');
  await expectAccessible(page);
});

test('a carried Kumi lies above its tray, at every place', async ({ page }) => {
  await seatPeople(page, ['', '', '', '']);
  await race(page);
  for (const seat of [1, 2, 3, 4]) {
    const place = placeOf(page, seat);
    const finger = pointer(page, 'touch');
    const over = await centreOf(trayKumi(place, 'C'));
    await finger.down(await centreOf(trayKumi(place, 'M')));
    await finger.move(over);
    await page.clock.runFor(50);
    const isOnTop = await page
      .locator('.carried')
      .nth(seat - 1)
      .evaluate((carried, { x, y }) => {
        carried.style.pointerEvents = 'auto';
        return carried.contains(document.elementFromPoint(x, y));
      }, over);
    expect(isOnTop).toBe(true);
    await finger.up();
  }
});
