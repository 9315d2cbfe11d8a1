import { expect, test, vi } from 'vitest';
import { DURATIONS } from '../../src/match/timing.js';
import { Store } from '../../src/server/store/store.js';
import { ReportCopy } from '../../src/web/reports/copy.js';
import { ask, join, post, WRONG } from '../support/client.js';
import { build, crowd, hostParty, reportOf } from '../support/crowd.js';
import { stage } from '../support/stage.js';

const { url, pass } = await stage();

async function setUp() {
  const host = await hostParty(url, { names: 'typed' });
  const key = { code: host.room.code, secret: host.secret };
  const players = await crowd(url, key.code, 3);
  await host.ask({ type: 'start' });
  const playCard = async (builders) => {
    if ((await host.sync()).view.phase === 'verdict') await pass(DURATIONS.verdict, [host]);
    await host.ask({ type: 'turn', round: host.view.round });
    await pass(DURATIONS.countdown, [host, ...players]);
    await players[2].call(WRONG);
    await build(builders);
    await pass(25_000, [host]);
    await host.ask({ type: 'skip', round: host.view.round });
    await pass(1_000, [host]);
  };
  return { host, key, players, playCard };
}

test('a page’s copy, made of updates, is the whole report, and a CSV reads no replay', async () => {
  const { host, key, players, playCard } = await setUp();
  const copy = new ReportCopy({
    fetch: (held) => ask(url, 'api/report', { ...key, format: 'update', held }),
    load: async () => undefined,
    keep: async () => 'kept',
  });
  const expectInStep = async () => expect((await copy.sync()).report).toEqual(await reportOf(host));
  await playCard(players.slice(0, 2));
  await expectInStep();
  players.push(...(await crowd(url, key.code, 1)));
  await playCard([players[0], players[3]]);
  await host.ask({ type: 'rename', seat: 2, name: 'Bo' });
  await expectInStep();
  expect(
    (await reportOf(host)).players.map(({ attempts }) => attempts.map(({ trace }) => trace.length)),
  ).toEqual([
    [6, 6],
    [6, 0],
    [1, 1],
    [0, 6],
  ]);

  const marks = async () => (await reportOf(host)).players.map(({ removed }) => removed);
  await host.ask({ type: 'remove', seat: 1 });
  await host.ask({ type: 'remove', seat: 3, keepOut: false });
  await ask(url, 'api/leave', { ...key, secret: players[3].secret });
  await expectInStep();
  expect(await marks()).toEqual([true, undefined, undefined, undefined]);
  const desk = await join(url, { ...key, as: 'desk' });
  await host.ask({ type: 'let-back', id: desk.room.removed[0].id });
  await join(url, { ...key, secret: players[0].secret });
  await expectInStep();
  expect(await marks()).not.toContain(true);

  const traces = vi.spyOn(Store.prototype, 'traces');
  const csv = await post(url, 'api/report', key);
  expect(csv.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(await csv.text()).toMatch(/^Bo,2,[^,]+,unfinished,,0,0,\r$/m);
  expect(traces).not.toHaveBeenCalled();
  const asPlayer = { ...key, secret: players[0].secret, format: 'update' };
  expect((await post(url, 'api/report', asPlayer)).status).toBe(403);
});

test('erasing by a report’s id spares a room that has gone on to another party', async () => {
  const { host, key, players, playCard } = await setUp();
  const erase = async (report, secret = key.secret) =>
    (await (await post(url, 'api/erase', { ...key, secret, report })).json()).reason;
  await playCard(players.slice(0, 2));
  const { id } = await reportOf(host);
  await host.ask({ type: 'to-lobby' });
  expect([await erase(id, players[0].secret), await erase(id)]).toEqual([
    'not-host',
    'newer-party',
  ]);
  await host.ask({ type: 'start' });
  await playCard(players.slice(0, 2));
  expect(await erase(id)).toBe('newer-party');
  expect(await erase((await reportOf(host)).id)).toBeUndefined();
  expect(await erase(id)).toBe('no-such-room');
});
