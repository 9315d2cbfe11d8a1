import { openFold } from '../support/choose.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { pointer } from '../support/pointer.js';
import {
  build,
  button,
  cellAt,
  centreOf,
  expectCloth,
  expectPhase,
  nextCard,
  pageTitle,
  passUntil,
  raceFirstCard,
  readCard,
  rightLayout,
  stopTime,
  turnOver,
  winRound,
  wrongLayout,
} from '../support/table.js';

const you = (page) => page.locator('[data-seat="1"][data-you]');

async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), name).click();
}

test('a whole match, with a wrong call on the way, then the next step up @journey', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Play').click();
  await expectPhase(page, 'turning');
  await expect(page.locator('[data-seat]')).toHaveText([/You/, /Snail/]);
  await button(page, 'Turn over the card').click();
  await expectPhase(page, 'countdown');
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await passUntil(page, 'racing');
  await expect(page.locator('[data-tray] [data-kumi]')).toHaveCount(6);
  await expect(button(page, 'Kumi Kumi!')).toBeDisabled();

  await winRound(page);
  await expectPhase(page, 'verdict');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'correct');
  await expect(you(page)).toHaveAttribute('data-cards', '1');
  await page.clock.runFor(3000);
  await expectPhase(page, 'turning');
  await expect(page.locator('[data-verdict]')).toBeVisible();

  // A refused layout says why, and shows the cells at fault.
  await nextCard(page);
  await expectCloth(page, '');
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expectPhase(page, 'racing');
  await expect(page.locator('[data-verdict="wrong-shape"]')).toContainText('not the card’s shape');
  await expect(page.locator('[data-cloth] .fault').first()).toBeVisible();
  await expect(you(page)).toHaveAttribute('data-aside');
  await page.clock.runFor(3000);
  await expectPhase(page, 'verdict');
  await expect(page.locator('.result figure', { hasText: 'You' })).toContainText('Wrong shape');
  await expect(page.locator('.result header')).toContainText('You: That’s not the card’s shape.');
  await expect(page.locator('.result .mend[data-needs]').first()).toBeVisible();

  for (const cards of ['2', '3']) {
    await nextCard(page);
    await expect(you(page)).not.toHaveAttribute('data-aside');
    await page.clock.runFor(2000);
    await winRound(page);
    await expect(you(page)).toHaveAttribute('data-cards', cards);
  }
  await passUntil(page, 'over');
  await expect(page.getByRole('heading', { name: 'You win the match!' })).toBeVisible();
  await expect(button(page, 'Rematch')).toBeEnabled();
  await button(page, 'Next: medium cards').click();
  await expectPhase(page, 'turning');
  await expect(you(page)).toHaveAttribute('data-cards', '0');
  // Quick wins have set the rival's pace.
  await expect(page.locator('[data-seat="2"]')).not.toContainText('Snail');
  await page.goBack();
  await expect(page.getByText('Your pace · Medium cards')).toBeVisible();
});

test('a first round on the real clock, called by touching the card', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('./');
  await button(page, 'Play').click();
  await page.locator('.card.back').click();
  await expectPhase(page, 'racing');
  await page.locator('[data-card]').click();
  await expect(you(page)).not.toHaveAttribute('data-aside');
  await build(page, await rightLayout(page));
  await page.locator('[data-card]').click();
  await expect(you(page)).toHaveAttribute('data-cards', '1');
});

test('the set-up is remembered; bots can win, and a rematch starts afresh', async ({ page }) => {
  await raceFirstCard(page, ['3', 'Falcon', 'Two-tone', 'Hard']);
  await expect(page.locator('[data-seat]')).toHaveCount(4);
  await winRound(page, 'two-tone');
  await expect(you(page)).toHaveAttribute('data-cards', '1');
  while ((await page.locator('[data-cards="3"]').count()) === 0) {
    await nextCard(page);
    await fromMenu(page, 'Give up');
    await passUntil(page, 'verdict');
  }
  await passUntil(page, 'over');
  await expect(page.getByRole('heading', { name: /Falcon \d wins the match/ })).toBeVisible();
  await button(page, 'Rematch').click();
  await expect(page.locator('[data-cards="0"]')).toHaveCount(4);
  await page.goto('./');
  await button(page, 'Play').click();
  await expect(page.locator('[data-tray] [data-kumi="MC"]')).toHaveCount(1);
});

