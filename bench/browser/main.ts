// Measures the page against its targets, and prints the rows of docs/performance.md.
// Name some of `bytes`, `home`, `drag`, `practice`, `four`, `cards` and `heap` to run only those.
import { cpus, loadavg } from 'node:os';
import type { Locator } from '@playwright/test';
import { startServer } from '../../test/support/server.js';
import { bytesToFirstCard } from '../../test/support/transfer.js';
import { percentile } from '../figures.js';
import { timeCards } from './cards.js';
import type { Frames } from './frames.js';
import { heapOverRounds, type Heap } from './heap.js';
import { timeToHome } from './load.js';
import { openFour, openMatch, openPractice, type OpenRace } from './races.js';
import { launch, onDevice, PHONE, TABLET, type Device } from './rig.js';
import { traceBareDrags, traceRound } from './round.js';

const server = await startServer();
const browser = await launch();

async function repeat<T>(times: number, measure: () => Promise<T>): Promise<T[]> {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/** Three rounds, each followed by the same number of fingers on a bare page. */
async function frames(viewport: typeof PHONE, open: OpenRace): Promise<string> {
  const trace = (measure: (device: Device) => Promise<Frames>): Promise<Frames> =>
    onDevice(browser, server.url, measure, { viewport });
  let players: Locator[] = [];
  const pairs = await repeat(3, async () => ({
    game: await trace(async (device) => traceRound(device, (players = await open(device.page)))),
    bare: await trace((device) => traceBareDrags(device, players.length)),
  }));
  const workOf = (which: 'game' | 'bare'): number[] => pairs.flatMap((pair) => pair[which].work);
  const describe = (work: number[]): string => {
    const at = (rank: number): string => percentile(work, rank).toFixed(1);
    return `p95 ${at(95)} ms, median ${at(50)} ms of ${work.length} frames`;
  };
  const list = (which: 'longest' | 'longestRacing', of: 'game' | 'bare' = 'game'): string =>
    pairs.map((pair) => pair[of][which].toFixed(0)).join(', ');
  const [game, bare] = [workOf('game'), workOf('bare')];
  return [
    describe(game),
    `longest tasks ${list('longest')} ms`,
    `a bare page: ${describe(bare)}`,
    `ratio ${(percentile(game, 95) / percentile(bare, 95)).toFixed(2)}×`,
    `longest while racing ${list('longestRacing')} ms`,
    `a bare page's longest ${list('longest', 'bare')} ms`,
  ].join('; ');
}

const SHORT_TASKS = "no task while racing over 2× the bare page's longest";

const ROWS: Record<string, readonly [target: string, measure: () => Promise<string>]> = {
  bytes: [
    'at most 100 kB, fonts apart',
    async () => {
      const files = await onDevice(browser, server.url, ({ page }) => bytesToFirstCard(page));
      const total = (ofFonts: boolean): string => {
        const part = Object.entries(files).filter(([name]) => name.endsWith('.woff2') === ofFonts);
        return `${(part.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000).toFixed(1)} kB`;
      };
      return `${total(false)}, and ${total(true)} of fonts`;
    },
  ],
  home: [
    'under 1.2 s',
    async () => {
      const times = await repeat(5, () => onDevice(browser, server.url, timeToHome));
      return `median ${percentile(times, 50).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
    },
  ],
  drag: [`p95 at most 1.25× a bare page; ${SHORT_TASKS}`, () => frames(PHONE, openMatch)],
  practice: [`p95 at most 1.25× a bare page; ${SHORT_TASKS}`, () => frames(PHONE, openPractice)],
  four: [`p95 at most 2.5× a bare page; ${SHORT_TASKS}`, () => frames(TABLET, openFour)],
  cards: [
    'p99 under 50 ms',
    async () => {
      const p99 = (times: number[]): string => `${percentile(times, 99).toFixed(1)} ms`;
      const sets = await onDevice(browser, server.url, timeCards);
      return sets
        .map(({ set, cards, hints }) => `${set}: card ${p99(cards)}, hint ${p99(hints)}`)
        .join('; ');
    },
  ],
  heap: [
    'no steady growth',
    async () => {
      const sizes = await onDevice(browser, server.url, heapOverRounds, { slowdown: 1 });
      const list = (part: keyof Heap): string => sizes.map((h) => h[part].toFixed(0)).join(', ');
      return `kB after each 20 rounds: objects ${list('objects')}; code ${list('code')}; native ${list('native')}`;
    },
  ],
};

try {
  const wanted = process.argv.slice(2);
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model ?? '?'}`);
  for (const [name, [target, measure]] of Object.entries(ROWS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    console.log(
      `${name} (${target}): ${await measure()} [load ${loadavg()[0]?.toFixed(1) ?? '?'}]`,
    );
  }
} finally {
  await browser.close();
  await server.stop();
}
