import type { CDPSession } from '@playwright/test';
import { solve } from '../../src/cards/solve.js';
import { formatCell } from '../../src/rules/cell.js';
import { parsePattern } from '../../src/rules/pattern.js';
import type { Device } from './rig.js';

const ROUNDS = 100;
const SAMPLE_EVERY = 20;

/** In kB: the page's objects, compiled code, and what the browser keeps for the page's elements. */
export type Heap = Record<'objects' | 'code' | 'native', number>;

interface Snapshot {
  readonly snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  readonly nodes: number[];
}

/** The live heap after every 20 of 100 rounds won against a bot, with rematches. */
export async function heapOverRounds({ page, cdp }: Device): Promise<Heap[]> {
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
    if (round % SAMPLE_EVERY === 0) sizes.push(await weigh(cdp));
  }
  return sizes;
}

async function weigh(cdp: CDPSession): Promise<Heap> {
  let json = '';
  const add = ({ chunk }: { chunk: string }): void => void (json += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', add);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { snapshot, nodes } = JSON.parse(json) as Snapshot;
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const heap = { objects: 0, code: 0, native: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = types[nodes[at + type] ?? -1];
    heap[kind === 'code' || kind === 'native' ? kind : 'objects'] += (nodes[at + size] ?? 0) / 1000;
  }
  return heap;
}

// These two run in the page, and click as a screen reader does. Playwright's own locators would
// keep elements alive, and add to the heap.

/** Turns over or starts a rematch, where it can. Gives the card, once it is being raced for. */
function pressOn(): string | undefined {
  document.querySelector<HTMLElement>('.action.turn, .rematch')?.click();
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