test('a reload, a pause and leaving all keep the score, the card and the cloth', async ({
  page,
}) => {
  await raceFirstCard(page);
  await winRound(page);
  await nextCard(page);
  const card = await readCard(page);
  await build(page, 'C:b2-c2 M:c2-c3');
  const expectKept = async () => {
    await expectCloth(page, 'C:b2-c2 M:c2-c3');
    await expect(you(page)).toHaveAttribute('data-cards', '1');
    await expect(page.locator('[data-card]')).toHaveAttribute('data-card', card);
  };
  await page.reload();
  await expectKept();

  await fromMenu(page, 'Pause');
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await page.clock.fastForward(600_000);
  await button(page, 'Resume').click();
  await expectKept();

  await fromMenu(page, 'Leave');
  await expect(button(page, 'Play')).toBeVisible();
  await page.clock.fastForward(600_000);
  await button(page, 'Continue your match').click();
  await expectKept();
  await expectPhase(page, 'racing');
});

test('a lost round can be finished, and the bot waits', async ({ page }) => {
  await raceFirstCard(page, ['Falcon']);
  const layout = await rightLayout(page);
  await fromMenu(page, 'Give up');
  await expect(page.locator('.tray-note > .icon')).toBeVisible();
  await passUntil(page, 'verdict');
  // The bot hurried (J8), so it has no time to show.
  await expect(page.locator('.result header')).toHaveText(/Falcon takes the card$/);
  await button(page, 'Finish mine').click();
  await page.clock.fastForward(60_000);
  await build(page, layout);
  await expect(page.locator('.tray-note')).toHaveText('You built it!');
  await expect(you(page)).toHaveAttribute('data-cards', '0');
  await button(page, 'Back to the result').click();
  await expect(button(page, 'Finish mine')).toHaveCount(0);
  await nextCard(page);
  await expectCloth(page, '');
});

test('handicaps: outlines, a locked cloth and a forgiven call', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/setup');
  await openFold(page);
  await page.getByText('Handicaps').click();
  for (const toggle of await page.locator('.handicaps').getByRole('switch').all())
    await toggle.check();
  await page.getByRole('radio', { name: '10 s' }).check();
  await expectAccessible(page);
  await button(page, 'Play').click();
  await turnOver(page);
  await expect(you(page).locator('.handicap')).toHaveCount(3);
  await expect(page.locator('[data-card] .outline.line')).toHaveCount(6);
  await build(page, 'M:a1-b1');
  await expectCloth(page, '');
  await page.clock.runFor(10_100);
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expect(page.locator('[data-verdict]')).toContainText('call again');
  await expect(you(page).getByLabel('One wrong call forgiven')).toHaveCount(0);
  await expect(button(page, 'Kumi Kumi!')).toBeDisabled();
  await button(page, 'Clear').click();
  await winRound(page);
  await expect(you(page)).toHaveAttribute('data-cards', '1');
});

for (const method of ['mouse', 'touch'] as const) {
  test(`a call needs both press and release on the button, by ${method}`, async ({ page }) => {
    await raceFirstCard(page);
    await build(page, await rightLayout(page));
    const hand = pointer(page, method);
    const [call, elsewhere] = [
      await centreOf(button(page, 'Kumi Kumi!')),
      await centreOf(you(page)),
    ];
    await hand.drag(call, elsewhere);
    await hand.drag(elsewhere, call);
    await expectPhase(page, 'racing');
    // Browsers send no click while a second finger rests on the screen.
    if (method === 'touch') await pointer(page, 'touch').down(await cellAt(page, 'f6'));
    await hand.tap(call);
    await expectPhase(page, 'verdict');
  });
}

test('Back closes a dialog before it leaves the table, and a bad link leads home', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Play').click();
  await turnOver(page);
  await button(page, 'Mixes').click();
  await expect(page.getByRole('dialog')).toContainText('magenta + cyan = violet');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeFalsy();
  await expectPhase(page, 'racing');
  await page.goBack();
  await expect(button(page, 'Play')).toBeVisible();

  for (const [link, cause] of [
    ['nowhere', 'leads nowhere'],
    ['play/lost', 'not saved on this device'],
  ]) {
    await page.goto(`./#/${link}`);
    await expect(pageTitle(page)).toContainText(cause);
    await page.getByRole('link', { name: 'Home' }).click();
    await expect(button(page, 'Play')).toBeVisible();
  }
});
