import { formatCell, rotate } from '../../src/rules/cell.js';
import { centred, formatLayout, parseLayout } from '../../src/rules/layout.js';
import { spotsOf } from '../../src/rules/pattern.js';
import { expect, expectAccessible } from '../support/browser.js';
import { createRoom, passVerdict, seat, startRace } from '../support/room.js';
import { test } from '../support/staged.js';
import {
  build,
  button,
  centreOf,
  expectPhase,
  nextCard,
  passUntil,
  raceFirstCard,
  readCard,
  rightLayout,
  stopTime,
  winRound,
  wrongLayout,
} from '../support/table.js';

test.use({ viewport: { width: 360, height: 640 } });

const shout = (page) => page.locator('[data-shout]');

/** Where the ticks are on the screen, as cells from the top left one. */
async function tickedCells(page) {
  const ticks = await Promise.all((await page.locator('.result .tick').all()).map(centreOf));
  const steps = (axis) =>
    [...new Set(ticks.map((tick) => Math.round(tick[axis])))].sort((a, b) => a - b);
  const [xs, ys] = [steps('x'), steps('y')];
  return ticks.map(({ x, y }) =>
    formatCell({ x: xs.indexOf(Math.round(x)), y: ys.indexOf(Math.round(y)) }),
  );
}

test('a chosen face shouts, the check turns to the card, and the end tells the match', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Settings').click();
  await page.getByText('Face and colour').click();
  await page.getByRole('radio', { name: '🦁' }).check();
  await page.getByRole('radio', { name: 'Denim' }).check();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeFalsy();
  await page.reload();
  await button(page, 'Play').click();
  await nextCard(page);
  await expect(seat(page, 1)).toContainText('🦁');

  const card = await readCard(page);
  const turned = parseLayout(await rightLayout(page)).map(({ tints, cells }) => ({
    tints,
    cells: cells.map((cell) => rotate(cell, 1)),
  }));
  const place = await button(page, 'Kumi Kumi!').boundingBox();
  await page.clock.runFor(9000);
  await build(page, formatLayout(centred(turned)));
  await button(page, 'Kumi Kumi!').click();
  await page.clock.runFor(600);
  await expect(shout(page)).toHaveAttribute('data-shout', '1');
  await expect(shout(page)).toHaveText('🦁Kumi Kumi!');
  await page.clock.runFor(400);
  await expect(shout(page)).toHaveCount(0);
  await expect.poll(() => tickedCells(page)).toEqual(spotsOf(card).map(formatCell));
  expect(await button(page, 'Kumi Kumi!').boundingBox()).toEqual(place);
  await expect(page.locator('.layers')).toHaveCount(0);
  await button(page, 'Show the layers').click();
  await expect(page.locator('.layers')).toBeVisible();

  for (const wait of [4000, 6000]) {
    await nextCard(page);
    await expect(page.locator('.cloth-edge')).toHaveText(wait === 6000 ? /🦁Match point/ : '');
    await page.clock.runFor(wait);
    await winRound(page);
  }
  await passUntil(page, 'over');
  const prizes = page.getByRole('list', { name: 'Cards won' }).getByRole('listitem');
  await expect(prizes).toHaveText([/9\.0 sby \d Kumi/, /4\.0 s ★/, /6\.0 s/]);
  await expect(page.getByText('Your best time yet: 4.0 s')).toBeVisible();
  await expect(seat(page, 1)).toContainText('Took every card');
  await expectAccessible(page);
});

test('a rival who closes in lights the cloth’s edge, and the loser hears how close it was', async ({
  page,
}) => {
  await raceFirstCard(page, ['Falcon']);
  await build(page, 'M:a1-b1 C:a2-b2');
  const closing = page.locator('.cloth-edge .closing');
  await expect(closing).toHaveCount(0);
  while (
    !(await seat(page, 2)
      .getByLabel(/[56] Kumi down/)
      .count())
  )
    await page.clock.runFor(500);
  await expect(closing).toHaveText(/🦅[56]/);
  await passUntil(page, 'verdict', 200);
  await expect(shout(page)).toHaveAttribute('data-shout', '2');
  await expect(page.getByText('You had 2 of 6 Kumi down')).toBeVisible();

  await button(page, 'Menu').click();
  await button(page, 'Rules').click();
  await expect(page).toHaveURL(/#\/rules$/);
  await expect(page.locator('.rulebook')).toBeVisible();
  await page.goBack();
  await expect(seat(page, 2)).toHaveAttribute('data-cards', '1');
  await expect(shout(page)).toHaveCount(0);
});

test('a rival’s wrong call interrupts nobody, and can be looked at once the round ends', async ({
  page,
  rival,
  skip,
}) => {
  const other = await rival(await createRoom(page), 'Mio');
  await startRace(page, skip);
  await page.evaluate(() => {
    window.shouts = new Set();
    const note = () => shouts.add(document.querySelector('[data-shout]')?.dataset.shout);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await other.phase('racing');
  other.send({ type: 'call', round: other.view.round, layout: await wrongLayout(page) });
  await expect(seat(page, 2)).toHaveAttribute('data-aside');
  await winRound(page);
  await expect.poll(() => page.evaluate(() => shouts.has('1'))).toBe(true);
  await passVerdict(page, skip);
  await expectPhase(page, 'turning');
  expect(await page.evaluate(() => [...shouts].filter(Boolean))).toEqual(['1']);
  await expect(page.locator('.check .fault')).toHaveCount(0);
  await button(page, 'Enlarge: Mio').click();
  await expect(page.locator('.check .fault').first()).toBeVisible();
  await expectAccessible(page);
});
