import { FILLS, PAPER } from '../../src/art/palette.js';
import { expect, test } from '../support/browser.js';
import { pixelsOf } from '../support/pixels.js';
import { METHODS, pointer } from '../support/pointer.js';
import {
  build,
  button,
  cellAt,
  centreOf,
  expectCloth,
  raceFirstCard,
  trayKumi,
} from '../support/table.js';

test.use({ hasTouch: true, reducedMotion: 'no-preference' });

/** Gestures in the words of the cloth. */
function handOn(page, method) {
  const hand = pointer(page, method);
  const cell = (name) => cellAt(page, name);
  const tray = (kind) => centreOf(trayKumi(page, kind));
  return {
    ...hand,
    cell,
    tray,
    /** Takes a tray Kumi by its left half, and carries it over a cell. */
    async carry(kind, name) {
      const { x, y } = await tray(kind);
      await hand.down({ x: x - 16, y });
      await hand.move(await cell(name));
      await page.clock.runFor(40);
    },
    async tapAll(...names) {
      for (const name of names) await hand.tap(await (/\d/.test(name) ? cell(name) : tray(name)));
    },
    dragCell: async (from, to) => hand.drag(await cell(from), await cell(to)),
  };
}

const preview = (page) => page.locator('[data-preview]');
const inHand = (page) => page.locator('[data-tray] [aria-pressed="true"]');

/** The colour nearest to what is really painted on each cell, beside its mark; `.` for none. */
async function coloursOn(page, cells) {
  return (await pixelsOf(page, cells)).map((pixels) => {
    const seen = pixels[18 * 24 + 12];
    const distance = ([, hex]) =>
      Math.hypot(...hex.match(/\w\w/g).map((part, i) => parseInt(part, 16) - seen[i]));
    return Object.entries({ ...FILLS, '.': PAPER }).sort((a, b) => distance(a) - distance(b))[0][0];
  });
}

