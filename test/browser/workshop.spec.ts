import type { Page } from '@playwright/test';
import { parsePattern } from '../../src/rules/pattern.js';
import { formatDeckLink } from '../../src/web/data/decks/link.js';
import { openFold } from '../support/choose.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { pointer } from '../support/pointer.js';
import {
  build,
  button,
  cellAt,
  expectCloth,
  pageTitle,
  stopTime,
  trayKumi,
} from '../support/table.js';
import { PETS, names, radio, paste, importPets, openCard } from '../support/workshop.js';

const FISH = 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3';
const STRIPES = 'M:a1-b1 M:c1-d1 C:a2-b2 C:c2-d2 Y:a3-b3 Y:c3-d3';

const finding = (page: Page) => page.getByRole('main').getByRole('status');
const cell = (page: Page, name: string) => page.locator(`[data-cell="${name}"]`);

async function newCard(page: Page, way = 'Lay Kumi') {
  await page.goto('./#/workshop');
  await button(page, 'Make a card').click();
  await radio(page, way).check();
}

async function save(page: Page, name: string) {
  await page.getByLabel('Name your card').fill(name);
  await button(page, 'Save').click();
  await expect(names(page).filter({ hasText: name })).toBeVisible();
}

test('a card is laid, survives a reload, is named, and its mirror image gets a warning @journey', async ({
  page,
}) => {
  await newCard(page);
  await build(page, FISH.slice(0, 15));
  await expect(finding(page)).toContainText('4 more Kumi to lay');
  await expect(button(page, 'Save')).toBeDisabled();
  await page.reload();
  await expectCloth(page, FISH.slice(0, 15));
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Finish your card' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Finish your card' }).click();
  await build(page, FISH.slice(16));
  await expect(finding(page)).toHaveText(/It can be built! (Easy|Medium|Hard) · 1 way to build it/);
  await expectAccessible(page);
  await save(page, 'Fish');

  await button(page, 'New card').click();
  await build(page, 'M:e3-d3 C:d3-d2 Y:d2-c2 C:c3-c4 M:c4-b4 Y:c3-b3');
  await expect(finding(page)).toContainText(/mirror image of “.Fish.”/);
  await save(page, 'Other fish');
  await expect(page.locator('.card-warning')).toContainText(/Repeats “.Fish.”/);
  await expectAccessible(page);
});

for (const method of ['mouse', 'touch'] as const) {
  test(`painting by ${method}: a stroke is one step, and a second tap rubs out`, async ({
    page,
  }) => {
    await newCard(page, 'Paint');
    const hand = pointer(page, method);
    await radio(page, 'cyan').check();
    await hand.drag(await cellAt(page, 'a2'), await cellAt(page, 'e2'));
    await expect(finding(page)).toContainText(
      '5 cells contain cyan, and the Kumi with cyan cover at most 4',
    );
    await hand.tap(await cellAt(page, 'e2'));
    await expect(finding(page)).toContainText('No cell contains magenta');
    for (const [colour, row] of [
      ['magenta', 1],
      ['yellow', 3],
    ]) {
      await radio(page, colour).check();
      await hand.drag(await cellAt(page, `a${row}`), await cellAt(page, `d${row}`));
    }
    await expect(finding(page)).toContainText('It can be built! Easy');
    await radio(page, 'Lay Kumi').check();
    await expectCloth(page, STRIPES);
    await radio(page, 'Paint').check();
    await button(page, 'Undo').click();
    await expect(finding(page)).toContainText('No cell contains yellow');
  });
}

test('a finger drags Kumi in the editor, and a cancelled stroke leaves no paint', async ({
  page,
}) => {
  await newCard(page);
  const finger = pointer(page, 'touch');
  const { x, y, height } = await trayKumi(page, 'M').boundingBox();
  await finger.drag({ x: x + 12, y: y + height / 2 }, await cellAt(page, 'b2'));
  await expectCloth(page, 'M:b2-c2');
  await radio(page, 'Paint').check();
  await finger.down(await cellAt(page, 'a5'));
  await expect(cell(page, 'a5')).toHaveAccessibleName('a5 magenta');
  await finger.cancel();
  await expect(cell(page, 'a5')).toHaveAccessibleName('a5 empty');
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2 magenta');
});

