import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../src/cards/random.js';
import { DURATIONS } from '../../src/match/timing.js';
import { readConfig } from '../../src/server/base/config.js';
import { startServer } from '../../src/server/server.js';
import { gather, syncAll, turnOver, type TestClient } from './client.js';
import { ManualClock } from './clock.js';

/** The real server, with sockets and a store, in the test's own process and on its clock. One at a time. */
export async function openStage(env: Record<string, string> = {}) {
  const clock = new ManualClock();
  const data = mkdtempSync(join(tmpdir(), 'kumi-'));
  // The clock mostly stands still, so all of a test's messages and requests come in one instant.
  const rates = { KUMI_MESSAGES_PER_SECOND: '9999', KUMI_REQUESTS_PER_MINUTE: '99999' };
  const config = readConfig({ KUMI_LOG_LEVEL: 'warn', ...rates, ...env });
  const options = { port: 0, host: '127.0.0.1', data, publicUrl: null, pageFolder: 'dist/web' };
  let random = seededRandom(`stage ${process.env.TEST_SEED}`);
  const secret = () =>
    Buffer.from(Array.from({ length: 16 }, () => random() * 256)).toString('base64url');
  const chance = { random: () => random(), secret };
  const server = await startServer({ ...options, config, clock, chance });
  /** From now on it deals as it did the last time that it had this seed. */
  const reseed = (seed: number) => void (random = seededRandom(String(seed)));
  const close = async () => {
    await server.close();
    rmSync(data, { recursive: true, force: true });
  };
  const url = server.addresses.local;

  /** Lets time pass, and waits until these clients have heard what it brought. */
  const pass = async (time: number, clients: readonly TestClient[] = []) => {
    await clock.advance(time);
    await syncAll(clients);
  };
  /** Goes on to the instant in which the next card is shown. */
  const nextCard = async (clients: readonly TestClient[]) => {
    await syncAll(clients);
    if (clients[0].view.phase === 'verdict') await pass(DURATIONS.verdict, clients);
    await turnOver(clients);
    await pass(DURATIONS.countdown, clients);
  };
  /** A new room whose first card has just been shown. */
  const race = async (people: number, settings = {}) => {
    const clients = await gather(url, people);
    await clients[0].ask({ type: 'settings', ...settings });
    await clients[0].ask({ type: 'start' });
    await nextCard(clients);
    return clients;
  };
  /** The winner calls right, and the verdict moves on. */
  const win = async (winner: TestClient, clients: readonly TestClient[]) => {
    await winner.call();
    await pass(config.allowance + DURATIONS.verdict, clients);
  };
  return { url, data, reseed, pass, nextCard, race, win, close };
}
