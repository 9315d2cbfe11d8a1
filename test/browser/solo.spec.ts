import { seededRandom } from '../../src/cards/random.js';
import { expect, expectAccessible, test } from '../support/browser.js';
import { buildByKeys } from '../support/keys.js';
import {
  build,
  button,
  expectCloth,
  expectPhase,
  passUntil,
  readCard,
  rightLayout,
  spoken,
  stopTime,
  winRound,
  wrongLayout,
} from '../support/table.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const expectClock = (page, time) => expect(page.getByRole('timer')).toHaveText(time);
const expectHeadline = (page, name) => expect(page.getByRole('heading', { name })).toBeVisible();

async function turnOver(page) {
  await button(page, 'Turn over the card').click();
  await passUntil(page, 'racing', 1000);
}

async function copied(page, name) {
  await button(page, name).click();
  await expect(button(page, name)).toBeHidden();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function reload(page) {
  await page.reload();
  await page.locator('[data-phase]').waitFor();
}

test('practice: a wrong call, a pause and a reload, then stars in the gallery', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Practice').click();
  await expect(page.getByRole('listitem')).toHaveCount(50);
  await page.getByRole('link', { name: /^Window/ }).click();
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expect(page.locator('[data-verdict="wrong-shape"]')).toContainText('call again');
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
  await expect(page.getByRole('link', { name: 'Window 2 of 3 stars 7.0 s' })).toBeVisible();
  await expectAccessible(page);
});

test('hints are spoken in two stages, build a two-tone card, and set no record', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/practice/two-tone/40');
  await expectPhase(page, 'racing');
  for (let i = 0; i < 6; i++) {
    await page.keyboard.press('h');
    await expect(page.locator('[data-card] .hint-pointer')).toBeVisible();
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
  await page.getByRole('radio', { name: 'Two-tone' }).check();
  await expect(page.getByRole('link', { name: /1 of 3 stars$/ })).toHaveCount(1);
});

test('fresh cards go on, by keyboard alone, and one given up shows a solution', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./#/practice');
  await page.getByRole('radio', { name: 'Hard' }).check();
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

test('trial 25: a daily begun at 23:59 and reloaded counts for its own day', async ({ page }) => {
  await stopTime(page, '2027-03-03T23:59:00');
  await page.goto('./');
  await button(page, 'Daily card').click();
  await expectPhase(page, 'turning');
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await expectAccessible(page);
  await turnOver(page);
  const card = await readCard(page);
  await page.clock.fastForward(120_000);
  await reload(page);
  expect(await readCard(page)).toBe(card);
  await expectClock(page, '2:00');
  await winRound(page);
  expect((await copied(page, 'Share my result')).split('\n')).toEqual([
    'Color Stack Match! Daily card',
    'Mar 3, 2027 · Classic · Medium',
    '⭐⭐ 120.0 s',
    expect.stringMatching(/#\/daily\/classic$/),
  ]);

  await button(page, 'Today’s card').click();
  await turnOver(page);
  expect(await readCard(page)).not.toBe(card);
  await winRound(page);
  await reload(page);
  await expectPhase(page, 'over');
  await expect(page.getByText('2 days in a row')).toBeVisible();
});

test('a second tab takes the daily over, and the first follows it', async ({ page, context }) => {
  await stopTime(page);
  await page.goto('./#/daily/two-tone');
  await turnOver(page);
  await page.clock.runFor(5_000);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectClock(other, '0:05');
  await build(other, 'MC:a1-b1', 'two-tone');
  await expect(button(page, 'Resume')).toBeVisible();
  await expectCloth(page, 'MC:a1-b1');
});

test('a sprint charges for a wrong call, outlives a reload and keeps its best', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('./');
  await button(page, 'Sprint').click();
  await turnOver(page);
  await winRound(page);
  await expectCloth(page, '');
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await expectClock(page, '2:50');
  await expectAccessible(page);
  await button(page, 'Skip').click();
  await reload(page);
  await expectClock(page, '2:40');
  await page.clock.fastForward(160_000);
  await expectHeadline(page, 'New best: 1 card!');
  await expect(button(page, 'Challenge a friend')).toBeVisible();
  await button(page, 'Sprint again').click();
  await expectClock(page, '3:00');
  await expect(page.getByText('Classic · Best: 1 card')).toBeVisible();
});

test('a ghost is raced from its link, watched, and answered', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/practice/two-tone/3');
  const [card, layout] = [await readCard(page), (await rightLayout(page, 'two-tone')).split(' ')];
  await build(page, layout.slice(0, 2).join(' '), 'two-tone');
  await page.clock.runFor(9_000);
  await build(page, layout.slice(2).join(' '), 'two-tone');
  await button(page, 'Kumi Kumi!').click();
  const link = await copied(page, 'Challenge a friend');
  expect(link.length).toBeLessThan(500);

  await page.goto('./');
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${link}.`);
  await expect(page.getByText('Your friend built this card in 9.0 s')).toBeVisible();
  await turnOver(page);
  expect(await readCard(page)).toBe(card);
  await page.clock.runFor(4_000);
  await expect(page.locator('[data-seat="2"]').getByLabel('2 Kumi down')).toBeVisible();
  await expectAccessible(page);
  await winRound(page, 'two-tone');
  await expectHeadline(page, 'You beat the ghost by 5.0 s!');
  await expect(page.locator('figcaption')).toContainText([/You\s*4.000 s/, /Ghost\s*9.000 s/]);
  const answer = await copied(page, 'Send my run back');
  await passUntil(page, 'over');
  await button(page, 'Replay').click();
  await expect(page.getByRole('dialog')).toContainText('Ghost');
  await button(page, 'Close').click();
  await page.goto('./');

  await page.goto(answer);
  await expect(page.getByText('Your friend raced your 9.0 s, and took 4.0 s')).toBeVisible();
  await turnOver(page);
  await page.clock.runFor(6_000);
  await expect(page.locator('[data-seat="2"]')).toHaveAttribute('data-cards', '1');
  await winRound(page, 'two-tone');
  await expectHeadline(page, 'The ghost was 2.0 s faster');
  await passUntil(page, 'over');
  await expect(button(page, 'Replay')).toBeVisible();
  await page.goto('./#/progress');
  const built = page.locator('.totals > div', { hasText: 'Cards built' }).locator('strong');
  await expect(built, 'each race counts once').toHaveText('2');
});

test('a bad link gets its message and a way home', async ({ page }) => {
  const messages = {
    'ghost/10003CO00000zz100zz2': /cut short or changed/,
    [`ghost/${'1'.repeat(5000)}`]: /too long/,
    'practice/classic/51': /leads nowhere/,
    'practice/deck/nothing': /not saved on this device/,
    'daily/__proto__': /leads nowhere/,
  };
  for (const [path, message] of Object.entries(messages)) {
    await page.goto(`./#/${path}`);
    await expectHeadline(page, message);
    await expect(page.getByRole('link', { name: 'Home' })).toBeVisible();
  }
});
