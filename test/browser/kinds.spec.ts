import { readFile } from 'node:fs/promises';
import { ideasOf } from '../../src/cards/ideas.js';
import { solve } from '../../src/cards/solve.js';
import { isExpert } from '../../src/cards/expert.js';
import { formatLayout } from '../../src/rules/layout.js';
import { choose } from '../support/choose.js';
import { expect, expectAccessible } from '../support/browser.js';
import { completionsOf } from '../support/mystery.js';
import { handicap, placeOf, saveDeck, seatPeople } from '../support/party.js';
import { pagesOf } from '../support/pdf-pages.js';
import { pointer } from '../support/pointer.js';
import { createRoom, enter, startRace } from '../support/room.js';
import { test } from '../support/staged.js';
import {
  build,
  button,
  centreOf,
  expectCloth,
  expectPhase,
  raceFirstCard,
  readCard,
  rightLayout,
  spoken,
  stopTime,
  turnOver,
  winRound,
} from '../support/table.js';

const card = (page) => page.locator('[data-card]');

test('V3: a Memory card turns face down, and a look locks the cloth', async ({ page }) => {
  await raceFirstCard(page, ['Memory']);
  const [pattern, layout] = [await readCard(page), await rightLayout(page)];
  await page.clock.runFor(7500);
  await expect(page.getByRole('timer')).toHaveAccessibleName('Face down in 1 s');
  await page.clock.runFor(1000);
  await expect(card(page)).toHaveCount(0);
  await expect(page.getByRole('table')).toHaveCount(0);
  await expectAccessible(page);

  // Neither a reload nor the key that reads the card out gives a free look.
  await page.reload();
  await expectPhase(page, 'racing');
  await page.clock.runFor(100);
  await expect(page.getByText('Hold to look')).toBeVisible();
  await page.keyboard.press('d');
  expect((await spoken(page)).join()).not.toContain('Row 1');

  await page.keyboard.down('l');
  await expect(card(page)).toHaveAttribute('data-card', pattern);
  await build(page, 'M:a1-b1');
  await expectCloth(page, '');
  await page.keyboard.up('l');
  await expect(card(page)).toHaveCount(0);

  // A screen reader cannot hold, so its button stays pressed.
  await button(page, 'Look at the card').press('Enter');
  await expect(page.getByRole('table')).toHaveCount(1);
  await expect.poll(async () => (await spoken(page)).at(-1)).toContain('Row 1');
  await button(page, 'Look at the card').press('Enter');

  await build(page, layout);
  await page.locator('.card-size').click();
  await expectPhase(page, 'racing');
  await button(page, 'Kumi Kumi!').click();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'correct');
});

test.describe(() => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  test('V3: on one device a look locks every cloth, and a handicap’s copy hides too', async ({
    page,
  }) => {
    await seatPeople(page, ['Ann', 'Bo']);
    await choose(page, 'Memory');
    await handicap(page, 2, 'outlines');
    await button(page, 'Play').click();
    await turnOver(page);
    await expect(page.locator('.own-card svg')).toHaveCount(1);
    await page.clock.runFor(8500);
    await expect(page.getByText('Hold to look')).toBeVisible();
    await expect(page.locator('.own-card svg')).toHaveCount(0);

    const finger = pointer(page, 'touch');
    await finger.down(await centreOf(page.locator('.card-size')));
    await expect(card(page)).toHaveCount(1);
    await expect(page.locator('[data-kumi][aria-disabled="true"]')).toHaveCount(12);
    await finger.up();
    await expect(card(page)).toHaveCount(0);
    await build(placeOf(page, 2), 'M:a1-b1');
    await expectCloth(placeOf(page, 2), 'M:a1-b1');
  });
});

