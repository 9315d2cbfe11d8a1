import { test } from 'vitest';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { gather, join } from '../support/client.js';
import { startLag } from '../support/lag.js';
import { PASSWORD, query } from '../support/services.js';
import { allBack, health, metric, nextCard, scores, startCluster, until, win } from './cluster.js';

/** A race in a room of `a`, whose second player has come through `b`. */
async function race(onTestFinished) {
  const cluster = await startCluster(onTestFinished);
  const [a, b] = await Promise.all([cluster.add(), cluster.add()]);
  const [ann] = await gather(a.url, 1);
  const bo = await join(b.url, { code: ann.room.code });
  await ann.ask({ type: 'start' });
  await nextCard([ann, bo]);
  const both = (status) => async () => (await health(a)) === status && (await health(b)) === status;
  return { ...cluster, a, b, ann, bo, both };
}

test.concurrent.for(['crashes', 'hangs'])(
  'when Redis %s, matches go on, it is reported, and no room moves',
  async (fault, { expect, onTestFinished }) => {
    const { redis, a, b, ann, bo, both } = await race(onTestFinished);
    const { code } = ann.room;
    if (fault === 'crashes') await redis.kill();
    else redis.freeze();
    await until(both(503));
    await win(bo, [ann, bo]);
    await expect(join(b.url, { code })).rejects.toThrow('unavailable');
    expect((await join(a.url, { code })).room.you).toBe(3);
    const made = await gather(b.url, 1);

    if (fault === 'crashes') await redis.start();
    else redis.thaw();
    const [back] = await allBack([bo]);
    await until(both(200));
    expect(back.socket.roomId).toBe(ann.socket.roomId);
    expect(scores(back)).toEqual([0, 1]);
    expect((await allBack(made, a.url))[0].socket.roomId).toBe(made[0].socket.roomId);
    expect([await metric(a, 'rooms'), await metric(b, 'rooms')]).toEqual([1, 1]);
    for (const { output } of [a, b]) {
      expect(output).toMatch(/cannot reach Redis[^]*Redis is back/);
      expect(output).not.toContain(PASSWORD);
    }
  },
);

test.concurrent.for(['crashes', 'hangs'])(
  'when PostgreSQL %s, players are told, nothing unsaved is announced, and they play on after',
  async (fault, { expect, onTestFinished }) => {
    const { postgres, a, b, ann, bo, both } = await race(onTestFinished);
    await win(ann, [ann, bo]);
    await nextCard([ann, bo]);
    if (fault === 'crashes') await postgres.kill();
    else {
      const backends = await query(postgres.url, 'SELECT pid FROM pg_stat_activity');
      postgres.freeze(backends.map(({ pid }) => pid));
    }
    bo.send({ type: 'call', round: 2, layout: bo.solution });
    await Promise.all([
      expect(ann.closed).resolves.toBe(CLOSE_CODES['store-failed']),
      expect(bo.closed).resolves.toBe(CLOSE_CODES['store-failed']),
      expect(ann.rejoin(b.url)).rejects.toThrow('unavailable'),
      expect(health(a)).resolves.toBe(503),
    ]);
    expect(scores(bo)).toEqual([1, 0]);

    if (fault === 'crashes') await postgres.start();
    else postgres.thaw();
    await until(both(200));
    const back = await allBack([ann, bo]);
    expect(back[1].view.result).toMatchObject({ round: 2, reason: 'restart' });
    await nextCard(back);
    await win(back[1], back);
    expect(scores(back[0])).toEqual([1, 1]);
    expect(a.output + b.output).not.toContain(PASSWORD);
  },
);

test.concurrent(
  'without Redis a process counts limits by itself, and still saves its rooms as it stops',
  async ({ expect, onTestFinished }) => {
    const { add, redis } = await startCluster(onTestFinished);
    const a = await add({ env: { KUMI_ROOMS_PER_HOUR: '1' } });
    await redis.kill();
    const [ann] = await gather(a.url, 1);
    await expect(gather(a.url, 1)).rejects.toThrow('too-many-rooms');
    expect(await a.kill('SIGTERM')).toBe(0);
    expect(await ann.closed).toBe(CLOSE_CODES.restarting);
    await redis.start();
    await a.start();
    expect((await allBack([ann]))[0].room.you).toBe(1);
  },
);

test.concurrent.for([
  ['PostgreSQL', 'postgres', 'DATABASE_URL'],
  ['Redis', 'redis', 'REDIS_URL'],
] as const)(
  'when the connections to %s go silent, as in a failover, new ones take their place',
  async ([name, service, variable], { expect, onTestFinished }) => {
    const cluster = await startCluster(onTestFinished);
    const url = new URL(cluster[service].url);
    const proxy = await startLag(Number(url.port), () => 0);
    onTestFinished(() => proxy.close());
    url.port = new URL(proxy.url).port;
    const options = { env: { [variable]: url.href } };
    const [a, b] = await Promise.all([cluster.add(options), cluster.add(options)]);
    const hosts = await Promise.all(Array.from({ length: 10 }, () => gather(a.url, 1)));

    proxy.silence();
    const start = performance.now();
    const back = await allBack(hosts.flat(), b.url);
    console.log(`${name} went silent: back in ${Math.round(performance.now() - start)} ms`);
    expect(back.map(({ room }) => room.you)).toEqual(Array(10).fill(1));
    expect([await health(a), await health(b)]).toEqual([200, 200]);
  },
);
