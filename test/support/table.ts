import { expect, type Locator, type Page } from '@playwright/test';
import { solve } from '../../src/cards/solve.js';
import { DURATIONS } from '../../src/match/timing.js';
import { formatCell } from '../../src/rules/cell.js';
import { judge } from '../../src/rules/judge.js';
import { kindOf } from '../../src/rules/kumi.js';
import { formatLayout, parseLayout } from '../../src/rules/layout.js';
import { parsePattern } from '../../src/rules/pattern.js';
import { choose } from './choose.js';
import { devtools } from './devtools.js';

// Plays as a person does: by reading the card and moving Kumi. `at` is a page, or on a shared
// device one player's part of it.

export const button = (at: Page | Locator, name: string) =>
  at.getByRole('button', { name, exact: true });

export const pageTitle = (page: Page) => page.getByRole('heading', { level: 1 });

export async function expectPhase(page: Page, phase: string | RegExp) {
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
export async function passUntil(page: Page, phase: string, step = 1000) {
  const hasArrived = async () => {
    const now = await page.evaluate(() => document.querySelector('[data-phase]')?.dataset.phase);
    if (now !== phase) await page.clock.runFor(step);
    return now;
  };
  await expect.poll(hasArrived, { intervals: [0], timeout: 120_000 }).toBe(phase);
}

/** With the time stopped, turns over the card and lets the countdown pass. */
export async function turnOver(page: Page) {
  await button(page, 'Turn over the card').first().click();
  await page.clock.runFor(DURATIONS.countdown);
}

/** From nothing to the first card against a bot, with the time stopped. */
export async function raceFirstCard(page: Page, choices: string[] = []) {
  await stopTime(page);
  await page.goto(choices.length > 0 ? './#/setup' : './#/play');
  if (choices.length > 0) {
    await choose(page, ...choices);
    await button(page, 'Play').click();
  }
  await turnOver(page);
  await expectPhase(page, 'racing');
}

/** With the time stopped, on to the next race, whoever turns the card over. */
export async function nextCard(page: Page) {
  await passUntil(page, 'turning');
  if (await button(page, 'Turn over the card').isVisible()) await turnOver(page);
  await passUntil(page, 'racing');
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

/** Where to click for each Kumi: the next of its kind in the tray, then its cells. Runs in the page. */
function findClicks(area: Element, moves: { kind: string; cells: string[] }[]) {
  const tray = [...area.querySelectorAll('[data-tray] [data-kumi]')];
  const targets = moves.flatMap(({ kind, cells }) => {
    const index = tray.findIndex((kumi) => kumi.dataset.kumi === kind);
    const kumi = index < 0 ? undefined : tray.splice(index, 1)[0];
    return [kumi, ...cells.map((cell) => area.querySelector(`[data-cell="${cell}"]`))];
  });
  const boxes = targets.map((target) => target?.getBoundingClientRect());
  if (!boxes.every((box) => box?.width)) return null;
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

/** Lays Kumi by real clicks, which are sent together so that the page need not paint each. */
export async function build(at: Page | Locator, layout: string, set = 'classic') {
  const [page, area] = 'page' in at ? [at.page(), at] : [at, at.locator('body')];
  const moves = parseLayout(layout, set).map(({ tints, cells }) => {
    const kind = kindOf(tints);
    return { kind, cells: (kind[0] === tints[0] ? cells : cells.toReversed()).map(formatCell) };
  });
  let clicks;
  const find = async () => (clicks = await area.evaluate(findClicks, moves));
  await expect.poll(find, { message: `the Kumi for ${layout}`, intervals: [20] }).not.toBeNull();
  const cdp = await devtools(page);
  const events = clicks.flatMap((point) =>
    ['mousePressed', 'mouseReleased'].map((type) => ({ type, ...point })),
  );
  await Promise.all(
    events.map((event) =>
      cdp.send('Input.dispatchMouseEvent', { ...event, button: 'left', clickCount: 1 }),
    ),
  );
}

/** Builds the card and calls. */
export async function winRound(page: Page, set = 'classic') {
  await build(page, await rightLayout(page, set), set);
  await button(page, 'Kumi Kumi!').click();
}

/** What the live region has said, oldest first. It keeps the last few lines. */
export const spoken = (page: Page) => page.getByRole('log').locator('p').allTextContents();
