import { setTimeout as sleep } from 'node:timers/promises';
import { expect, seedOf, type Stage } from './browser.js';
import type { TestClient } from './client.js';
import { test as base, type Skip } from './room.js';

const TICK = 50;

/**
 * The `test` of rooms, with the stage behind `page.goto('./')`. The server's clock stands still
 * until `stage.pass`. In a test that asks for `skip` it runs, and `skip` jumps it ahead.
 */
export const test = base.extend<{ skip: Skip }>({
  baseURL: async ({ stage }, use) => {
    stage.reseed(seedOf('stage'));
    await use(stage.url);
  },
  skip: async ({ stage }, use) => {
    let queue = Promise.resolve();
    let running = true;
    const skip = (time: number) => (queue = queue.then(() => stage.pass(time)));
    const ticking = (async () => {
      while (running) await Promise.all([sleep(TICK), skip(TICK)]);
    })();
    await use(skip);
    running = false;
    await ticking;
  },
});

/** Moves the server's stopped clock until these clients see a phase. */
export async function passUntilSeen(stage: Stage, clients: TestClient[], phase: string) {
  const hasArrived = async () => {
    const now = clients[0].state.view?.phase;
    if (now !== phase) await stage.pass(500, clients);
    return now;
  };
  // Once every wait of the game is over, only a slow page is awaited: its round must not run out.
  await expect.poll(hasArrived, { intervals: [...Array(30).fill(0), 250] }).toBe(phase);
}
