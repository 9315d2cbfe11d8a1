import { readdirSync } from 'node:fs';
import { test } from 'vitest';
import { builtInDeck } from '../../src/cards/built-in.js';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { formatPattern } from '../../src/rules/pattern.js';
import { gather, join, post, syncAll } from '../support/client.js';
import { query } from '../support/services.js';
import { comeBack, metric, nextCard, scores, startCluster, until, win } from './cluster.js';

const reason = async (response) => (await (await response).json()).reason;

test.concurrent(
  'a room made through one process is joined, watched and given a deck through another',
  async ({ expect, onTestFinished }) => {
    const { add, postgres } = await startCluster(onTestFinished);
    const [a, b] = await Promise.all([add(), add()]);
    const [ann] = await gather(a.url, 1);
    const { code, watch } = ann.room;
    const bo = await join(b.url, { code, name: '花子' });
    const screen = await join(b.url, { watch });
    await ann.ask({ type: 'settings', cardsToWin: 1 });
    await ann.ask({ type: 'start' });
    await nextCard([ann, bo]);
    await win(bo, [ann, bo, screen]);
    expect(scores(screen)).toEqual([0, 1]);
    expect(ann.room.players.map(({ name }) => name)).toEqual([null, '花子']);
    expect([await metric(a, 'rooms'), await metric(b, 'rooms')]).toEqual([1, 0]);
    expect(await metric(b, 'relays_total')).toBe(2);
    expect(readdirSync(a.data)).toEqual([]);

    await ann.ask({ type: 'to-lobby' });
    const cards = (await builtInDeck('classic')).map(({ pattern }) => ({
      pattern: formatPattern(pattern),
    }));
    const bring = ({ secret }, cards) =>
      post(b.url, 'api/deck', { code, secret, title: 'Ours', set: 'classic', cards });
    expect(await reason(bring(bo, cards))).toBe('not-host');
    await ann.ask({ type: 'settings', cardsToWin: 2 });
    const tooFew = await (await bring(ann, cards.slice(0, 1))).json();
    expect(tooFew).toMatchObject({ reason: 'too-few-cards', needed: 3 });
    expect((await bring(ann, cards.slice(0, 9))).status).toBe(200);
    expect((await bo.sync()).room.deck).toEqual({ title: 'Ours', size: 9 });

    await screen.drop();
    await ann.until(({ room }) => room.watchers === 0);
    // As another process's sweep of idle rooms does.
    await query(postgres.url, 'DELETE FROM rooms');
    expect([await ann.closed, await bo.closed]).toEqual([CLOSE_CODES.deleted, CLOSE_CODES.deleted]);
  },
);

test.concurrent.for(['SIGTERM', 'SIGKILL'] as const)(
  'one code never names two live rooms, when four players return at once after %s',
  async (signal, { expect, onTestFinished }) => {
    const { add } = await startCluster(onTestFinished);
    const [first, ...others] = await Promise.all([add(), add(), add()]);
    const rooms = await Promise.all(Array.from({ length: 8 }, () => gather(first.url, 4)));
    await first.kill(signal);
    const returned = await Promise.all(
      rooms.map((four) => Promise.all(four.map((one, i) => comeBack(one, others[i % 2].url)))),
    );
    for (const four of returned) {
      await syncAll(four);
      expect(new Set(four.map(({ socket }) => socket.roomId)).size).toBe(1);
      expect(four.map(({ room }) => room.you)).toEqual([1, 2, 3, 4]);
      expect(four[0].room.players.filter(({ connected }) => connected)).toHaveLength(4);
    }
    expect((await metric(others[0], 'rooms')) + (await metric(others[1], 'rooms'))).toBe(8);
    expect(others.map(({ output }) => output).join()).not.toMatch(/"level":[456]0/);
  },
);

test.concurrent(
  'the limits on guessing codes and creating rooms hold across processes',
  async ({ expect, onTestFinished }) => {
    const { add } = await startCluster(onTestFinished);
    const env = { KUMI_ROOMS_PER_HOUR: '3', KUMI_GUESSES_PER_HOUR: '5' };
    const servers = await Promise.all([add({ env }), add({ env })]);
    const [ann] = await gather(servers[0].url, 1);
    const twelve = async (path, body) => {
      const tries = Array.from({ length: 12 }, (_, i) => post(servers[i % 2].url, path, body));
      return Promise.all(tries.map(reason));
    };
    const count = (reasons, which) => reasons.filter((one) => one === which).length;

    const made = await twelve('api/create', {});
    expect([count(made, undefined), count(made, 'too-many-rooms')]).toEqual([2, 10]);
    const guessed = await twelve('api/join', { code: 'BBBBBBBB' });
    expect([count(guessed, 'no-such-room'), count(guessed, 'too-many-guesses')]).toEqual([5, 7]);
    await servers[1].restart('SIGTERM');
    expect(await reason(post(servers[1].url, 'api/create', {}))).toBe('too-many-rooms');
    expect((await ann.rejoin(servers[1].url)).room.you).toBe(1);
  },
);

test.concurrent(
  'a room whose process is too full to load it goes to another',
  async ({ expect, onTestFinished }) => {
    const { add, postgres } = await startCluster(onTestFinished);
    const [a, b] = await Promise.all([add({ env: { KUMI_MAX_ROOMS: '1' } }), add()]);
    const [ann] = await gather(a.url, 1);
    // A save that fails unloads the room, which saves waiting a minute for it to leave memory.
    await query(postgres.url, 'UPDATE rooms SET epoch = epoch + 1');
    ann.send({ type: 'name', name: 'Ann' });
    await until(async () => (await metric(a, 'rooms')) === 0);
    await gather(a.url, 1);
    await expect(ann.rejoin(a.url)).rejects.toThrow('server-full');
    expect((await ann.rejoin(b.url)).room.you).toBe(1);
    expect(await metric(b, 'rooms')).toBe(1);
  },
);
