import Sqlite from 'libsql';
import { test } from 'vitest';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { gather, join, post, syncAll, turnOver, WRONG } from '../support/client.js';
import { build, crowd, hostParty, nextCard as nextPartyCard, reportOf } from '../support/crowd.js';
import { startLag } from '../support/lag.js';
import { startServer } from '../support/server.js';

// These are on real time, so they run side by side.

async function serve(onTestFinished, env = {}) {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  return server;
}

async function nextCard(clients) {
  await turnOver(clients);
  await Promise.all(clients.map((client) => client.phase('racing')));
}

test.concurrent(
  'a party is played through a kill to its report, which only its host can get',
  async ({ expect, onTestFinished }) => {
    const server = await serve(onTestFinished);
    const { url } = server;
    let host = await hostParty(url, { cards: 3, names: 'typed', timeLimit: null });
    const { code, watch } = host.room;
    let [ann, bo] = await crowd(url, code, 2);
    const [cy] = await crowd(url, code, 1);
    await ann.ask({ type: 'name', name: '=1+1' });
    expect(await ann.ask({ type: 'start' })).toBe('not-host');
    await host.ask({ type: 'start' });
    await nextPartyCard(host, [ann, bo, cy]);
    await bo.call(WRONG);
    expect(bo.view.own).toMatchObject({ standing: 'racing', wrongCall: { layout: WRONG } });
    for (const player of [bo, cy]) await player.ask({ type: 'give-up', round: 1 });
    await build([ann]);
    await host.until(({ party }) => party.played === 1);
    expect(host.state.party).toMatchObject({ played: 1, solution: expect.stringContaining(':') });

    await nextPartyCard(host, [ann, bo, cy]);
    await build([bo]);
    await server.restart();
    host = await host.rejoin();
    await host.until(({ party }) => party.vacant);
    [ann, bo] = await Promise.all([ann.rejoin(), bo.rejoin()]);
    expect([ann.view.own.points, bo.view.own.points]).toEqual([200, 0]);

    await nextPartyCard(host, [ann, bo]);
    const [late] = await crowd(url, code, 1);
    await ann.ask({ type: 'give-up', round: 3 });
    await ann.ask({ type: 'leave' }).catch(() => ann.closed);
    await bo.ask({ type: 'give-up', round: 3 });
    await build([late]);
    await host.until(({ party }) => party.played === 2);
    await host.ask({ type: 'finish' });
    expect(host.view.phase).toBe('over');
    await server.restart();

    const csv = await post(url, 'api/report', { code, secret: host.secret });
    expect(csv.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    const rows = (await csv.text())
      .trim()
      .split('\r\n')
      .map((row) => row.split(','));
    expect(
      rows.map(([name, card, , result, , wrong, points]) =>
        [name, card, result, wrong, points].join(' '),
      ),
    ).toEqual([
      'player card result wrong_calls points',
      `"'=1+1" 1 correct 0 200`,
      `"'=1+1" 2 gave-up 0 0`,
      'Mint Frog 1 gave-up 1 0',
      'Mint Frog 2 gave-up 0 0',
      'Lilac Owl 1 gave-up 0 0',
      'Lilac Owl 2 absent 0 0',
      'Sand Octopus 1 absent 0 0',
      'Sand Octopus 2 correct 0 200',
    ]);
    expect((await reportOf(host)).players[0].attempts[0].trace).toHaveLength(6);
    for (const secret of [bo.secret, watch, 'wrong', undefined]) {
      expect((await post(url, 'api/report', { code, secret })).status).toBe(403);
    }
  },
);

test.concurrent.for(['SIGKILL', 'SIGTERM'] as const)(
  'after %s every room comes back with its seats and scores, and the broken round is void',
  async (signal, { expect, onTestFinished }) => {
    const server = await serve(onTestFinished);
    const [waiting] = await gather(server.url, 1);
    const [resumed] = await gather(server.url, 2);
    const [ann, bo] = await gather(server.url, 2);
    await bo.ask({ type: 'name', name: '花子' });
    await ann.ask({ type: 'start' });
    await nextCard([ann, bo]);
    await bo.call();
    await nextCard([ann, bo]);
    const { card } = ann.view;
    for (const type of ['start', 'pause', 'resume']) await resumed.ask({ type });

    expect(await server.kill(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
    expect(await ann.closed).toBe(signal === 'SIGTERM' ? CLOSE_CODES.restarting : 1006);
    await server.start();
    const back = await Promise.all([ann.rejoin(), bo.rejoin()]);
    await syncAll(back);
    for (const [i, { room, view }] of back.entries()) {
      expect(room).toMatchObject({
        you: i + 1,
        host: 1,
        unsavedRound: null,
        players: ann.room.players,
      });
      expect(view.seats.map(({ cards }) => cards)).toEqual([0, 1]);
      expect(view.result).toMatchObject({ round: 2, card, winner: null, reason: 'restart' });
    }
    expect((await waiting.rejoin()).room).toEqual(waiting.room);
    expect((await resumed.rejoin()).view.paused).toBe(false);
    expect((await join(server.url, { watch: ann.room.watch })).view.seats).toHaveLength(2);
    await turnOver(back);
    expect(back[0].view.round).toBe(3);
  },
);

test.concurrent(
  'a card and a match that were announced survive a kill in that instant',
  async ({ expect, onTestFinished }) => {
    const server = await serve(onTestFinished);
    const [ann, bo] = await gather(server.url, 2);
    await ann.ask({ type: 'settings', cardsToWin: 1 });
    await ann.ask({ type: 'start' });
    await nextCard([ann, bo]);
    await bo.call();
    await bo.until(({ view }) => view.result);
    await server.restart();
    const back = await bo.rejoin();
    await back.phase('over');
    expect(back.view.champion).toBe(2);
    expect(back.room.players.map(({ wins }) => wins)).toEqual([0, 1]);
  },
);

test.concurrent(
  'while the store is locked players are told, and afterwards they play on',
  async ({ expect, onTestFinished }) => {
    const server = await serve(onTestFinished);
    const [ann, bo] = await gather(server.url, 2);
    await ann.ask({ type: 'start' });
    await nextCard([ann, bo]);
    const lock = new Sqlite(`${server.data}/rooms.sqlite`);
    lock.exec('BEGIN IMMEDIATE');
    bo.send({ type: 'call', round: 1, layout: bo.solution });
    expect(await ann.closed).toBe(CLOSE_CODES['store-failed']);
    expect(ann.view.result).toBeNull();
    await expect(ann.rejoin()).rejects.toThrow('unavailable');
    await expect(gather(server.url, 1)).rejects.toThrow('unavailable');
    lock.exec('ROLLBACK');
    lock.close();
    const back = [await ann.rejoin(), await bo.rejoin()];
    expect(back[1].view.result).toMatchObject({ round: 1, reason: 'restart' });
    expect(back[1].room.unsavedRound).toBe(1);
    await turnOver(back);
    await server.restart();
    expect((await ann.rejoin()).view.result).toMatchObject({ round: 2 });
  },
);

test.concurrent(
  'J12: through a delaying proxy, the later call with the lower time wins',
  async ({ expect, onTestFinished }) => {
    // The widest allowance, so that a busy machine cannot use it up.
    const server = await serve(onTestFinished, { KUMI_ALLOWANCE_MS: '2000' });
    const lag = await startLag(server.port, () => 150);
    onTestFinished(() => lag.close());
    const [near] = await gather(server.url, 1);
    const far = await join(lag.url, { code: near.room.code });
    await near.ask({ type: 'start' });
    await nextCard([near, far]);
    const [layout, now] = [near.solution, performance.now()];
    await near.call(layout, now - near.shownAt);
    await far.call(layout, now - far.shownAt);
    await near.until(({ view }) => view.result);
    const { winner, calls } = near.view.result;
    expect(calls.map(({ seat }) => seat)).toEqual([1, 2]);
    expect(winner).toBe(2);
  },
);
