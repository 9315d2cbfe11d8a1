import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from '@playwright/test';
import { solve } from '../../src/cards/solve.js';
import { formatCell } from '../../src/rules/cell.js';
import { DEFAULT_SET, kindOf, PACK_SIZE, packOf } from '../../src/rules/kumi.js';
import { centred } from '../../src/rules/layout.js';
import { parsePattern } from '../../src/rules/pattern.js';
import { between, drag, tap, type Point } from './fingers.js';
import { endOfRace, traceFrames, type Frames } from './frames.js';
import type { Device } from './rig.js';

const VERDICT = 3_500;
/** So many Kumi are dragged from the tray. The last two take one tap and two strokes. */
const CARRIED = 4;

/** Traces a round in which all the players build the card at once, and then the first one calls. */
export async function traceRound(device: Device, players: Locator[]): Promise<Frames> {
  const { page } = device;
  // The tray and the cloth stay where they are, so they are measured before the trace.
  const places = await Promise.all(players.map(placesOf));
  const at = (name: string): Point[] => places.map((place) => place[name] ?? { x: 0, y: 0 });
  const frames = await traceFrames(device, async () => {
    const pattern = parsePattern(await page.evaluate(cardWhenShown));
    const tray: (string | null)[] = packOf(DEFAULT_SET).map(kindOf);
    for (const [i, { tints, cells }] of centred(solve(pattern)[0] ?? []).entries()) {
      const slot = tray.indexOf(kindOf(tints));
      tray[slot] = null;
      const [ends, others] = [at(formatCell(cells[0])), at(formatCell(cells[1]))];
      if (i < CARRIED) {
        const to = ends.map((end, player) => between(end, others[player] ?? end, 0.5));
        await drag(device, at(String(slot)), to, cells[0].x === cells[1].x);
      } else {
        if (i === CARRIED) await tap(device, at(String(slot)));
        await drag(device, ends, others);
      }
    }
    await endOfRace(device);
    await tap(device, at('action').slice(0, 1));
    await sleep(VERDICT);
  });
  await page.locator('[data-verdict="correct"]').first().waitFor({ timeout: VERDICT });
  return frames;
}

/** The baseline: the same drags on a page that only moves a plain box under each finger. */
export async function traceBareDrags(device: Device, fingers: number): Promise<Frames> {
  const box = '<p style="position:fixed;padding:25px;background:teal;will-change:transform"></p>';
  await device.page.setContent(
    `<meta name="viewport" content="width=device-width">
    <html style="touch-action:none;height:100%">${box.repeat(fingers)}`,
  );
  await device.page.evaluate(() => {
    const boxes = Array.from(document.querySelectorAll('p'));
    addEventListener('pointermove', ({ pointerId, x, y }) => {
      boxes[pointerId % boxes.length]?.style.setProperty('transform', `translate(${x}px,${y}px)`);
    });
  });
  const row = (y: number): Point[] =>
    Array.from({ length: fingers }, (_, i) => ({ x: 50 + 80 * i, y }));
  return traceFrames(device, async () => {
    for (let i = 0; i < PACK_SIZE; i++) await drag(device, row(500), row(200));
  });
}

/** The centres of a player's cells, tray places and call button. */
function placesOf(player: Locator): Promise<Record<string, Point>> {
  return player.evaluate((root) =>
    Object.fromEntries(
      Array.from(
        root.querySelectorAll<HTMLElement>('[data-cell], [data-slot], .action'),
        (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return [
            element.dataset.cell ?? element.dataset.slot ?? 'action',
            { x: x + width / 2, y: y + height / 2 },
          ];
        },
      ),
    ),
  );
}

async function cardWhenShown(): Promise<string> {
  for (;;) {
    const pattern = document.querySelector<HTMLElement>('[data-card]')?.dataset.card;
    if (pattern) return pattern;
    await new Promise((done) => setTimeout(done, 200));
  }
}