for (const method of METHODS) {
  test(`every gesture, by ${method}`, async ({ page }) => {
    await raceFirstCard(page);
    const hand = handOn(page, method);

    await test.step('a drag from the tray previews the mix, and lands on its preview', async () => {
      await hand.carry('M', 'b2');
      await hand.up();
      await hand.carry('C', 'c2');
      await expect(preview(page)).toHaveAttribute('data-preview', 'c2-d2');
      expect(await coloursOn(page, ['c2', 'd2'])).toEqual(['V', 'C']);
      await hand.up();
      await expectCloth(page, 'M:b2-c2 C:c2-d2');
    });

    await test.step('a third Kumi on a cell is refused, with the reason and the cell', async () => {
      await hand.tapAll('Y', 'c2', 'c3');
      await expect(page.locator('.move-refusal')).toHaveText('Only two Kumi may lie on one cell.');
      await expect(page.locator('[data-cloth] .fault')).toHaveCount(1);
      await expectCloth(page, 'M:b2-c2 C:c2-d2');
    });

    await test.step('a selected Kumi is laid by a stroke, over what lies there', async () => {
      await hand.tapAll('Y');
      await hand.dragCell('d2', 'd3');
      await expectCloth(page, 'M:b2-c2 C:c2-d2 Y:d2-d3');
    });

    await test.step('the next Kumi is then in hand, for a stroke but not for a tap or a hold', async () => {
      await expect(inHand(page)).toHaveAttribute('data-kumi', 'Y');
      await hand.dragCell('d3', 'e3');
      await expectCloth(page, 'M:b2-c2 C:c2-d2 Y:d2-d3 Y:d3-e3');
      await expect(inHand(page)).toHaveAttribute('data-kumi', 'M');
      await expect(page.locator('[data-cell="d3"]')).toHaveAccessibleName('d3 yellow twice');
      await hand.down(await hand.cell('e3'));
      hand.wait(800);
      await page.clock.runFor(800);
      await hand.move(await hand.cell('e4'));
      await hand.up();
      await expectCloth(page, 'M:b2-c2 C:c2-d2 Y:d2-d3 Y:d4-e4');
      await hand.tapAll('M');
      await hand.dragCell('a1', 'b1');
      // A small child's tap is slow.
      await hand.down(await hand.cell('a1'));
      hand.wait(800);
      await page.clock.runFor(800);
      await hand.up();
      await expectCloth(page, 'M:b2-c2 C:c2-d2 Y:d2-d3 Y:d4-e4 M:a1-a2');
      await expect(inHand(page)).toHaveCount(0);
      for (let i = 0; i < 4; i++) await page.keyboard.press('z');
    });

    await test.step('an empty cell slides the layout; undo and clear', async () => {
      await hand.dragCell('e5', 'd6');
      await expectCloth(page, 'M:a3-b3 C:b3-c3 Y:c3-c4');
      await hand.tap(await centreOf(button(page, 'Clear')));
      await expectCloth(page, '');
      for (let i = 0; i < 4; i++) await hand.tap(await centreOf(button(page, 'Undo')));
      await expectCloth(page, 'M:b2-c2');
    });

    await test.step('four quick taps are four turns', async () => {
      const centre = await hand.cell('b2');
      for (const to of ['b3', 'a2', 'b1', 'c2']) {
        await hand.tap(centre);
        await expectCloth(page, `M:b2-${to}`);
      }
    });

    await test.step('a second tap turns a tray Kumi, and a tap outside cancels', async () => {
      await hand.tapAll('C', 'C');
      const { x, y } = await hand.tray('C');
      await hand.drag({ x, y: y - 14 }, await hand.cell('e1'));
      await expectCloth(page, 'M:b2-c2 C:e1-e2');
      await hand.tapAll('Y');
      await hand.tap(await centreOf(page.locator('[data-seat="2"]')));
      await expect(inHand(page)).toHaveCount(0);
    });

    await test.step('half over the edge slides the layout in; off the cloth goes back to the tray', async () => {
      await hand.carry('Y', 'f4');
      await hand.up();
      await expectCloth(page, 'M:a2-b2 C:d1-d2 Y:e4-f4');
      await hand.drag(await hand.cell('a2'), await centreOf(button(page, 'Kumi Kumi!')));
      await expectCloth(page, 'C:d1-d2 Y:e4-f4');
      await expect(page.locator('[data-tray] [data-kumi="M"]')).toHaveCount(2);
    });

    await test.step('cyan exactly on cyan, then the lower one is moved', async () => {
      await hand.tap(await centreOf(button(page, 'Clear')));
      // They point opposite ways, so the layout tells them apart.
      await hand.tapAll('C', 'b2', 'c2', 'C', 'c2', 'b2');
      await expect(page.locator('[data-cloth] .two')).toHaveCount(2);
      await hand.down(await hand.cell('b2'));
      hand.wait(400);
      await page.clock.runFor(400);
      await expect(page.locator('.carried')).toHaveCSS('opacity', '1');
      await hand.move(await hand.cell('b5'));
      await hand.up();
      await expectCloth(page, 'C:c2-b2 C:b5-c5');
      await hand.tap(await centreOf(button(page, 'Undo')));
      await hand.dragCell('b2', 'b5');
      await expectCloth(page, 'C:b2-c2 C:c5-b5');
    });

    await test.step('held on the line between two rows, a Kumi stands up', async () => {
      const [upper, lower] = [await hand.cell('e2'), await hand.cell('e3')];
      await hand.down(await hand.tray('M'));
      await hand.move({ x: upper.x, y: (upper.y + lower.y) / 2 });
      await page.clock.runFor(300);
      await expect(preview(page)).toHaveAttribute('data-preview', 'e2-e3');
      await hand.up();
      await expectCloth(page, 'C:b2-c2 C:c5-b5 M:e2-e3');
    });

    expect(
      await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())]),
    ).toEqual([0, 1, '']);
  });
}

test('while dragging, a right click, the wheel, a key and a flick each turn the Kumi', async ({
  page,
}) => {
  await raceFirstCard(page, ['Two-tone']);
  const hand = handOn(page, 'mouse');
  await hand.carry('MC', 'c3');
  const turns = [() => hand.rightClick(), () => hand.wheel(), () => page.keyboard.press('r')];
  for (const [i, to] of ['c4', 'b3', 'c2'].entries()) {
    await turns[i]();
    await expect(preview(page)).toHaveAttribute('data-preview', `c3-${to}`);
  }
  // One flick of a touchpad, which coasts on.
  for (const [i, speed] of [120, 80, 50, 30, 15, 6].entries()) {
    const gap = i === 0 ? 300 : 60;
    hand.wait(gap);
    await page.clock.runFor(gap);
    await hand.wheel(speed);
  }
  await hand.up();
  await expectCloth(page, 'MC:c3-d3');
});

test('a Kumi with no room to turn shakes', async ({ page }) => {
  await raceFirstCard(page);
  await build(page, 'C:a2-a3 C:a2-a3 M:a1-b1');
  await handOn(page, 'touch').tapAll('a1');
  await expect(page.locator('.shaking').first()).toBeVisible();
  await expectCloth(page, 'C:a2-a3 C:a2-a3 M:a1-b1');
});

