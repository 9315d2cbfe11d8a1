import { setTimeout as sleep } from 'node:timers/promises';
import type { Device } from './rig.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const FRAME = 1000 / 60;
const MOVES_PER_DRAG = 30;
const REST = 200;
/** Long enough for a Kumi to turn by itself, and for a player to see that it has. */
const HOLD = 600;

function touch(
  { cdp }: Device,
  type: 'touchStart' | 'touchMove' | 'touchEnd',
  points: Point[] = [],
): Promise<unknown> {
  const touchPoints = points.map((at, id) => ({ ...at, id }));
  return cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
}

export function between(a: Point, b: Point, part: number): Point {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
}

/** A finger on each point, all in the same instant. */
export async function tap(device: Device, points: Point[]): Promise<void> {
  await touch(device, 'touchStart', points);
  await touch(device, 'touchEnd');
  await sleep(REST);
}

/** A drag of half a second for each finger, all in step. With `hold`, they wait before they lift. */
export async function drag(
  device: Device,
  from: Point[],
  to: Point[],
  hold = false,
): Promise<void> {
  await touch(device, 'touchStart', from);
  // A real screen sends moves at its own pace, however busy the page is.
  const moves = [];
  for (let step = 1; step <= MOVES_PER_DRAG; step++) {
    const points = from.map((a, i) => between(a, to[i] ?? a, step / MOVES_PER_DRAG));
    moves.push(touch(device, 'touchMove', points));
    await sleep(FRAME);
  }
  await Promise.all(moves);
  if (hold) await sleep(HOLD);
  await touch(device, 'touchEnd');
  await sleep(REST);
}
