import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Locator } from '@playwright/test';
import { solve } from '../../src/cards/solve.js';
import { formatCell } from '../../src/rules/cell.js';
import { centred } from '../../src/rules/layout.js';
import { parsePattern } from '../../src/rules/pattern.js';
import type { Device } from './rig.js';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds, like `dur`. */
  readonly ts: number;
  readonly dur?: number;
  readonly args?: { readonly data?: { readonly type?: string } };
}

export interface Frames {
  /** Milliseconds of main-thread work in each frame in which a finger moved. */
  readonly work: number[];
  /** The longest task from the countdown to the verdict. */
  readonly longest: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

const FRAME = 1000 / 60;
const MOVES_PER_DRAG = 30;

/** Traces a round in which each player drags all six Kumi at once, and then the first one calls. */
export async function traceRound(
  browser: Browser,
  device: Device,
  players: Locator[],
): Promise<Frames> {
  const { page, cdp } = device;
  await page.getByRole('button', { name: 'Turn over the card' }).first().tap();
  // The tray and the cloth stay where they are, so they are measured before the trace.
  const places = await Promise.all(players.map(placesOf));
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  const pattern = await page.evaluate(cardWhenShown);

  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    points: Point[],
  ): Promise<unknown> =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((at, id) => ({ ...at, id })),
    });
  const at = (name: string): Point[] => places.map((place) => place[name] ?? { x: 0, y: 0 });
  for (const [slot, { cells }] of centred(solve(parsePattern(pattern))[0] ?? []).entries()) {
    const [from, to] = [at(String(slot)), at(formatCell(cells[0]))];
    await touch('touchStart', from);
    // A real screen sends moves at its own pace, however busy the page is.
    const moves = [];
    for (let step = 1; step <= MOVES_PER_DRAG; step++) {
      moves.push(
        touch(
          'touchMove',
          from.map((a, i) => between(a, to[i] ?? a, step / MOVES_PER_DRAG)),
        ),
      );
      await sleep(FRAME);
    }
    await Promise.all(moves);
    await touch('touchEnd', []);
    await sleep(200);
  }
  await touch('touchStart', at('action').slice(0, 1));
  await touch('touchEnd', []);
  await sleep(3_500);
  const trace = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  for (const player of players) {
    const layout = await player.locator('[data-cloth]').getAttribute('data-cloth');
    if ((layout?.split(' ').length ?? 0) < 4)
      throw new Error(`the drags did not land: ${layout ?? ''}`);
  }
  return framesOf(trace.traceEvents);
}

function between(a: Point, b: Point, part: number): Point {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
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

/** A frame is all the main thread's tasks up to one that commits a picture. */
function framesOf(events: readonly TraceEvent[]): Frames {
  const isMove = (event: TraceEvent): boolean => event.args?.data?.type === 'pointermove';
  const thread = events.find(isMove);
  const main = events.filter(({ pid, tid }) => pid === thread?.pid && tid === thread.tid);
  const marks = main.filter((event) => isMove(event) || event.name === 'Commit');
  const work: number[] = [];
  let [sum, moved, longest, end] = [0, false, 0, 0];
  for (const { ts, dur = 0 } of main
    .filter(({ name }) => name === 'RunTask')
    .sort((a, b) => a.ts - b.ts)) {
    if (ts < end) continue;
    // What ran more than a frame before belongs to no frame.
    if (!moved && ts - end > FRAME * 1000) sum = 0;
    end = ts + dur;
    const inside = marks.filter((mark) => mark.ts >= ts && mark.ts <= end);
    sum += dur / 1000;
    longest = Math.max(longest, dur / 1000);
    moved ||= inside.some(isMove);
    if (!inside.some(({ name }) => name === 'Commit')) continue;
    if (moved) work.push(sum);
    [sum, moved] = [0, false];
  }
  return { work, longest };
}
