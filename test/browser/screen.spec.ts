import { expect, test } from '../support/browser.js';
import { devtools } from '../support/devtools.js';
import { pixelsOf } from '../support/pixels.js';
import { build, button, raceFirstCard } from '../support/table.js';

const SIZES = [
  [320, 568],
  [360, 560],
  [375, 667],
  [390, 844],
  [412, 915],
  [568, 320],
  [844, 390],
  [700, 700],
  [768, 1024],
  [1024, 768],
  [1366, 650],
  [1920, 1080],
];

test('card, cloth, tray and call button share one screen at every size', async ({ page }) => {
  await raceFirstCard(page, ['3']);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const parts = ['[data-card]', '[data-cloth]', '[data-tray]', '.action', '.tools', '.seats'];
    const boxes = await Promise.all(parts.map((part) => page.locator(part).boundingBox()));
    for (const [i, a] of boxes.entries()) {
      const where = `${parts[i]} at ${width} × ${height}`;
      expect(
        Math.min(a.x, a.y, width - a.x - a.width, height - a.y - a.height),
        where,
      ).toBeGreaterThanOrEqual(0);
      expect(Math.min(a.width, a.height), where).toBeGreaterThanOrEqual(i === 0 ? 120 : 44);
      for (const b of boxes.slice(0, i)) {
        const apart = Math.max(
          a.x - b.x - b.width,
          b.x - a.x - a.width,
          a.y - b.y - b.height,
          b.y - a.y - a.height,
        );
        expect(apart, where).toBeGreaterThan(0);
      }
    }
    const cell = await page.locator('[data-cell="a1"]').boundingBox();
    const least = width === 1920 ? 140 : Math.min(width, height) >= 360 ? 44 : 40;
    expect(cell.width, `a cell at ${width} × ${height}`).toBeGreaterThanOrEqual(least);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});

test('at 360 × 640 every Kumi in the tray is at least 76 px long', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await raceFirstCard(page, ['3']);
  const lengths = await page
    .locator('[data-tray] .body')
    .evaluateAll((bodies) => bodies.map((body) => body.getBoundingClientRect().width));
  expect(lengths).toHaveLength(6);
  expect(Math.min(...lengths)).toBeGreaterThanOrEqual(76);
});

async function greysOf(page, cells) {
  const pictures = await pixelsOf(page, cells, 'grayscale(1)');
  return pictures.map((pixels) => pixels.map(([grey]) => grey));
}

/** How many pixels, away from the rim, differ by more than a fifth of the range. */
function difference(a, b) {
  const inside = (i) => [i % 24, Math.floor(i / 24)].every((at) => at > 2 && at < 21);
  return a.filter((grey, i) => inside(i) && Math.abs(grey - b[i]) > 50).length;
}

test('in greyscale, the six colours and a same-colour stack all differ', async ({ page }) => {
  await raceFirstCard(page);
  await build(page, 'M:a1-b1 C:b1-c1 Y:c1-d1 M:d1-e1 C:a3-b3 Y:a5-b5');
  const six = await greysOf(page, ['a1', 'b1', 'c1', 'd1', 'a3', 'a5']);
  await button(page, 'Clear').click();
  await build(page, 'M:a1-b1 M:a1-a2 C:a3-b3 C:a3-a4 Y:a5-b5 Y:a5-a6');
  const all = [...six, ...(await greysOf(page, ['a1', 'a3', 'a5']))];
  for (const [i, a] of all.entries()) {
    for (const [j, b] of all.slice(0, i).entries())
      expect(difference(a, b), `${i} and ${j}`).toBeGreaterThan(10);
  }
});

test('the marks switch is in the race’s menu, and is remembered', async ({ page }) => {
  await raceFirstCard(page);
  const mark = page.locator('[data-card] .mark').first();
  await expect(mark).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Marks').click();
  await page.reload();
  await button(page, 'Menu').click();
  await expect(button(page, 'Marks')).toHaveAttribute('aria-pressed', 'false');
  await expect(mark).toBeHidden();
});

test('dark, auto-dark and forced colours leave the cloth, preview and focus ring as they are', async ({
  page,
}) => {
  await raceFirstCard(page);
  await build(page, 'M:b2-c2 C:c2-c3');
  for (const key of ['ArrowRight', '5']) await page.keyboard.press(key);
  await expect(page.locator('[data-preview]')).toBeVisible();
  await expect(page.locator('.first-tip')).toBeVisible();
  const cells = ['b2', 'c2', 'd3', 'e3', 'c5'];
  const plain = await greysOf(page, cells);
  const cdp = await devtools(page);
  for (const change of [
    () => cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true }),
    () => page.emulateMedia({ colorScheme: 'dark' }),
    () => page.emulateMedia({ forcedColors: 'active' }),
  ]) {
    await change();
    const changed = await greysOf(page, cells);
    expect(changed.map((greys, i) => difference(greys, plain[i]))).toEqual([0, 0, 0, 0, 0]);
  }
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
