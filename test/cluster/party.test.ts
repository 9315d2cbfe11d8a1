import { expect, onTestFinished, test } from 'vitest';
import { build, crowd, hostParty, nextCard, reportOf } from '../support/crowd.js';
import { allBack, metric, startCluster } from './cluster.js';

test('a party moves to another process with its points and replays, less the round in play', async () => {
  const { add } = await startCluster(onTestFinished);
  const [a, b] = await Promise.all([add(), add()]);
  const first = await hostParty(a.url, { cards: 3, timeLimit: null });
  const { code } = first.room;
  const before = [...(await crowd(a.url, code, 6)), ...(await crowd(b.url, code, 6))];
  await first.ask({ type: 'start' });
  await nextCard(first, before);
  await build(before);
  await nextCard(first, before);
  const points = before.map(({ view }) => view.own.points);
  expect(Math.min(...points)).toBeGreaterThan(100);
  await build(before.slice(0, 5));

  await a.kill('SIGKILL');
  const [host, ...players] = await allBack([first, ...before], b.url);
  expect(await metric(b, 'rooms')).toBe(1);
  expect(players.map(({ view }) => view.own.points)).toEqual(points);
  expect(host.view.result.reason).toBe('restart');
  await nextCard(host, players);
  await build(players);
  await host.until(({ party }) => party.played === 2);

  const report = await reportOf(host);
  expect(report.players.map(({ attempts }) => attempts[0].points)).toEqual(points);
  const replays = report.players.flatMap(({ attempts }) =>
    attempts.map(({ trace }) => trace.length),
  );
  expect(replays).toEqual(Array(24).fill(6));
});
