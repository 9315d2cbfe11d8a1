import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, test, vi } from 'vitest';
import { connectRedis } from '../../src/server/cluster/redis.js';
import { gather } from '../support/client.js';
import { KUMI, startServer } from '../support/server.js';
import { PASSWORD } from '../support/services.js';
import { startCluster, until, type Cluster } from './cluster.js';

let cluster: Cluster;
let stop: () => Promise<void>;
/** Takes connections, and says nothing. */
const silent = createServer((socket) => socket.resume().on('error', () => undefined));
/** Its own port refuses connections, and no other program can take that port meanwhile. */
let portHolder: Socket;
const portOf = (server) => (server.address() as AddressInfo).port;

beforeAll(async () => {
  cluster = await startCluster((given) => (stop = given));
  const redis = new Redis(cluster.redis.url);
  await redis.call('ACL', `SETUSER reader on >${PASSWORD} ~* &* +@all -@write`.split(' '));
  await redis.call('ACL', `SETUSER no-info on >${PASSWORD} ~* &* +@all -info`.split(' '));
  redis.disconnect();
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  portHolder = connect(portOf(silent), '127.0.0.1');
  await once(portHolder, 'connect');
});
afterAll(async () => {
  portHolder.destroy();
  silent.close();
  await stop();
});

const refused = (url) => url.replace(/127\.0\.0\.1:\d+/, `localhost:${portHolder.localPort}`);
const unanswered = (url) => url.replace(/1:\d+/, `1:${portOf(silent)}`);
/** pg answers this setting with a warning of several lines. */
const withTls = (url) => `${url}?sslmode=require`;
const asUser = (user) => (url) => url.replace('//', `//${user}`);
const password = (text) => (url) => url.replace(PASSWORD, text);

test.concurrent.for([
  ['REDIS_URL', 'not set', () => '', /DATABASE_URL is set, but REDIS_URL is not/],
  ['DATABASE_URL', 'not set', () => '', /REDIS_URL is set, but DATABASE_URL is not/],
  ['REDIS_URL', 'silent', unanswered, /cannot use Redis at REDIS_URL: .*timeout/],
  ['DATABASE_URL', 'silent', unanswered, /cannot use PostgreSQL at DATABASE_URL: .*timeout/],
  ['REDIS_URL', 'refused', refused, /cannot use Redis at REDIS_URL: .*ECONNREFUSED/],
  ['DATABASE_URL', 'refused', refused, /cannot use PostgreSQL at DATABASE_URL: .*ECONNREFUSED/],
  ['REDIS_URL', 'a wrong password', password('no-sesame'), /Redis at REDIS_URL: WRONGPASS/],
  ['REDIS_URL', 'no password', password(''), /Redis at REDIS_URL: NOAUTH/],
  ['REDIS_URL', 'read-only', asUser('reader'), /Redis at REDIS_URL: NOPERM/],
  ['DATABASE_URL', 'a wrong password', password('no-sesame'), /password authentication failed/],
  ['DATABASE_URL', 'no such database', (url) => `${url}2`, /"postgres2" does not exist/],
  ['DATABASE_URL', 'TLS that is not offered', withTls, /does not support SSL/],
  ['DATABASE_URL', 'another kind', (url) => `my${url}`, /DATABASE_URL must be like postgres:/],
  ['REDIS_URL', 'a bare slash', password('x@sesame/1'), /REDIS_URL must be like .*%-encoded/],
  ['KUMI_PROCESS_NAME', 'a slash', () => 'a/b', /KUMI_PROCESS_NAME must be/],
  ['PORT', 'in use', () => String(portOf(silent)), /port is in use/],
] as const)(
  '%s, %s: the start fails with one line that shows no password',
  async ([name, , change, cause], { expect }) => {
    const good = { REDIS_URL: cluster.redis.url, DATABASE_URL: cluster.postgres.url, PORT: '0' };
    const env = { ...process.env, ...good, [name]: change(good[name]) };
    const args = [KUMI, 'serve', '--host', '127.0.0.1'];
    const run = promisify(execFile)(process.execPath, args, { env, timeout: 150_000 });
    const { code, stdout, stderr } = await run.catch((error) => error);
    expect(stderr).toMatch(/^kumi: .*\n$/);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toContain('sesame');
    expect([code, stdout]).toEqual([2, '']);
  },
);

test('while Redis is silent at the start, the subscriber does not try to connect', async (context) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const connects = vi.spyOn(Redis.prototype, 'connect');
  context.onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const failure = connectRedis(unanswered(cluster.redis.url)).catch(String);
  const [socket] = await once(silent, 'connection');
  await once(socket, 'data');
  vi.advanceTimersByTime(5_000);
  context.expect(await failure).toContain('timeout');
  context.expect(connects).toHaveBeenCalledOnce();
});

test("after a start that works, a library's warning is a line of the log", async ({ expect }) => {
  const server = await cluster.add({ env: { REDIS_URL: asUser('no-info')(cluster.redis.url) } });
  await until(() => server.output.includes('INFO command fails'));
  const line = server.output.split('\n').find((line) => line.includes('INFO command fails'));
  expect(JSON.parse(line)).toMatchObject({ msg: 'a library warns' });
});

test('with neither variable set, neither library is loaded', async ({ expect, onTestFinished }) => {
  const env = { NODE_OPTIONS: `--import ${new URL('loaded.js', import.meta.url).href}` };
  const loadedBy = async (server) => {
    await gather(server.url, 2);
    await server.kill('SIGTERM');
    return /^loaded: (.*)$/m.exec(server.output)[1].split(' ');
  };
  const alone = await startServer({ env: { ...env, REDIS_URL: '', DATABASE_URL: '' } });
  onTestFinished(() => alone.stop());
  const kinds = (names) => names.filter((name) => /^(pg|ioredis|libsql)$/.test(name)).sort();
  expect(kinds(await loadedBy(alone))).toEqual(['libsql']);
  expect(kinds(await loadedBy(await cluster.add({ env })))).toEqual(['ioredis', 'pg']);
});
