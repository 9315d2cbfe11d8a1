import { expect, expectAccessible, test } from '../support/browser.js';
import { devtools } from '../support/devtools.js';
import { buildByKeys } from '../support/keys.js';
import {
  build,
  button,
  expectCloth,
  expectPhase,
  passUntil,
  raceFirstCard,
  rightLayout,
  spoken,
  stopTime,
  trayKumi,
  winRound,
  wrongLayout,
} from '../support/table.js';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a whole match by keys alone, in at most 40 presses a card', async ({ page }) => {
  await stopTime(page);
  await page.goto('./');
  // No time has passed: a heading that took the focus later could take it from a field in use.
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await press(page, 'Tab', 'Enter');
  for (let round = 0; round < 3; round++) {
    await passUntil(page, 'turning');
    await press(page, 'n');
    await passUntil(page, 'racing');
    expect(await buildByKeys(page, await rightLayout(page))).toBeLessThan(40);
    await press(page, 'k');
    await expectPhase(page, 'verdict');
  }
  await passUntil(page, 'over');
  await expect(page.locator('[data-you]')).toHaveAttribute('data-cards', '3');
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Pick up the lower one');
});

test('keys stack cyan on cyan, move the lower one, turn, slide, put back and undo', async ({
  page,
}) => {
  await raceFirstCard(page);
  const steps = [
    [['3', 'Enter', 'ArrowRight', '3', 'Shift+ArrowLeft'], 'C:b2-c2 C:c2-b2'],
    [['Shift+Enter', 'ArrowDown', 'ArrowDown', ' '], 'C:c2-b2 C:b4-c4'],
    [['r'], 'C:c2-b2 C:b4-b5'],
    [['Enter', 'ArrowRight', 'Escape'], 'C:c2-b2 C:b4-b5'],
    [['Shift+ArrowRight'], 'C:d2-c2 C:c4-c5'],
    [['Delete'], 'C:d2-c2'],
    [['x'], ''],
    [['z', 'Control+z'], 'C:d2-c2 C:c4-c5'],
  ];
  for (const [keys, layout] of steps) {
    await press(page, ...keys);
    await expectCloth(page, layout);
  }
  await expect(page.getByRole('gridcell', { name: 'c4 cyan' })).toBeFocused();
});

test('the keys work on AZERTY and Cyrillic layouts', async ({ page }) => {
  await raceFirstCard(page);
  const cdp = await devtools(page);
  const type = (key, code) => cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code });
  await type('&', 'Digit1');
  await type('к', 'KeyR');
  await press(page, 'Enter');
  await expectCloth(page, 'M:b2-b3');
  await type('z', 'KeyW');
  await expectCloth(page, '');
  await type('(', 'Digit5');
  await press(page, 'Enter');
  await expectCloth(page, 'Y:b2-c2');
  await type('я', 'KeyZ');
  await expectCloth(page, '');
  await type('?', 'KeyM');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
});

test('a screen reader hears the card, each placement, the mix and the verdict, once each', async ({
  page,
}) => {
  await raceFirstCard(page);
  await page.clock.runFor(20_000);
  expect(await spoken(page)).toEqual([
    'Get ready!',
    expect.stringMatching(/^Card: .+ Row 1: .*(magenta|cyan|yellow)/),
  ]);
  await expect(page.getByRole('table').getByRole('cell').first()).toHaveText(/^a1 [a-z]+$/);

  // A screen reader's double tap is a click with no pointer.
  const cell = (name) => page.locator(`[data-cell="${name}"]`);
  for (const target of [
    trayKumi(page, 'M'),
    cell('b2'),
    cell('c2'),
    trayKumi(page, 'C'),
    cell('c2'),
    cell('c3'),
  ]) {
    await target.dispatchEvent('click');
  }
  expect((await spoken(page)).slice(2)).toEqual([
    'Holding magenta Kumi.',
    'Laid magenta Kumi: b2 magenta, c2 magenta. 5 left.',
    'Holding cyan Kumi.',
    'Laid cyan Kumi: c2 violet, c3 cyan. 4 left.',
  ]);
  await expect(cell('c2')).toHaveAccessibleName('c2 violet');

  await button(page, 'Clear').click();
  await winRound(page);
  await passUntil(page, 'turning');
  expect((await spoken(page)).slice(-4)).toEqual([
    expect.stringContaining('All six are down.'),
    'You take the card!',
    'Cards: You 1, Snail 0.',
    'Your turn to turn over the card.',
  ]);
});

