import { expect, expectAccessible, holdTheMoment, test } from '../support/browser.js';
import { buildByKeys } from '../support/keys.js';
import { handicap, placeTile, seatOf, seatPeople } from '../support/party.js';
import {
  build,
  button,
  expectCloth,
  expectPhase,
  passUntil,
  readCard,
  rightLayout,
  spoken,
  turnOver,
  winRound,
  wrongLayout,
} from '../support/table.js';

/** Turns over, takes some seconds, and calls right. */
async function rightAfter(page, seconds) {
  await turnOver(page);
  await page.clock.runFor(seconds * 1000);
  await winRound(page);
  await expect(page.locator('[data-phase=racing]')).toHaveCount(0);
  await page.clock.runFor(700);
}

async function callWrong(page) {
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expect(page.locator('[data-verdict]')).toBeVisible();
  await page.clock.runFor(700);
}

test('a small screen or a mouse is offered turns, as a variant', async ({ page }) => {
  await page.goto('./#/together');
  await expect(page.getByText('Pass it round')).toBeVisible();
  await page.getByText('More choices').click();
  await expect(page.getByText(/too small for 2 people at once.*is a variant/)).toBeVisible();
  await expect(page.getByRole('radio', { name: 'All at once' })).toHaveCount(0);
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect(page.getByText(/needs a touch screen.*is a variant/)).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Taking turns' })).toBeChecked();
});

test('a guest becomes a player, and two players swap places', async ({ page }) => {
  await page.goto('./#/turns');
  await placeTile(page, 2).click();
  await page.getByRole('textbox').fill('Mia');
  await button(page, 'Make them a player').click();
  await expect(page.getByRole('radio', { name: 'Mia' })).toBeChecked();
  await page.getByRole('radio', { name: 'Coral Panda' }).check();
  await page.getByRole('textbox').press('Enter');
  await expect(page.locator('.portrait-button')).toHaveText([/Mia/, /Coral Panda/, 'One more']);
  await button(page, 'Play').click();
  await expect(seatOf(page, 1)).toContainText('Mia');
});

test('the lowest right time takes the card, which is hidden between turns @journey', async ({
  page,
}) => {
  await seatPeople(page, ['Ana', 'Ben', 'Cy']);
  await button(page, 'Play').click();
  await turnOver(page);
  const card = await readCard(page);
  await page.clock.runFor(9000);
  const letGo = await holdTheMoment(page);
  await winRound(page);
  await expect(page.getByText('Your turn, Ben!', { exact: true })).toBeVisible();
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await expectCloth(page, '');
  await expect(button(page, 'Turn over the card'), 'a double tap').toBeDisabled();
  await letGo();
  expect((await spoken(page)).join(' ')).toContain('Ana was right in 9.0 s. Your turn, Ben!');

  await test.step('neither the handing over nor a reload counts', async () => {
    await page.clock.fastForward(60_000);
    await page.reload();
    await expect(page.locator('[data-card]')).toHaveCount(0);
    await turnOver(page);
    expect(await readCard(page)).toBe(card);
    const [first, ...rest] = (await rightLayout(page)).split(' ');
    await page.clock.runFor(2000);
    await build(page, first);
    await page.reload();
    await expectCloth(page, first);
    await page.clock.runFor(3000);
    await build(page, rest.join(' '));
    await button(page, 'Kumi Kumi!').click();
  });
  await expect(page.getByText('Your turn, Cy!', { exact: true })).toBeVisible();
  await page.clock.runFor(700);
  await rightAfter(page, 7);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Ben takes the card');
  await expect(page.locator('figcaption')).toContainText(['Ben5.000 s', 'Cy7.000 s', 'Ana9.000 s']);

  await passUntil(page, 'turning');
  await button(page, 'Pass to Ben').click();
  await expect(page.locator('.hand-over')).toContainText(
    'Your turn, Ben!Everyone else, look away.',
  );
  await turnOver(page);
  await expect(seatOf(page, 2), 'R11: the winner goes first').toHaveAttribute('data-you');
});

test('R12: a wrong call is out for the round, and handicaps count from each turn', async ({
  page,
}) => {
  await seatPeople(page, ['Ana', 'Mum', 'Kid']);
  await handicap(page, 2, '10 s');
  await handicap(page, 3, 'outlines', 'Forgive');
  await button(page, 'Play').click();
  await turnOver(page);
  await page.clock.fastForward(20_000);
  await callWrong(page);
  await expect(seatOf(page, 1)).toHaveAttribute('data-aside');
  await expectAccessible(page);
  await button(page, 'Pass to Mum').click();

  await turnOver(page);
  await build(page, 'M:a1-b1');
  await expectCloth(page, '');
  await page.clock.runFor(10_000);
  const right = await rightLayout(page);
  await winRound(page);
  await expect(page.getByText('Your turn, Kid!', { exact: true })).toBeVisible();
  await page.clock.runFor(700);
  await expectAccessible(page);

  await turnOver(page);
  await expect(page.locator('.outline.line')).toHaveCount(6);
  await callWrong(page);
  await button(page, 'Clear').click();
  await page.clock.runFor(8000);
  await winRound(page);
  await expect(seatOf(page, 3)).toHaveAttribute('data-cards', '1');

  await page.clock.runFor(700);
  await expectAccessible(page);
  await button(page, 'Finish mine').click();
  await button(page, 'Clear').click();
  await build(page, right);
  await expect(page.locator('.tray-note')).toHaveText('You built it!');
  await button(page, 'Back to the result').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Kid takes the card');
  await expect(button(page, 'Finish mine')).toHaveCount(0);
});

test('R13: three cards win a match played by keys alone', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await seatPeople(page, ['Ana', 'Ben']);
  await button(page, 'Play').press('Enter');
  for (let round = 0; round < 3; round++) {
    await passUntil(page, 'turning');
    if (round > 0) await press('n');
    await expect(page.locator('.hand-over')).toBeVisible();
    await press('n');
    await passUntil(page, 'racing');
    await buildByKeys(page, await rightLayout(page));
    await press('k');
    await expectPhase(page, 'turning');
    await page.clock.runFor(700);
    await press('n');
    await passUntil(page, 'racing');
    await press('m');
    await button(page, 'Give up').press('Enter');
    await expect(seatOf(page, 1)).toHaveAttribute('data-cards', String(round + 1));
  }
  await passUntil(page, 'over');
  await expect(page.getByRole('heading', { level: 2 })).toContainText('Ana wins the match!');
  await press('n');
  await expect(page.getByText('Your turn, Ana!', { exact: true })).toBeVisible();
});
