// Does the faster player win, whatever their connection (J12)? Real clients race in parallel rooms
// of a real server, one of each pair through a delaying proxy.
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/cards/random.js';
import { DEFAULT_ALLOWANCE } from '../src/match/timing.js';
import { gather, join, turnOver, type TestClient } from '../test/support/client.js';
import { startLag } from '../test/support/lag.js';
import { startServer } from '../test/support/server.js';

const RACES = 100;
const TARGET = 99;
const ROUND_TRIP = 300;
const JITTER = 20;
const MARGIN = 50;
const BUILD_TIME = 1_500;
const STAGGER = 40;

/** Calls right, `time` after this client saw the card, and honestly says how long it took. */
async function play(client: TestClient, time: number): Promise<void> {
  await client.phase('racing');
  const { round } = client.view;
  const layout = client.solution;
  await sleep(client.shownAt + time - performance.now());
  client.send({ type: 'call', round, layout, t: performance.now() - client.shownAt });
  await client.until(({ view }) => view?.result);
}

/** Whether the lagging player wins when they take `extra` ms more than the other. */
async function race(direct: string, lagging: string, extra: number): Promise<boolean> {
  const [near] = await gather(direct, 1);
  if (!near) throw new Error('the room has no host');
  const far = await join(lagging, { code: near.room.code });
  near.send({ type: 'start' });
  await turnOver([near, far]);
  await Promise.all([play(near, BUILD_TIME), play(far, BUILD_TIME + extra)]);
  await Promise.all([near.drop(), far.drop()]);
  return near.view.result?.winner === far.room.you;
}

async function measure(allowance: number): Promise<{ faster: number; slower: number }> {
  const env = { KUMI_ALLOWANCE_MS: String(allowance), KUMI_ROOMS_PER_HOUR: String(2 * RACES) };
  const server = await startServer({ env });
  const random = seededRandom('fairness');
  const lag = await startLag(server.port, () => (ROUND_TRIP + JITTER * (2 * random() - 1)) / 2);
  const wins = async (extra: number): Promise<number> => {
    const races = Array.from({ length: RACES }, async (_, i) => {
      await sleep(i * STAGGER);
      return race(server.url, lag.url, extra);
    });
    return (await Promise.all(races)).filter(Boolean).length;
  };
  try {
    return { faster: await wins(-MARGIN), slower: await wins(MARGIN) };
  } finally {
    lag.close();
    await server.stop();
  }
}

const fair = await measure(DEFAULT_ALLOWANCE);
const naive = await measure(0);
console.log(`Races of ${RACES} won by a player with a ${ROUND_TRIP} ± ${JITTER} ms round trip:`);
console.table({
  [`${MARGIN} ms faster`]: { 'with the allowance': fair.faster, 'with none': naive.faster },
  [`${MARGIN} ms slower`]: { 'with the allowance': fair.slower, 'with none': naive.slower },
});
const load = (loadavg()[0] ?? 0).toFixed(1);
console.log(`${cpus().length} × ${cpus()[0]?.model ?? '?'}, load ${load}, Node ${process.version}`);
const met = fair.faster >= TARGET && RACES - fair.slower >= TARGET;
console.log(`The faster player should win at least ${TARGET}: ${met ? 'met' : 'MISSED'}.`);
process.exitCode = met ? 0 : 1;
