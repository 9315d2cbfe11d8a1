import { readdirSync, readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { ask, gather, join, post } from '../support/client.js';
import { crowd, hostParty } from '../support/crowd.js';
import { openStage } from '../support/open-stage.js';
import { startServer } from '../support/server.js';

async function serve(env) {
  const stage = await openStage({ KUMI_LOG_LEVEL: 'silent', ...env });
  onTestFinished(stage.close);
  return stage;
}

const reason = async (response) => (await (await response).json()).reason;

test('each limit explains itself, and spares those who are playing', async () => {
  const { url } = await serve({
    KUMI_MAX_ROOMS: '1',
    KUMI_MAX_WATCHERS: '1',
    KUMI_ROOMS_PER_HOUR: '2',
    KUMI_GUESSES_PER_HOUR: '3',
    KUMI_MESSAGES_PER_SECOND: '30',
  });
  const [ann, bo] = await gather(url, 2);
  const { code, watch } = ann.room;
  expect(await reason(post(url, 'api/create', {}))).toBe('server-full');
  const limited = await post(url, 'api/create', {}, { 'x-forwarded-for': '203.0.113.9' });
  expect(Number(limited.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await reason(limited)).toBe('too-many-rooms');

  await join(url, { watch });
  expect(await reason(post(url, 'api/join', { watch }))).toBe('too-many-watchers');

  const guesses = Array.from({ length: 6 }, () =>
    reason(post(url, 'api/join', { code: 'BBBBBBBB' })),
  );
  expect((await Promise.all(guesses)).filter((why) => why === 'no-such-room')).toHaveLength(3);
  expect(await reason(post(url, 'api/join', { code }))).toBe('too-many-guesses');

  for (let i = 0; i < 5_000; i++) bo.send({ type: 'move', round: 1, layout: '' });
  expect(await bo.closed).toBe(CLOSE_CODES.flooding);
  expect((await bo.rejoin()).room.you).toBe(2);
  expect(await ann.ask({ type: 'start' })).toBeNull();
  expect((await fetch(`${url}metrics`)).status).toBe(404);
});

test('behind a declared proxy, only the address that the proxy added is believed', async () => {
  const { url } = await serve({ KUMI_PROXIES: '1', KUMI_REQUESTS_PER_MINUTE: '1' });
  const from = async (chain) =>
    (await fetch(`${url}api/info`, { headers: { 'x-forwarded-for': chain } })).status;
  expect(await from('203.0.113.1')).toBe(200);
  expect(await from('203.0.113.2')).toBe(200);
  expect(await from('203.0.113.3, 203.0.113.1')).toBe(429);
});

test('metrics need their token, and no secret is in them, the logs or the store', async () => {
  const server = await startServer({
    env: { KUMI_METRICS_TOKEN: 'sesame', KUMI_LOG_LEVEL: 'debug' },
  });
  onTestFinished(() => server.stop());
  const [ann] = await gather(server.url, 1);
  await ann.ask({ type: 'name', name: 'Zoë' });
  const headers = { 'content-type': 'application/json' };
  await fetch(`${server.url}api/join`, { method: 'POST', headers, body: `{"${ann.secret}` });
  const scrape = (authorization) => fetch(`${server.url}metrics`, { headers: { authorization } });
  expect((await scrape('Bearer wrong')).status).toBe(401);
  const metrics = await (await scrape('Bearer sesame')).text();
  expect(metrics).toMatch(/^kumi_rooms 1$/m);
  expect(metrics).toMatch(/^kumi_sockets 1$/m);
  await server.kill('SIGTERM');
  expect(JSON.parse(/^\{.*/m.exec(server.output)[0])).toMatchObject({ msg: 'room created' });
  for (const secret of [ann.secret, ann.room.code, ann.room.watch, 'Zoë', 'sesame']) {
    expect(server.output + metrics).not.toContain(secret);
  }
  const files = readdirSync(server.data).map((name) => readFileSync(`${server.data}/${name}`));
  expect(files.join()).toContain(ann.room.code);
  expect(files.join()).not.toContain(ann.secret);
});

test('a room lives from its last play, however often a forgotten phone comes back', async () => {
  const { url, pass } = await serve({ KUMI_IDLE_HOURS: '1' });
  const host = await hostParty(url);
  let [phone] = await crowd(url, host.room.code, 2);
  await pass(50 * 60_000);
  expect(await host.ask({ type: 'start' })).toBeNull();
  await host.drop();
  for (let i = 0; i < 6; i++) {
    await phone.drop();
    await pass(10 * 60_000);
    phone = await phone.rejoin();
    // As the page does on each new socket.
    await phone.ask({ type: 'records' });
  }
  await pass(6 * 60_000);
  await expect(phone.rejoin()).rejects.toThrow('no-such-room');
  expect(await phone.closed).toBe(CLOSE_CODES.deleted);
});

test('an empty room gives way when the server is full, and comes back whole', async () => {
  const { url } = await serve({ KUMI_MAX_ROOMS: '2' });
  const [ann] = await gather(url, 1);
  await ann.ask({ type: 'name', name: 'Ann' });
  await ann.drop();
  const [bo] = await gather(url, 1);
  for (let i = 0; i < 3; i++) {
    const { code } = await ask(url, 'api/create', {});
    await ask(url, 'api/join', { code });
  }
  expect((await ann.rejoin()).room.players).toMatchObject([{ name: 'Ann' }]);
  expect((await bo.sync()).isOpen).toBe(true);
  expect(await reason(post(url, 'api/create', {}))).toBe('server-full');
});

test('a party counts toward capacity by its size', async () => {
  const { url } = await serve({ KUMI_MAX_ROOMS: '3' });
  await gather(url, 1);
  const { code } = (await hostParty(url)).room;
  const [ann] = await crowd(url, code, 8);
  expect(await reason(post(url, 'api/join', { code }))).toBe('server-full');
  expect(await reason(post(url, 'api/create', {}))).toBe('server-full');
  expect((await ann.rejoin()).room.you).toBe(1);
});

test('tries that meet a failing store count toward no limit', async () => {
  const { url, data } = await serve({ KUMI_GUESSES_PER_HOUR: '2', KUMI_ROOMS_PER_HOUR: '2' });
  const [ann] = await gather(url, 1);
  const { code } = ann.room;
  const database = new Sqlite(`${data}/rooms.sqlite`);
  database.exec('ALTER TABLE rooms RENAME TO away');
  for (const path of ['api/join', 'api/create']) {
    for (let i = 0; i < 4; i++) expect(await reason(post(url, path, { code }))).toBe('unavailable');
  }
  database.exec('ALTER TABLE away RENAME TO rooms');
  database.close();
  expect((await join(url, { code })).room.you).toBe(2);
  expect((await post(url, 'api/create', {})).status).toBe(200);
});