test('V2: a Mystery card keeps its secret until the round ends', async ({ page }) => {
  await stopTime(page);
  await page.goto(await saveDeck(page, 'practice').then((link) => `${link}/mystery`));
  const face = await card(page).getAttribute('data-card');
  expect(face).toContain('?');
  const [whole, ...others] = completionsOf(face, 'classic');
  expect([whole, others]).toEqual(['.GY./MVGY/..VM', []]);
  const html = await page.content();
  for (const secret of [whole, 'Nemo']) expect(html).not.toContain(secret);
  expect((await spoken(page)).join()).toContain('question mark');

  await page.reload();
  await expect(card(page)).toHaveAttribute('data-card', /\?/);
  const layout = formatLayout(solve(whole, 'classic')[0]);
  await build(
    page,
    layout.replace(/[MCY]/g, (tint) => ({ M: 'C', C: 'Y', Y: 'M' })[tint]),
  );
  await button(page, 'Kumi Kumi!').click();
  await expect(page.locator('[data-verdict]')).toContainText('One of the “?” cells is wrong.');
  await expect(page.locator('.mend[data-needs="?"]')).toHaveCount(face.split('?').length - 1);
  await expect(page.locator('[data-cloth] .tick')).toHaveCount(0);
  await button(page, 'Clear').click();
  await build(page, layout);
  await button(page, 'Kumi Kumi!').click();
  await expect(card(page)).toHaveAttribute('data-card', whole);
  await expect(card(page).locator('.lifted')).toHaveCount(face.split('?').length - 1);
});

test('V1: Expert implies two-tone, and the form says when a deck has too few', async ({ page }) => {
  await stopTime(page);
  await saveDeck(page, 'setup');
  await page.goto('./#/setup');
  await choose(page, 'Expert');
  await expect(page.locator('.more-fold > summary')).toContainText('Two-tone');
  await choose(page, 'Easy');
  await expect(page.locator('.more-fold > summary')).toContainText('Classic');
  await choose(page, 'Expert');
  await choose(page, 'My decks');
  await expect(page.getByText('this classic deck is played as it is')).toBeVisible();
  await choose(page, 'Mystery');
  await expect(page.getByText('Built-in ones make up the missing 4')).toBeVisible();
  await expectAccessible(page);
  await page.goto('./#/');
  await expect(page.locator('.rivals')).toContainText(/\u2068.+\u2069 · Mystery cards/);

  await page.goto('./#/practice/fresh/two-tone/expert');
  const first = await readCard(page);
  expect(isExpert(first, 'two-tone')).toBe(true);
  await winRound(page, 'two-tone');
  await button(page, 'Next card').click();
  await expectPhase(page, 'racing');
  expect(await readCard(page)).not.toBe(first);
});

test('the dealer uncovers a Mystery card with its solution, and offers no Memory', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/dealer');
  await page.getByRole('button', { name: 'Cards and players' }).click();
  await choose(page, 'Mystery');
  await expect(page.getByRole('radio', { name: 'Memory' })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await turnOver(page);
  await expect(card(page)).toHaveAttribute('data-card', /\?/);
  const [whole] = completionsOf(await card(page).getAttribute('data-card'), 'classic');
  await button(page, 'Solution').click();
  await expect(card(page)).toHaveAttribute('data-card', whole);
});

test('a room plays a Mystery card of the chosen idea', async ({ page, phone, skip }) => {
  const invite = await createRoom(page);
  await choose(page, 'Mystery', 'Mirror traps');

  const guest = await enter(await phone(), invite, 2);
  await expect(guest.locator('.room-summary')).toContainText('Mirror traps · Mystery');
  await startRace(page, skip);
  await expect(card(guest)).toHaveAttribute('data-card', /\?/);
  const [whole] = completionsOf(await card(guest).getAttribute('data-card'), 'classic');
  expect(ideasOf({ pattern: whole }, 'classic')).toContain('mirrors');
  await build(guest, formatLayout(solve(whole, 'classic')[0]));
  await button(guest, 'Kumi Kumi!').click();
  await expect(page.locator('.result .lifted').first()).toBeAttached();
});

test('the print page prints fresh Mystery cards, and Expert ones as two-tone', async ({ page }) => {
  await page.goto('./#/print');
  for (const name of ['Rules', 'Cloths', 'Worksheets', 'Answer key', 'Kumi for transparency']) {
    await page.getByRole('checkbox', { name }).uncheck();
  }
  await choose(page, 'Fresh');
  for (const [kind, name] of [
    ['Mystery', 'kumi-classic-mystery'],
    ['Expert', 'kumi-two-tone-expert'],
  ]) {
    await choose(page, kind);
    const download = page.waitForEvent('download');
    await button(page, 'Download the PDF').click();
    const file = await download;
    const code = (await page.locator('.printing-deck b').innerText()).slice(-9);
    expect(file.suggestedFilename()).toBe(`${name}-${code}.pdf`);
    const text = (await pagesOf(await readFile(await file.path()))).map((p) => p.text).join();
    expect(text.split(`${kind} (variant)`)).toHaveLength(51);
  }
});
