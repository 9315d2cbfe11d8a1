import { expect, expectAccessible, test } from '../support/browser.js';
import { copied, expectHeadline, reload } from '../support/solo.js';
import { handicap } from '../support/party.js';
import { fakeSpeech } from '../support/speech.js';
import {
  build,
  button,
  expectCloth,
  passUntil,
  spoken,
  stopTime,
  turnOver,
  winRound,
  wrongLayout,
} from '../support/table.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const LAID = 'M:b2-c2 M:d2-e2 C:b4-c4 C:d4-e4';
const VOICE = { name: 'own', lang: 'en-US', localService: true, default: false };

const childSwitch = (page) => page.getByRole('switch', { name: 'Child' });
const reading = (page) => page.evaluate(() => speechSynthesis.queue.join('|'));
const expectReading = (page, text) => expect.poll(() => reading(page)).toMatch(text);
const expectNoTime = (page) => expect(page.getByRole('main')).not.toContainText(/\d\ss|\d:\d\d/);

async function inMenu(page, act) {
  await button(page, 'Menu').click();
  await act();
  await button(page, 'Close').click();
}

test('a Child finds four Kumi laid, which Clear, a reload and another try keep', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/journey/first-steps/2');
  await expect(page.getByRole('timer')).toBeVisible();
  await inMenu(page, () => childSwitch(page).check());
  await expectCloth(page, LAID);
  await expectNoTime(page);
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(button(page, 'Clear')).toBeDisabled();
  await expectAccessible(page);
  await reload(page);
  await build(page, 'Y:a6-b6');
  await button(page, 'Clear').click();
  await expectCloth(page, LAID);
  await build(page, 'Y:b3-c3 Y:d3-e3');
  await button(page, 'Kumi Kumi!').click();
  await passUntil(page, 'over');
  await expectHeadline(page, 'You built it!');
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await button(page, 'Try again').click();
  await expectCloth(page, LAID);

  // A cloth that has been played on stays, and so does the help that it had.
  await build(page, 'Y:b3-c3 Y:d3-e3');
  await inMenu(page, () => childSwitch(page).uncheck());
  await expect(page.getByRole('timer')).toBeVisible();
  await button(page, 'Kumi Kumi!').click();
  await expectHeadline(page, /with help/);
});

test('a Child is shown no time in any way to play alone', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/solo');
  await childSwitch(page).check();
  for (const route of [
    'sprint',
    'journey/first-steps/race',
    'play',
    'daily',
    'practice/classic/1',
    'ghost',
  ]) {
    const link = route === 'ghost' ? await copied(page, 'Challenge a friend') : `./#/${route}`;
    await page.goto('about:blank');
    await page.goto(link);
    if (route === 'ghost') {
      await expect(page.getByText('They had help')).toBeVisible();
      await expectNoTime(page);
    }
    if (!route.startsWith('practice')) await turnOver(page);
    await page.clock.runFor(2000);
    await expect(page.locator('[data-card]')).toBeVisible();
    await expectNoTime(page);
    await winRound(page);
    await expect(page.locator('[data-verdict], .solo-score').first()).toBeVisible();
    await expectNoTime(page);
  }
  await page.goto('./#/progress');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await expect(page.getByText('their times are not charted')).toBeVisible();
});

test('a voice of the device reads tips, hints and verdicts, and stops when it should', async ({
  page,
}) => {
  await page.addInitScript(fakeSpeech, { voices: [{ ...VOICE, localService: false }] });
  await stopTime(page);
  await page.goto('./#/practice/classic/1');
  await inMenu(page, async () => {
    const aloud = page.getByRole('switch', { name: 'Read aloud' });
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeVisible();
    await expect(aloud).toHaveCount(0);
    await page.evaluate((voice) => speechSynthesis.offer([voice]), VOICE);
    await aloud.check();
  });
  await page.addInitScript(fakeSpeech, { voices: [VOICE] });
  await reload(page);
  await page.clock.runFor(200);
  await expectReading(page, /^Copy the card! [^|]*$/);

  await button(page, 'Hint').click();
  await expectReading(page, /^This [^|\d]*$/);
  await button(page, 'Pause').click();
  await expectReading(page, /^$/);
  await button(page, 'Resume').click();
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expectReading(page, /^That’s not the card’s shape. Mend it and call again!$/);
  expect((await spoken(page)).filter((line) => line.includes('shape'))).toHaveLength(1);
  await page.goto('./#/journey/first-steps/race');
  await expectReading(page, /^A race!/);
  await page.goto('./#/solo');
  await expectReading(page, /^$/);
});

test('J11: rivals who wait for their turn are not read the reason for a wrong call', async ({
  page,
}) => {
  await page.addInitScript(fakeSpeech, { voices: [VOICE] });
  await stopTime(page);
  await page.goto('./#/turns');
  await handicap(page, 1, 'outlines', 'Forgive');
  await button(page, 'Play').click();
  await inMenu(page, () => page.getByRole('switch', { name: 'Read aloud' }).check());
  await turnOver(page);
  await page.clock.runFor(200);
  await expectReading(page, /^Copy the card/);
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expectReading(page, /^Mend it and call again!$/);
});