test('keys lay and paint, and a painting that cannot be built is fixed', async ({ page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await newCard(page);
  await press('1 Enter ArrowDown 3 r Enter');
  await expectCloth(page, 'M:b2-c2 C:b3-b4');
  await radio(page, 'Paint').press('Space');
  await press('5 ArrowRight Enter ArrowRight 3 Delete z');
  await expect(cell(page, 'c2')).toHaveAccessibleName('c2 green');
  await expect(cell(page, 'd2')).toHaveAccessibleName('d2 yellow');
  await expect(finding(page)).toContainText('It can’t be built yet');
  await expectAccessible(page);
  await button(page, 'Fix it for me').press('Enter');
  await expect(finding(page)).toContainText('It can be built!');
  await page.getByLabel('Name your card').pressSequentially('x1z');
  await press('Enter');
  await expect(names(page)).toHaveText(['x1z']);
});

test('deleting a card, then its deck, is undone after a reload', async ({ page }) => {
  await importPets(page);
  await openCard(page, 'Fish');
  await expect(page.getByRole('dialog')).toContainText('1 way');
  await expectAccessible(page);
  await button(page, 'Delete').click();
  await expect(names(page)).toHaveText(['<b>虹</b>']);
  await expect(button(page, 'Undo')).toBeFocused();
  await button(page, 'Delete the deck').click();
  await expect(page.getByText('None yet')).toBeVisible();
  await page.reload();
  await button(page, 'Undo').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Pets' }).click();
  await expect(names(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveText(['Fish', '<b>虹</b>']);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('two tabs that change one card keep both changes', async ({ page, context }) => {
  await importPets(page);
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) {
    await openCard(tab, 'Fish');
    await button(tab, 'Edit').click();
  }
  await page.getByLabel('Name your card').fill('Cod');
  await other.getByLabel('Name your card').fill('Eel');
  await page.reload();
  await expect(page.getByLabel('Name your card')).toHaveValue('Cod');
  await save(page, 'Cod');
  await save(other, 'Eel');
  await expect(names(page)).toHaveText(['Cod', '<b>虹</b>', 'Eel']);
});

test('the choice of cards misses no deck that another tab stores as it is drawn', async ({
  page,
  context,
}) => {
  // With time stopped, no frame follows the first, as on a phone that is busy.
  await stopTime(page);
  await page.goto('./#/setup');
  await openFold(page);
  await expect(radio(page, 'Fresh')).toBeVisible();
  const other = await context.newPage();
  await importPets(other);
  await radio(page, 'My decks').check();
  await expect(page.getByRole('combobox', { name: 'Deck' })).toHaveText('Pets (2 cards)');
});

test('decks are made and renamed, and a card is copied between them', async ({ page }) => {
  await page.goto('./#/workshop');
  await button(page, 'New deck').click();
  await expectAccessible(page);
  await button(page, 'Save').click();
  // The old name is selected as the form opens, and not a frame later, over the first letters.
  await stopTime(page);
  await button(page, 'Rename the deck').click();
  await expect(page.getByLabel('Name your deck')).toBeFocused();
  await page.keyboard.type('Sea');
  await page.keyboard.press('Enter');
  await expect(pageTitle(page)).toHaveText('Sea');
  await page.waitForFunction(() => !history.state.dialog);
  const sea = page.url();
  await importPets(page);
  await openCard(page, 'Fish');
  await button(page, 'Copy to').click();
  await page.goto(sea);
  await expect(names(page)).toHaveText(['Fish']);
});

test('a card that is saved or brought back is in sight, however large its deck', async ({
  page,
}) => {
  await paste(page, 'MMMM/CCCC/YYYY\n\n'.repeat(200));
  await button(page, 'Add to my decks').click();
  await button(page, 'New card').click();
  await build(page, FISH);
  await save(page, 'Fish');
  await expect(names(page).last()).toBeInViewport();
  await openCard(page, 'Fish');
  await button(page, 'Delete').click();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(names(page).filter({ hasText: 'Fish' })).toBeInViewport();
  await page.getByRole('button', { name: /^Show earlier/ }).click();
  await expect(page.getByRole('button', { name: /^Card 80 / })).toBeFocused();
  await expect(names(page)).toHaveCount(201);
});

test('wherever a card can be built, the workshop shows how', async ({ page }) => {
  const help = page.getByRole('group', { name: 'How to build it' });
  const takeHint = async () => {
    await help.getByRole('button', { name: 'Hint' }).click();
    await expect(help.getByRole('img', { name: /^Step 1/ })).toBeVisible();
  };
  const cards = [{ name: 'Fish', pattern: parsePattern('.GY./MVGY/..VM') }];
  await page.goto(`./#/deck/${formatDeckLink({ title: null, set: 'classic', cards })}`);
  await takeHint();
  await paste(page, PETS);
  await openCard(page, 'Fish');
  await takeHint();
  await button(page, 'Close').click();
  await button(page, 'Add to my decks').click();
  await expect(button(page, 'New card')).toBeVisible();
  await openCard(page, 'Fish');
  await takeHint();
  await button(page, 'Edit').click();
  await radio(page, 'Paint').check();
  await cell(page, 'f6').click();
  await expect(button(page, 'How to build it')).toHaveCount(0);
  await button(page, 'Fix it for me').click();
  await button(page, 'How to build it').click();
  await takeHint();
  await page.keyboard.press('x');
  await button(page, 'All steps').click();
  await expect(help.getByRole('img'), 'the editor’s keys are off').toHaveCount(6);
  await expectAccessible(page);
});
