import { expect, onTestFinished, test } from 'vitest';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { hostClassParty, seatPupils } from '../support/class-party.js';
import { askClass, makeClass } from '../support/class.js';
import { build, crowd, nextCard, reportOf } from '../support/crowd.js';
import { allBack, metric, startCluster } from './cluster.js';

test('a class’s party moves to another process with its points, replays and results, less the round in play', async () => {
  const { add } = await startCluster(onTestFinished);
  const [a, b] = await Promise.all([add(), add()]);
  const made = await makeClass(a.url, 6);
  const first = await hostClassParty(made);
  const { proof } = made;
  const { code } = first.room;
  const before = [...(await seatPupils(first, made.pupils)), ...(await crowd(b.url, code, 6))];
  expect(await askClass(b.url, 'party', { proof })).toEqual({ code, secret: first.secret });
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
  const { pupils } = await askClass(b.url, 'open', { proof });
  expect(pupils.map(({ tried, built }) => [tried, built])).toEqual(Array(6).fill([2, 2]));

  await askClass(b.url, 'erase', { proof });
  expect(await host.closed).toBe(CLOSE_CODES.deleted);
});
