import { ideasOf } from '../../src/cards/ideas.js';
import { formatProgressFile } from '../../src/web/data/progress/file.js';
import { NO_PROGRESS } from '../../src/web/data/progress/progress.js';
import { fixture } from '../release/release.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import {
  build,
  button,
  expectCloth,
  nextCard,
  passUntil,
  raceFirstCard,
  readCard,
  rightLayout,
  stopTime,
  turnOver,
  winRound,
  wrongLayout,
} from '../support/table.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const tip = (page) => page.locator('[data-tip]');

async function winCard(page) {
  await winRound(page);
  await passUntil(page, 'over');
}

test('a player of the first release keeps their stars, goes on, and skips by a race @journey', async ({
  page,
}) => {
  await page.addInitScript(
    (progress) => (localStorage['kumi.progress'] ??= progress),
    fixture('03361cf/storage.json').localStorage['kumi.progress'],
  );
  await stopTime(page);
  await page.goto('./');
  await expect(button(page, 'Solo')).toHaveAccessibleDescription(
    'Journey: First steps, card 3 of 8',
  );
  await button(page, 'Solo').click();
  await button(page, 'Journey').click();
  await expect(page.getByRole('img', { name: '9 of 240 stars' })).toBeVisible();
  await expect(page.locator('.pane')).toHaveCount(90);
  await expect(page.locator('.pane.lit')).toHaveCount(3);
  await expect(link(page, 'First steps, card 3 of 8')).toHaveAttribute('aria-current', 'step');
  await expect(page.getByRole('img', { name: 'You are here' })).toBeInViewport();
  await expect(page.locator('.pane:not(.lit) [fill]'), 'no colour in advance').toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'First steps, card 3 of 8' }).click();
  await build(page, (await rightLayout(page)).split(' ')[0]);
  await expect(page.locator('.first-tip:not(.shortcut)')).toHaveCount(0);
  await button(page, 'Clear').click();
  await winCard(page);
  await button(page, 'Next card').click();
  await expect(page).toHaveTitle(/First steps, card 4 of 8/);
  await expect(page.locator('[data-card]')).toBeVisible();

  await page.goto('./#/journey');
  await expect(page.locator('li.kindled a')).toHaveAccessibleName(
    'First steps, card 3 of 8, 3 of 3 stars',
  );

  await page.goto('./#/journey/chains/1');
  await expect(link(page, 'Chains is locked. Run the race of Mixing')).toBeInViewport();
  await expect(page.locator('.kindled')).toHaveCount(0);
  await link(page, 'Mixing, Race: Snail').click();
  for (let card = 0; card < 3; card++) {
    await nextCard(page);
    await winRound(page);
  }
  await passUntil(page, 'over');
  await page.reload();
  await button(page, 'Next: Chains').click();
  await expect(page.getByText('A Kumi can cross one Kumi at each end.')).toBeVisible();
  await expectAccessible(page);
  await page.goto('./');
  await expect(button(page, 'Solo')).toHaveAccessibleDescription('Journey: Chains, card 1 of 8');
});

test('the tower keeps its place when the screen changes size', async ({ page }) => {
  const here = page.getByRole('img', { name: 'You are here' });
  await page.setViewportSize({ width: 1024, height: 600 });
  await page.goto('./#/journey');
  await expect(here).toBeInViewport();
  await page.setViewportSize({ width: 600, height: 1024 });
  await expect(here).toBeInViewport();
});

test('the first card teaches, covers no button or Kumi, and then leaves only shortcuts', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await raceFirstCard(page);
  await page.clock.runFor(200);
  await expect(tip(page)).toHaveAttribute('data-tip', 'lay');
  await expectAccessible(page);
  const covered = await page.evaluate(() => {
    const a = document.querySelector('[data-tip]').getBoundingClientRect();
    return [...document.querySelectorAll('button')]
      .map((button) => button.getBoundingClientRect())
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
  });
  expect(covered).toEqual([]);

  const { y } = await tip(page).boundingBox();
  await build(page, 'M:a1-b1');
  await expectCloth(page, 'M:a1-b1');
  await expect(tip(page)).toHaveAttribute('data-tip', 'turn');
  expect((await tip(page).boundingBox()).y).toBeGreaterThan(y + 100);
  await build(page, 'Y:d1-e1');
  await expect(tip(page)).toHaveAttribute('data-tip', 'mix');
  await build(page, 'C:b1-c1');
  await expect(tip(page)).toHaveAttribute('data-tip', 'six');

  const said = [];
  for (const layout of [await wrongLayout(page), await rightLayout(page)]) {
    await button(page, 'Clear').click();
    await build(page, layout);
    await expect(tip(page)).toHaveAttribute('data-tip', 'call');
    said.push(await tip(page).innerHTML());
  }
  expect(said[0], 'J7').toBe(said[1]);
  await button(page, 'Kumi Kumi!').click();
  await nextCard(page);
  await page.clock.runFor(200);
  await build(page, 'M:a1-b1');
  await expect(page.locator('.first-tip:not(.shortcut), .demonstration')).toHaveCount(0);
});

test('progress names the slowest idea, and drills it on five cards', async ({ page }) => {
  const latest = [
    ['.GY./MVGY/..VM', 40_000],
    ['.CC./OVVO/Y..Y', 42_000],
    ['C..C/V..V/OYYO', 39_000],
    ['.VV./.MM./YGGY', 41_000],
    ...['M..M/OYYO/CCCC', 'Y..Y/GMMG/CMMC', 'MMMM/YYYY/CCCC', 'YOOY/.MM./CCCC'].flatMap(
      (pattern) => [
        [pattern, 19_000],
        [pattern, 21_000],
      ],
    ),
  ].map(([pattern, time], at) => ({ at, set: 'classic', pattern, time }));
  const buffer = Buffer.from(formatProgressFile({ ...NO_PROGRESS, latest }));
  await stopTime(page);
  await page.goto('./#/progress');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('heading', { name: 'What slows you most: Chains' })).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Practise five cards').click();
  await turnOver(page);
  const cards = new Set();
  for (let number = 1; number <= 5; number++) {
    await expect(page).toHaveTitle(new RegExp(`Chains, card ${number} of 5`));
    const pattern = await readCard(page);
    expect(ideasOf({ pattern }, 'classic')).toContain('chains');
    cards.add(pattern);
    await winCard(page);
    await button(page, number < 5 ? 'Next card' : 'Back to your progress').click();
  }
  expect(cards.size).toBe(5);
  await expect(page).toHaveURL(/#\/progress$/);
});
