import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { test } from 'vitest';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { gather, turnOver } from '../support/client.js';
import { freePort, startNginx } from '../support/nginx.js';
import { query } from '../support/services.js';
import { allBack, metric, nextCard, scores, startCluster, win } from './cluster.js';

/** Processes a and b behind deploy/nginx-cluster.conf, with TLS and a sub-path. */
async function startSite(onTestFinished) {
  const { add } = await startCluster(onTestFinished);
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/kumi/`;
  const named = (name) =>
    add({ args: ['--public-url', url], env: { KUMI_PROXIES: '1', KUMI_PROCESS_NAME: name } });
  const [a, b] = await Promise.all([named('a'), named('b')]);
  const ports = { 443: port, 3001: a.port, 3002: b.port };
  onTestFinished(await startNginx('nginx-cluster.conf', process.env.NODE_EXTRA_CA_CERTS, ports));
  return { url, a, b };
}

/** Two players in a room of this process, who are connected through `url`. */
async function startMatch(server, url, cardsToWin) {
  const clients = await allBack(await gather(server.url, 2), url);
  await clients[0].ask({ type: 'settings', cardsToWin });
  await clients[0].ask({ type: 'start' });
  await nextCard(clients);
  return clients;
}

const since = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

test.concurrent(
  'after SIGKILL in mid-match the players go on, with no card lost or given twice',
  async ({ expect, annotate, onTestFinished }) => {
    const { url, a, b } = await startSite(onTestFinished);
    const [racing, told] = await Promise.all([startMatch(a, url, 2), startMatch(a, url, 2)]);
    await win(racing[1], racing);
    await nextCard(racing);
    const { card } = racing[0].view;
    const call = { type: 'call', round: 1, layout: told[0].solution } as const;
    await win(told[0], told);
    const killed = performance.now();
    await a.kill('SIGKILL');

    const [raced, won] = await Promise.all([allBack(racing), allBack(told)]);
    await annotate(`All were back ${since(killed)} after SIGKILL.`);
    expect(raced[0].view.result).toMatchObject({ round: 2, card, reason: 'restart' });
    // A client resends a call that it is unsure of.
    await won[0].ask(call);
    expect([scores(raced[0]), scores(won[1])]).toEqual([
      [0, 1],
      [1, 0],
    ]);
    await nextCard(raced);
    await win(raced[1], raced);
    await raced[0].phase('over');
    expect(scores(raced[0])).toEqual([0, 2]);
    expect(raced[0].room.players.map(({ wins }) => wins)).toEqual([0, 1]);
    expect(await metric(b, 'rooms')).toBe(2);
  },
);

test.concurrent(
  'a process that was frozen, and wakes, cannot write to a room that has moved',
  async ({ expect, annotate, onTestFinished }) => {
    const { add, postgres } = await startCluster(onTestFinished);
    const [a, b] = await Promise.all([add(), add()]);
    const old = await startMatch(a, a.url, 3);
    const quiet = await gather(a.url, 1);
    const frozen = performance.now();
    process.kill(a.pid, 'SIGSTOP');
    // This waits in the frozen process's socket, and would win the card.
    old[1].send({ type: 'call', round: 1, layout: old[1].solution });

    const [moved] = await Promise.all([allBack(old, b.url), allBack(quiet, b.url)]);
    await annotate(`All were back ${since(frozen)} after SIGSTOP.`);
    await moved[0].phase('turning');
    const stored = () =>
      Promise.all(
        ['rooms ORDER BY id', 'events ORDER BY room_id, seq'].map((rows) =>
          query(postgres.url, `SELECT * FROM ${rows}`),
        ),
      );
    const before = await stored();
    process.kill(a.pid, 'SIGCONT');
    for (const client of [...old, ...quiet]) {
      expect(await client.closed).toBe(CLOSE_CODES.restarting);
    }
    expect(old.map(({ view }) => view.result)).toEqual([null, null]);
    expect(await stored()).toEqual(before);

    // It serves again, and leads to the room where it now is.
    const [ann, bo] = [moved[0], await moved[1].rejoin(a.url)];
    await nextCard([ann, bo]);
    await win(ann, [ann, bo]);
    expect(scores(bo)).toEqual([1, 0]);
    expect(await metric(a, 'rooms')).toBe(0);
  },
);

test.concurrent('a rolling restart ends no match', async ({ expect, annotate, onTestFinished }) => {
  const { url, a, b } = await startSite(onTestFinished);
  let rooms = await Promise.all([startMatch(a, url, 2), startMatch(b, url, 2)]);
  await Promise.all(rooms.map((clients) => win(clients[0], clients)));
  await Promise.all(rooms.map(nextCard));
  expect([await metric(a, 'relays_total'), await metric(b, 'relays_total')]).toEqual([0, 0]);

  // The first to stop has one room, and the second by then has both.
  for (const [server, moving] of [[a, 1] as const, [b, 2] as const]) {
    const stopped = performance.now();
    const status = server.kill('SIGTERM');
    const back = rooms.slice(0, moving).map(async (clients) => {
      for (const client of clients) expect(await client.closed).toBe(CLOSE_CODES.restarting);
      return allBack(clients);
    });
    rooms = [...(await Promise.all(back)), ...rooms.slice(moving)];
    await annotate(`All were back ${since(stopped)} after SIGTERM.`);
    expect(await status).toBe(0);
    await server.start();
  }

  const finish = async (clients) => {
    expect(scores(clients[1])).toEqual([1, 0]);
    await nextCard(clients);
    await win(clients[0], clients);
    await clients[1].phase('over');
    expect(clients[1].view.champion).toBe(1);
  };
  await Promise.all(rooms.map(finish));
  expect(a.output + b.output).not.toMatch(/"level":[456]0/);
});

test.concurrent(
  'the example bot plays through nginx, and follows its room to another process',
  async ({ expect, onTestFinished }) => {
    const { url, a } = await startSite(onTestFinished);
    let [host] = await gather(a.url, 1);
    const args = ['examples/bot.js', `${url}#/room/${host.room.code}`, '0'];
    const bot = promisify(execFile)(process.execPath, args);
    onTestFinished(() => void bot.child.kill());
    await Promise.race([bot, host.until(({ room }) => room.players.length === 2)]);
    await host.ask({ type: 'settings', cardsToWin: 1 });
    await host.ask({ type: 'start' });
    await a.kill('SIGKILL');
    [host] = await allBack([host], url);
    await Promise.race([bot, host.until(({ room }) => room.players[1].connected)]);
    if (host.view.own.turnWait === 0) await turnOver([host]);
    expect((await bot).stdout).toBe('Seat 2 wins.\n');
  },
);
