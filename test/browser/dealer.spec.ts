import { readFileSync } from 'node:fs';
import { choose } from '../support/choose.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { devtools } from '../support/devtools.js';
import { saveDeck, seatOf } from '../support/party.js';
import { button, pageTitle, readCard, spoken, stopTime, turnOver } from '../support/table.js';

test.use({ viewport: { width: 1280, height: 720 } });

const give = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}:`) }).click();
const openOptions = (page) => page.getByRole('button', { name: 'Cards and players' }).click();
const step = (page) => page.getByRole('figure');

/** With the time stopped, and one of the choices of cards made. */
async function turnFirstCard(page, choice) {
  await stopTime(page);
  await page.goto('./#/dealer');
  await openOptions(page);
  await choose(page, choice);
  await button(page, 'Close').click();
  await turnOver(page);
}

test('a clicker goes through the countdown, the card and its solution @journey', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/dealer');
  await expect(page.getByRole('img', { name: /^The deck/ })).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.locator('.card.back')).toHaveText('3');
  await page.clock.runFor(1000);
  await expect(page.locator('.card.back')).toHaveText('2');
  await page.clock.runFor(1900);
  await expect(page.locator('.card.back')).toHaveText('1');
  await page.clock.runFor(100);
  const card = await readCard(page);
  expect((await page.locator('[data-card]').boundingBox()).height).toBeGreaterThan(680);

  for (let i = 1; i <= 6; i++) {
    await page.keyboard.press('PageDown');
    await expect(step(page).locator('.placed')).toHaveCount(i);
    await expect(step(page)).toContainText(`${i} / 6`);
  }
  expect((await spoken(page)).at(-1)).toMatch(/^Step 6, \w+ Kumi: [a-f]\d and [a-f]\d\./);
  await page.keyboard.press('PageUp');
  await page.reload();
  await expect(step(page)).toContainText('5 / 6');
  expect(await readCard(page)).toBe(card);

  await page.keyboard.press('.');
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(step(page)).toContainText('5 / 6');
  await button(page, 'Next card').click();
  await page.clock.runFor(3000);
  expect(await readCard(page)).not.toBe(card);
  await button(page, 'Back').click();
  await expect(page.locator('[data-card]')).toHaveAttribute('data-card', card);
});

test('R13: taps and keys score, a point can be taken back, and three cards win', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/dealer');
  await openOptions(page);
  await page.getByLabel('Players or teams').selectOption('8');
  const [seventh, eighth] = [6, 7].map((i) => page.getByRole('textbox').nth(i));
  await seventh.focus();
  // An input method's own Enter settles the word, and only the next leads on.
  const composing = { text: 'みお', selectionStart: 2, selectionEnd: 2 };
  await (await devtools(page)).send('Input.imeSetComposition', composing);
  await page.keyboard.press('Enter');
  await expect(seventh).toBeFocused();
  await page.keyboard.insertText('美緒');
  await page.keyboard.press('Enter');
  await expect(eighth).toBeFocused();
  await page.keyboard.type('Owls 1');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(seatOf(page, 1), 'typing scores nothing').toHaveAttribute('data-cards', '0');

  for (const name of ['Owls 1', 'Player 2', 'Owls 1']) await give(page, name);
  await button(page, 'Take a card back from Player 2').click();
  await page.reload();
  await expect(seatOf(page, 2)).toHaveAttribute('data-cards', '0');
  await page.keyboard.press('8');
  await expect(page.getByRole('heading', { level: 2 })).toContainText('Owls 1 wins the match!');
  await page.keyboard.press('z');
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(0);
  await give(page, 'Owls 1');
  await turnOver(page);
  await button(page, 'Solution').click();
  await expectAccessible(page);
  const projector = await page.context().newPage();
  await projector.goto('./#/dealer');
  await expect(seatOf(projector, 8)).toHaveAttribute('data-cards', '3');
  await button(page, 'New match').click();
  await expect(seatOf(projector, 8), 'a second window follows').toHaveAttribute('data-cards', '0');
});

test('Space goes forward after a tap, and the projector has the same fresh or hidden card', async ({
  page,
  context,
}) => {
  await turnFirstCard(page, 'Fresh');
  const projector = await context.newPage();
  await projector.goto('./#/dealer');
  const card = await page.locator('[data-card]').getAttribute('data-card');
  await expect(projector.locator('[data-card]')).toHaveAttribute('data-card', card);

  await seatOf(page, 1).getByRole('button').first().click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Next Kumi')).toBeVisible();
  await expect(seatOf(page, 1)).toHaveAttribute('data-cards', '1');
  await page.keyboard.press('b');
  await expect(projector.locator('[data-card]')).toHaveCount(0);
});

test('a hint keeps a Mystery card’s covers, and both windows have one clock', async ({
  page,
  context,
}) => {
  await turnFirstCard(page, 'Mystery');
  await page.clock.runFor(5000);
  await button(page, 'Hint').click();
  await expect(step(page)).toContainText('Hint · 1');
  for (let press = 0; press < 6; press++) await page.keyboard.press('h');
  await expect(button(page, 'Hint')).toBeDisabled();
  await expect(page.locator('[data-card]')).toHaveAttribute('data-card', /\?/);
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('0:05');
  await page.clock.runFor(2000);
  await give(page, 'Player 1');
  await page.clock.runFor(9000);
  const projector = await context.newPage();
  await projector.goto('./#/dealer');
  for (const window of [page, projector])
    await expect(window.getByRole('timer')).toHaveText('0:07');
  await page.keyboard.press('z');
  await page.clock.runFor(1000);
  await expect(page.getByRole('timer'), 'the race is on again').toHaveText('0:08');

  const goHome = async (window) => {
    await window.goto('./#/');
    await button(window, 'Play').waitFor();
  };
  await goHome(projector);
  const stored = () => projector.evaluate(() => localStorage.getItem('kumi.dealer'));
  await expect.poll(stored, 'the other window starts it again').toMatch(/"since":\d/);
  await page.clock.runFor(1000);
  await expect(page.getByRole('timer')).toHaveText('0:09');
  await goHome(page);
  await page.clock.fastForward(3_600_000);
  await page.goBack();
  await expect(page.getByRole('timer'), 'nobody had the card in sight').toHaveText('0:09');
});

test('a hint on the dealer screen is help in practice too', async ({ page }) => {
  await stopTime(page);
  const link = await saveDeck(page, 'dealer');
  await page.goto(link);
  await turnOver(page);
  await button(page, 'Hint').click();
  await expect(step(page)).toContainText('Hint · 1');
  await page.goto(`${link.replace('dealer', 'practice')}/1`);
  await expect(page.getByText('With help, a time sets no record.')).toBeVisible();
});

test('a projector shows all of eight scores', async ({ page }) => {
  await page.goto('./#/dealer');
  await openOptions(page);
  await page.getByLabel('Players or teams').selectOption('8');
  await button(page, 'Close').click();
  await expect(page.locator('[data-seat="8"]')).toBeInViewport({ ratio: 1 });
});

test('it deals any deck, and keeps the screen awake', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = (type) => {
      document.documentElement.dataset.awake = type;
      return Promise.resolve({ release: () => delete document.documentElement.dataset.awake });
    };
  });
  await stopTime(page);
  await page.goto(await saveDeck(page, 'dealer'));
  await expect(page.getByText('1 / 1')).toBeVisible();
  await turnOver(page);
  await expect(page.locator('[data-card=".GY./MVGY/..VM"]')).toHaveText('<i>Nemo</i>');
  await expect(page.locator('html')).toHaveAttribute('data-awake', 'screen');

  await page.goto('./#/teach');
  await page.getByRole('link', { name: 'Dealer screen' }).click();
  await expect(page.locator('[data-card]'), 'the deck stays in play').toHaveText('<i>Nemo</i>');

  const workshop = await page.context().newPage();
  await workshop.goto('./#/more');
  await workshop.evaluate(() =>
    ['decks', 'deck.sea'].map((key) => localStorage.removeItem(`kumi.${key}`)),
  );
  await expect(page.getByRole('main').getByRole('status')).toContainText('This deck is gone');
  await expect(page.locator('[data-card]'), 'even once deleted').toHaveText('<i>Nemo</i>');

  await openOptions(page);
  await choose(page, 'Built-in');
  await expect(page.getByText('Easy · Classic')).toBeVisible();
  await page.getByRole('radio', { name: 'Two-tone' }).check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByLabel('Shuffle the cards').uncheck();
  await button(page, 'Close').click();
  await expect(page.getByText('Hard · Two-tone')).toBeVisible();
  await turnOver(page);
  const file = readFileSync('src/cards/decks/two-tone.txt', 'utf8');
  await expect(page.locator('[data-card] bdi')).toHaveText(/# hard\s+name: (.+)/.exec(file)[1]);

  await page.goto('./#/dealer/deck/gone');
  await expect(pageTitle(page)).toHaveText('This deck is not saved on this device.');
  await page.clock.runFor(200);
  await expect(page.locator('html')).not.toHaveAttribute('data-awake');
});