test('home tells a new player where they stand, and it and its doors pass axe', async ({
  page,
}) => {
  await page.goto('./');
  await expect(button(page, 'Daily card')).toHaveAccessibleDescription('Waiting for you');
  await expect(button(page, 'Solo')).toHaveAccessibleDescription('New here? Start the journey');
  await expect(page.getByText('This browser is too old')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Settings').click();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, 'More').click();
  await page.getByRole('link', { name: /Workshop/ }).waitFor();
  await expectAccessible(page);
  await page.goBack();
  await button(page, 'Together').click();
  await expect(button(page, 'One device')).toBeVisible();
  await expectAccessible(page);
});

test('every phase of the table passes axe', async ({ page }) => {
  await raceFirstCard(page, ['3']);
  await build(page, await wrongLayout(page));
  await expectAccessible(page);
  for (const sheet of ['m', '?']) {
    await press(page, sheet);
    await expectAccessible(page);
    await press(page, 'Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await press(page, 'p');
  await expectAccessible(page);
  await press(page, 'p', 'k');
  await expectAccessible(page);
  await passUntil(page, 'verdict');
  await expectAccessible(page);
  await passUntil(page, 'countdown');
  await expectAccessible(page);
});

test.describe('in French', () => {
  test.use({ locale: 'fr-CA' });

  test('the browser’s language is the only one loaded, and a choice is remembered', async ({
    page,
  }) => {
    const scripts = [];
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.text()),
    );
    await page.goto('./');
    await button(page, 'Jouer').click();
    await expect(button(page, 'Retourner la carte')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    const loaded = (await Promise.all(scripts)).join();
    expect(loaded).toContain('Retourner la carte');
    for (const other of ['Turn over the card', 'カードをめくる'])
      expect(loaded).not.toContain(other);

    await button(page, 'Menu').click();
    await page.getByRole('radio', { name: '日本語' }).click();
    await button(page, 'とじる').click();
    await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeFalsy();
    await page.reload();
    await expect(button(page, 'カードをめくる')).toBeVisible();
  });
});

test('moves sound and vibrate until muted, the mute is remembered, and the screen stays awake', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => felt.push('buzz');
    OscillatorNode.prototype.start = () => felt.push('tone');
    OscillatorNode.prototype.stop = () => {};
    WakeLock.prototype.request = async () => (felt.push('awake'), { release() {} });
  });
  const felt = () => page.evaluate(() => [...new Set(window.felt.splice(0))].sort());
  await raceFirstCard(page);
  expect(await felt()).toContain('awake');
  await expect
    .poll(async () => (await build(page, 'M:a1-b1'), await press(page, 'x'), felt()))
    .toEqual(['buzz', 'tone']);
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Sound and vibration' }).uncheck();
  await page.reload();
  await build(page, 'C:a1-b1');
  await expectCloth(page, 'C:a1-b1');
  expect((await felt()).filter((what) => what !== 'awake')).toEqual([]);
});

test('the tray shows its digits while the keys are on the cloth, and not to a mouse', async ({
  page,
}) => {
  const digits = page.locator('[data-tray] kbd');
  await raceFirstCard(page);
  await build(page, 'M:a1-b1');
  await expectCloth(page, 'M:a1-b1');
  await expect(digits).toHaveCount(0);
  await press(page, 'ArrowDown', 'ArrowRight');
  await expect(digits).toHaveText(['2', '3', '4', '5', '6']);
  await button(page, 'Menu').focus();
  await expect(digits).toHaveCount(0);
});
