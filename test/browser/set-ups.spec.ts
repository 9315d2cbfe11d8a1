import { ideasOf } from '../../src/cards/ideas.js';
import { expect } from '../support/browser.js';
import { choose } from '../support/choose.js';
import { createRoom } from '../support/room.js';
import { test } from '../support/staged.js';
import {
  button,
  expectPhase,
  nextCard,
  passUntil,
  raceFirstCard,
  readCard,
  stopTime,
  turnOver,
  winRound,
} from '../support/table.js';

/** The questions on show. A group of radio buttons or of ticks is one, and a name is none. */
const questions = (at) =>
  at
    .locator('input, select')
    .evaluateAll(
      (inputs) =>
        [
          ...new Set(
            inputs
              .filter((input) => input.checkVisibility() && input.type !== 'text')
              .map(
                (input) => (input.role ? null : input.closest('fieldset:has(> legend)')) ?? input,
              ),
          ),
        ].length,
    );

test('no set-up shows more than two choices before its one fold, and a lobby none', async ({
  page,
  stage,
}) => {
  const counts = {};
  for (const [route, opener] of [
    ['setup'],
    ['together'],
    ['together'],
    ['print'],
    ['dealer', 'Cards and players'],
    ['party', 'Set up'],
  ]) {
    await page.goto(`${stage.url}#/${route}`);
    if (opener) await page.getByRole('button', { name: opener }).click();
    const form = page.locator(opener ? 'dialog' : 'main');
    await expect(form.locator('.more-fold')).toHaveCount(1);
    counts[route] = await questions(form);
    await page.goto('about:blank');
  }
  expect(Object.entries(counts).filter(([, count]) => count < 1 || count > 2)).toEqual([]);
  await page.goto(`${stage.url}#/practice`);
  await expect(page.locator('.more-fold')).toHaveCount(1);
  expect(await questions(page), 'on a phone, the album leads with its pictures').toBe(0);
  await createRoom(page);
  expect(await questions(page)).toBe(0);
});

test('an idea is dealt against bots, in a sprint, in practice and by the dealer', async ({
  page,
}) => {
  const expectRing = async () =>
    expect(ideasOf({ pattern: await readCard(page) }, 'classic')).toContain('rings');
  await raceFirstCard(page, ['Rings']);
  await expectRing();
  await page.goto('./');
  await expect(page.getByText('Your pace · Rings · Hard cards')).toBeVisible();

  await page.goto('./#/sprint');
  await button(page, 'Cards Classic').click();
  await choose(page, 'Rings');
  await button(page, 'Done').click();
  await button(page, 'Cards Classic · Rings').waitFor();
  await turnOver(page);
  await expectRing();
  const first = await readCard(page);
  await button(page, 'Skip').click();
  await expect(page.locator('[data-card]')).not.toHaveAttribute('data-card', first);
  await expectRing();

  await page.goto('./#/practice');
  await choose(page, 'Rings');
  await button(page, 'Endless fresh cards').click();
  await expectRing();

  await page.goto('./#/dealer');
  await page.getByRole('button', { name: 'Cards and players' }).click();
  await choose(page, 'Rings');
  await page.keyboard.press('Escape');
  await turnOver(page);
  await expectRing();
});

test('a win by a street is offered harder cards and a faster rival, once, and Play remembers', async ({
  page,
}) => {
  const sweep = async () => {
    await page.goto('./#/setup');
    await choose(page, 'Snail', 'Easy');
    await button(page, 'Play').click();
    await button(page, 'Turn over the card').waitFor();
    for (let card = 0; card < 3; card++) {
      await nextCard(page);
      await page.clock.runFor(2000);
      await winRound(page);
    }
    await passUntil(page, 'over');
  };
  await stopTime(page);
  await sweep();
  const offer = button(page, 'Tougher cards and rival');
  await expect(offer).toHaveClass(/primary/);
  await page.reload();
  await expect(offer).toHaveClass(/primary/);
  await expect(button(page, 'Rematch')).toBeEnabled();
  await offer.click();
  await expectPhase(page, 'turning');
  await expect(button(page, 'Turn over the card')).toBeVisible();
  await expect(page.locator('[data-seat="2"]')).toContainText('Falcon');
  await page.goto('./');
  await expect(page.getByText('Your pace · Medium cards')).toBeVisible();

  // Whoever goes back to the snail means it.
  await sweep();
  await expect(offer).not.toHaveClass(/primary/);
  await expect(button(page, 'Rematch')).toHaveClass(/primary/);
});
