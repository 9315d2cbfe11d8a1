import { seededRandom } from '../../src/cards/random.js';
import { choose } from '../support/choose.js';
import { solve } from '../../src/cards/solve.js';
import { formatLayout } from '../../src/rules/layout.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { buildByKeys } from '../support/keys.js';
import { completionsOf } from '../support/mystery.js';
import { expectClock, expectHeadline, reload } from '../support/solo.js';
import {
  build,
  button,
  expectCloth,
  expectPhase,
  readCard,
  rightLayout,
  spoken,
  stopTime,
  winRound,
  wrongLayout,
} from '../support/table.js';
import { shown } from './fit/tour.js';

test('practice: a wrong call, a pause and a reload, then stars in the album @journey', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Solo').click();
  await button(page, 'Practice').click();
  await expect(page.getByRole('listitem')).toHaveCount(50);
  await page.getByRole('link', { name: /^Window/ }).click();
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expect(page.locator('[data-verdict="wrong-shape"]')).toContainText('call again');
  const reason = (await spoken(page)).at(-1);
  await page.keyboard.press('k');
  await expect.poll(async () => (await spoken(page)).slice(-2)).toEqual([reason, reason]);
  await page.clock.runFor(7_000);

  await button(page, 'Pause').click();
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await page.clock.fastForward(60_000);
  await reload(page);
  await button(page, 'Resume').click();
  await expectCloth(page, await wrongLayout(page));
  await expectClock(page, '0:07');

  await button(page, 'Clear').click();
  await winRound(page);
  await expectHeadline(page, 'New best: 7.0 s!');
  await expectAccessible(page);
  await button(page, 'All cards').click();
  await expect(page.getByRole('link', { name: 'Window 2 of 3 stars 7.0 s' })).toBeInViewport();
  await expect(page.getByText('Pictures lit: 1 of 50')).toBeVisible();
  await shown(page, '.pane .subject');
  await expect(page.locator('.pane .subject')).toHaveCount(1);
  await expectAccessible(page);
});

test('hints are spoken in two stages, build a two-tone card, and set no record', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/practice/two-tone/40');
  await expectPhase(page, 'racing');
  await shown(page, '[data-tip]');
  for (let i = 0; i < 6; i++) {
    await page.keyboard.press('h');
    await expect(page.locator('[data-card] .hint-pointer')).toBeVisible();
    await expect(page.locator('[data-cloth] .hint-picture')).toBeVisible();
    await expect(page.locator('[data-tip]')).toBeHidden();
    expect((await spoken(page)).at(-1)).toMatch(
      /\. On the card: \w\d\. On the cloth: \w\d\.$|\? On/,
    );
    await button(page, 'Show').click();
    await expect(button(page, 'Why?')).toBeVisible();
    if (i === 0) await expectAccessible(page);
    const advice = /^Lay your (\w).* It goes on (\w\d) ?(\w?)\w* and (\w\d) ?(\w?)\w*\.$/;
    const [, tint, from, first, to, second] = advice.exec((await spoken(page)).at(-1));
    await build(page, `${first + second || tint}:${from}-${to}`, 'two-tone');
  }
  await button(page, 'Kumi Kumi!').click();
  await expectHeadline(page, /with help/);
  await button(page, 'All cards').click();
  await choose(page, 'Two-tone');
  await expect(page.getByRole('link', { name: /1 of 3 stars$/ })).toHaveCount(1);
});

test('fresh cards go on, by keyboard alone, and one given up shows a solution', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/practice');
  await choose(page, 'Hard');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Hard']);
  await choose(page, 'Fresh');
  await button(page, 'Endless fresh cards').press('Enter');
  const first = await readCard(page);
  await buildByKeys(page, await rightLayout(page));
  await page.keyboard.press('k');
  await expectPhase(page, 'verdict');
  await page.keyboard.press('n');
  await expectCloth(page, '');
  expect(await readCard(page)).not.toBe(first);
  await expect(page.getByText('Hard', { exact: true })).toBeVisible();

  await page.clock.runFor(3_000);
  await button(page, 'Menu').click();
  await button(page, 'Start this card again').click();
  await expectClock(page, '0:00');
  await button(page, 'Menu').click();
  await button(page, 'Give up').click();
  await expect(page.getByText('One solution')).toBeVisible();
});

test('a deck of one’s own is practised card by card, its words shown as text', async ({ page }) => {
  const cards = [
    { id: 'a', name: '<b>Fish', pattern: '.GY./MVGY/..VM', level: 'medium' },
    { id: 'b', name: null, pattern: 'M', level: null },
  ];
  const json = JSON.stringify({ id: 'own', title: '<i>Mine', set: 'classic', cards });
  const stored = `1 ${seededRandom(json)() * 2 ** 32} ${json}`;
  await page.addInitScript((text) => localStorage.setItem('kumi.deck.own', text), stored);
  await page.goto('./#/practice/deck/own');
  await expectHeadline(page, '<i>Mine');
  await page.getByRole('listitem').getByRole('link').click();
  await winRound(page);
  await button(page, 'All cards').click();
  await expect(page.getByRole('link', { name: /^<b>Fish [23] of 3 stars/ })).toBeVisible();
});

test('the stars of a variant are kept in the album, fresh or built-in', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/practice/fresh/classic/memory/easy');
  await expect(page.getByText('3 stars: within 45 s')).toBeVisible();
  await winRound(page);
  await button(page, 'All cards').click();
  await expect(page.getByRole('img', { name: '3 of 3 stars' }).last()).toBeInViewport();

  await choose(page, 'Mystery');
  await expect(page.getByText(/^Pictures lit: 0 of/)).toBeVisible();
  await expect(page.locator('.pane [fill]'), 'V2: no colour').toHaveCount(0);
  await expect(page.locator('.pane').first(), 'V2: no name').toHaveText('Card 1');
  await button(page, 'Next card').click();
  await expect(page).toHaveTitle(/Card 1/);
  const face = await page.locator('[data-card]').getAttribute('data-card');
  expect(face).toContain('?');
  const [pattern] = completionsOf(face, 'classic');
  await build(page, formatLayout(solve(pattern, 'classic')[0]));
  await button(page, 'Kumi Kumi!').click();
  await button(page, 'All cards').click();
  await page.reload();
  await expect(page.getByRole('link', { name: /^(?!Card).* 3 of 3 stars/ })).toBeVisible();
});
