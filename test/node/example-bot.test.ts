import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, test } from 'vitest';
import { gather } from '../support/client.js';
import { crowd, hostParty, nextCard } from '../support/crowd.js';
import { startServer } from '../support/server.js';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

/** Starts examples/bot.js, and waits until it has a seat. `run` rejects if the bot crashes. */
async function seatBot(host) {
  const before = host.room.players.length;
  const args = ['examples/bot.js', `${server.url}#/room/${host.room.code}`, '0'];
  const run = promisify(execFile)(process.execPath, args);
  await Promise.race([run, host.until(({ room }) => room.players.length > before)]);
  return { run };
}

test.concurrent(
  'the example bot lets a host choose Mystery cards, and wins one',
  async ({ expect }) => {
    const [host] = await gather(server.url, 1);
    const { run } = await seatBot(host);
    expect(
      await host.ask({ type: 'settings', kind: 'mystery', level: 'hard', cardsToWin: 1 }),
    ).toBeNull();
    await host.ask({ type: 'start' });
    await host.ask({ type: 'turn', round: 1 });
    expect((await run).stdout).toBe('Seat 2 wins.\n');
    expect((await host.sync()).got('record')).toMatchObject([{ card: { kind: 'mystery' } }]);
  },
);

test.concurrent(
  'the example bot joins a party, builds a card, and leaves at the end',
  async ({ expect }) => {
    const host = await hostParty(server.url, { scoring: 'together', timeLimit: null });
    const { run } = await seatBot(host);
    await crowd(server.url, host.room.code, 1);
    await host.ask({ type: 'start' });
    await nextCard(host, []);
    await Promise.race([run, host.until(({ party }) => party.tally.first)]);
    expect(host.state.party.tally.first).toMatchObject({ seat: 1 });
    await host.ask({ type: 'finish' });
    expect((await run).stdout).toBe('The match is over.\n');
  },
);
