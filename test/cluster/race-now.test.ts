import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { test } from 'vitest';
import { seededRandom } from '../../src/cards/random.js';
import { PATHS } from '../../src/protocol/http.js';
import { ask, gather, join, post } from '../support/client.js';
import { listPrivateRooms } from '../support/listings.js';
import { raceNow } from '../support/strangers.js';
import { comeBack, health, startCluster, until } from './cluster.js';

test('200 who press at once through two processes get one seat each', async (context) => {
  const { expect, onTestFinished, annotate } = context;
  const { add } = await startCluster(onTestFinished);
  const servers = await Promise.all([add(), add()]);
  const random = seededRandom('paces');
  const pressed = performance.now();
  const players = await Promise.all(
    Array.from({ length: 200 }, async (_, i) => {
      const pace = Math.round(10 * 12 ** random());
      const client = await raceNow(servers[i % 2].url, { rival: { bot: 'fox', pace } });
      await client.phase('racing');
      return { pace, room: client.room, view: client.view, shownAt: client.shownAt };
    }),
  );

  const codes = new Set(players.map(({ room }) => room.code));
  const rooms = [...codes].map((code) => players.filter(({ room }) => room.code === code));
  for (const room of rooms) {
    const { seats } = room[0].view;
    const people = seats.filter(({ bot }) => !bot).map(({ seat }) => seat);
    expect(room.map(({ view }) => view.own.seat).sort()).toEqual(people);
    expect(seats).toHaveLength(Math.max(2, room.length));
    expect(seats.length).toBeLessThanOrEqual(4);
  }
  const alone = rooms.filter(({ length }) => length === 1).length;
  expect(alone).toBeLessThanOrEqual(4);
  // Of rooms filled at random from these paces, about one in fourteen would be alike.
  const paces = rooms.map((room) => room.map(({ pace }) => pace));
  const alike = paces.filter((room) => Math.max(...room) <= 2 * Math.min(...room)).length;
  expect(alike / rooms.length).toBeGreaterThan(0.8);
  const last = Math.round(Math.max(...players.map(({ shownAt }) => shownAt)) - pressed);
  await annotate(`${rooms.length} rooms, ${alike} alike, ${alone} alone, last card at ${last} ms`);
});

test('a race, a new room and a join read none of 25,000 private rooms’ listings', async (context) => {
  const { expect, onTestFinished } = context;
  const { add, redis } = await startCluster(onTestFinished);
  const [a, b] = await Promise.all([add(), add()]);
  const inspector = new Redis(redis.url);
  onTestFinished(() => inspector.disconnect());
  await listPrivateRooms(inspector, a.url, 25_000);

  await inspector.config('RESETSTAT');
  const [host] = await gather(a.url, 1);
  await join(b.url, { code: host.room.code });
  await Promise.all([raceNow(a.url), raceNow(b.url)]);
  const stats = await inspector.info('stats');
  // The listings take over 3 MB. The margin is for heartbeats, which grow with the time taken.
  expect(Number(/total_net_output_bytes:(\d+)/.exec(stats)[1])).toBeLessThan(50_000);
});

test('pairs meet across processes, after Redis was away too, and race on when one dies', async (context) => {
  const { expect, onTestFinished } = context;
  const { add, redis } = await startCluster(onTestFinished);
  const servers = await Promise.all([add(), add()]);
  await redis.kill();
  await Promise.all(servers.map(({ url }) => post(url, PATHS.race, {})));
  await redis.start();
  for (const server of servers) await until(async () => (await health(server)) === 200);
  // Those two presses may each have opened a room. It is on offer for 8 s, and must not be a choice.
  await sleep(10_000);

  const seats = await Promise.all(servers.map(({ url }) => ask(url, PATHS.race, {})));
  expect(seats[0].code).toBe(seats[1].code);
  const pair = await Promise.all(servers.map(({ url }) => raceNow(url)));
  await pair[0].phase('racing');
  const third = await add();
  await Promise.all(servers.map((server) => server.kill()));
  const back = await comeBack(pair[0], third.url);
  await back.phase('racing');
  expect(back.view.own.seat).toBe(pair[0].room.you);
});
