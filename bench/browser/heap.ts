import { solve } from '../../src/cards/solve.js';
import { formatCell } from '../../src/rules/cell.js';
import { parsePattern } from '../../src/rules/pattern.js';
import type { Device } from './rig.js';

const ROUNDS = 100;
const SAMPLE_EVERY = 20;

/** The heap in kB after a collection, every 20 of 100 rounds won against a bot, with rematches. */
export async function heapOverRounds({ page, cdp }: Device): Promise<number[]> {
  await page.clock.install();
  await page.goto('./#/play');
  const sizes = [];
  for (let round = 1; round <= ROUNDS; round++) {
    let pattern;
    while (!(pattern = await page.evaluate(pressOn))) await page.clock.fastForward(3_000);
    const layout = solve(parsePattern(pattern))[0] ?? [];
    await page.evaluate(
      layAndCall,
      layout.map(({ cells }) => cells.map(formatCell)),
    );
    if (round % SAMPLE_EVERY > 0) continue;
    await cdp.send('HeapProfiler.collectGarbage');
    sizes.push((await cdp.send('Runtime.getHeapUsage')).usedSize / 1000);
  }
  return sizes;
}

// These two run in the page, and click as a screen reader does. Playwright's own locators would
// keep elements alive, and add to the heap.

/** Turns over or starts a rematch, where it can. Gives the card, once it is being raced for. */
function pressOn(): string | undefined {
  document.querySelector<HTMLElement>('.action.turn, .action.rematch')?.click();
  return document.querySelector<HTMLElement>('[data-phase="racing"] [data-card]')?.dataset.card;
}

async function layAndCall(kumi: string[][]): Promise<void> {
  const targets = kumi.flatMap((cells, slot) => [
    `[data-slot="${slot}"]`,
    ...cells.map((cell) => `[data-cell="${cell}"]`),
  ]);
  for (const target of [...targets, '.action.call']) {
    document.querySelector<HTMLElement>(target)?.click();
    await Promise.resolve();
  }
  await Promise.resolve();
  if (!document.querySelector('[data-verdict="correct"]')) throw new Error('the round was not won');
}
