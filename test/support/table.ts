import { expect, type Locator, type Page } from '@playwright/test';
import { solve } from '../../src/cards/solve.js';
import { formatCell } from '../../src/rules/cell.js';
import { judge } from '../../src/rules/judge.js';
import { kindOf } from '../../src/rules/kumi.js';
import { formatLayout, parseLayout } from '../../src/rules/layout.js';
import { parsePattern } from '../../src/rules/pattern.js';

// Plays as a person does: by reading the card and moving Kumi. `at` is a page, or on a shared
// device one player's part of it.

export const button = (at: Page | Locator, name: string) =>
  at.getByRole('button', { name, exact: true });

export const pageTitle = (page: Page) => page.getByRole('heading', { level: 1 });

export async function expectPhase(page: Page, phase: string) {
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);
}

export async function expectCloth(at: Page | Locator, layout: string) {
  await expect(at.locator('[data-cloth]')).toHaveAttribute('data-cloth', layout);
}

export async function centreOf(target: Locator) {
  const box = await target.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const cellAt = (at: Page | Locator, name: string) =>
  centreOf(at.locator(`[data-cell="${name}"]`));

export const trayKumi = (at: Page | Locator, kind: string) =>
  at.locator(`[data-tray] [data-kumi="${kind}"]`).first();

/** Stops the page's time, so that bots and timers move only when `pass` says. Call it before `goto`. */
export async function stopTime(page: Page, date = '2027-03-03T12:00:00') {
  await page.addInitScript(() => (window.realSetTimeout ??= setTimeout));
  await page.clock.install({ time: new Date(date).getTime() - 3_600_000 });
  await page.clock.pauseAt(new Date(date));
}

/** Lets the page's stopped time pass, in small steps, until the table is in a phase. */
export async function passUntil(page: Page, phase: string, step = 500) {
  await expect
    .poll(
      async () => {
        const now = await page.evaluate(
          () => document.querySelector('[data-phase]')?.dataset.phase,
        );
        if (now !== phase) await page.clock.runFor(step);
        return now;
      },
      { intervals: [0], timeout: 120_000 },
    )
    .toBe(phase);
}

/** From nothing to the first card against a bot, with the time stopped. */
export async function raceFirstCard(page: Page, choices: string[] = []) {
  await stopTime(page);
  await page.goto(choices.length > 0 ? './#/setup' : './');
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Play').click();
  await button(page, 'Turn over the card').click();
  await passUntil(page, 'racing', 1000);
}

/** With the time stopped, on to the next race, whoever turns the card over. */
export async function nextCard(page: Page) {
  await passUntil(page, 'turning');
  const turn = button(page, 'Turn over the card');
  if (await turn.isVisible()) await turn.click();
  await passUntil(page, 'racing', 1000);
}

export async function readCard(page: Page) {
  return parsePattern(await page.locator('[data-card]').getAttribute('data-card'));
}

export async function rightLayout(page: Page, set = 'classic') {
  return formatLayout(solve(await readCard(page), set)[0]);
}

/** Six classic Kumi that do not show the card. */
export async function wrongLayout(page: Page) {
  const layout = 'M:a1-b1 C:a1-b1 Y:d1-e1 M:a3-a4 C:c3-d3 Y:e4-e5';
  expect(judge(await readCard(page), parseLayout(layout)).verdict).toBe('wrong-shape');
  return layout;
}

/** Lays Kumi by clicks: the tray, a cell, its neighbour. */
export async function build(at: Page | Locator, layout: string, set = 'classic') {
  const page = 'page' in at ? at.page() : at;
  for (const { tints, cells } of parseLayout(layout, set)) {
    const kind = kindOf(tints);
    const names = (kind[0] === tints[0] ? cells : cells.toReversed()).map(formatCell);
    const points = [centreOf(trayKumi(at, kind)), ...names.map((name) => cellAt(at, name))];
    for (const { x, y } of await Promise.all(points)) await page.mouse.click(x, y);
  }
}

/** Builds the card and calls. */
export async function winRound(page: Page, set = 'classic') {
  await build(page, await rightLayout(page, set), set);
  await button(page, 'Kumi Kumi!').click();
}

/** What the live region has said, oldest first. It keeps the last few lines. */
export const spoken = (page: Page) => page.getByRole('log').locator('p').allTextContents();