test('a cancelled touch puts the Kumi back, and a palm disturbs nothing', async ({ page }) => {
  await raceFirstCard(page);
  await build(page, 'M:b2-c2 Y:e5-f5');
  const [finger, palm, thumb] = [1, 2, 3].map(() => handOn(page, 'touch'));
  await finger.down(await finger.cell('b2'));
  await finger.move(await finger.cell('b4'));
  await finger.cancel();
  await expectCloth(page, 'M:b2-c2 Y:e5-f5');
  await expect(page.locator('.carried')).toHaveCSS('opacity', '0');

  await palm.down(await palm.cell('e5'));
  await finger.down(await finger.tray('C'));
  await expect(page.locator('.carried')).toHaveCSS('opacity', '1');
  await finger.up();
  await expect(page.locator('.carried')).toHaveCSS('opacity', '0');
  await finger.carry('C', 'a4');
  await thumb.dragCell('b2', 'e1');
  await palm.move(await palm.cell('e6'));
  await finger.up();
  await palm.up();
  await expectCloth(page, 'M:b2-c2 Y:e5-f5 C:a4-b4');

  // In a run of strokes, a palm lies long enough to lift a Kumi.
  await finger.tapAll('M');
  await finger.dragCell('e1', 'f1');
  await palm.down(await palm.cell('b2'));
  await page.clock.runFor(800);
  await expect(page.locator('.carried')).toHaveCSS('opacity', '1');
  await finger.dragCell('e3', 'f3');
  await palm.up();
  await expectCloth(page, 'M:b2-c2 Y:e5-f5 C:a4-b4 M:e1-f1 C:e3-f3');
  await finger.tap(await centreOf(button(page, 'Undo')));
  await expect(inHand(page)).toHaveAttribute('data-kumi', 'C');
});

test('a Kumi lands on its preview after a banner, a turn of the phone or a zoom', async ({
  page,
}) => {
  await raceFirstCard(page);
  const hand = handOn(page, 'mouse');
  const changes = [
    () => page.getByRole('status').evaluate((strip) => (strip.style.height = '70px')),
    () => page.setViewportSize({ width: 640, height: 430 }),
    () => page.evaluate(() => (document.documentElement.style.zoom = '1.25')),
  ];
  for (const change of changes) {
    await hand.carry('M', 'b2');
    await change();
    await hand.up();
    await hand.carry('C', 'd4');
    await expect(preview(page)).toHaveAttribute('data-preview', 'd4-e4');
    await hand.up();
    await expectCloth(page, 'M:b2-c2 C:d4-e4');
    await button(page, 'Clear').click();
  }
});

test('over a full stack the preview is an empty outline, and promises no colour', async ({
  page,
}) => {
  await raceFirstCard(page);
  await build(page, 'M:b2-c2 C:b2-c2');
  const finger = pointer(page, 'touch');
  await finger.down(await centreOf(trayKumi(page, 'Y')));
  for (const [cells, colours] of [
    [
      ['b2', 'c2'],
      ['V', 'V'],
    ],
    [
      ['b4', 'c4'],
      ['Y', 'Y'],
    ],
  ]) {
    const { x, y } = await cellAt(page, cells[0]);
    await finger.move({ x: x + 20, y });
    await expect(preview(page)).toHaveAttribute('data-preview', cells.join('-'));
    expect(await coloursOn(page, cells)).toEqual(colours);
  }
});

test('a drag across the cloth changes nothing but the styles of the held layers', async ({
  page,
}) => {
  await raceFirstCard(page);
  await build(page, 'M:b2-c2 C:b2-c2 Y:d2-d3');
  const finger = handOn(page, 'touch');
  await finger.carry('C', 'a5');
  const route = [await finger.cell('b2'), await finger.cell('e3')];
  await page.evaluate(() => {
    window.changes = new Set();
    new MutationObserver((records) => {
      for (const { target, attributeName } of records) {
        changes.add(
          `${target.closest?.('.held, .first-tip') ? 'held' : target.nodeName} ${attributeName}`,
        );
      }
    }).observe(document.querySelector('main'), {
      subtree: true,
      childList: true,
      attributes: true,
    });
    Element.prototype.getBoundingClientRect = () => changes.add('measured');
  });
  for (const point of route) await finger.move(point, 8);
  expect(await page.evaluate(() => [...changes].sort())).toEqual([
    'held data-preview',
    'held style',
  ]);
});
