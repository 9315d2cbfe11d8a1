import { execFileSync, spawn } from 'node:child_process';
import {
  closeSync,
  constants,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { describe, test } from 'vitest';
import { connect } from '../../src/server/store/libsql.js';
import { databaseIn } from '../../src/server/store/sqlite.js';
import { ask, gather, join, post } from '../support/client.js';
import { kumi } from '../support/kumi.js';
import { freePort } from '../support/nginx.js';
import { addRooms } from '../support/sqlite.js';
import { health, KUMI, metric, startServer, TestServer, until } from '../support/server.js';

const env = { KUMI_METRICS_TOKEN: 'token' };
const dropped = (server) => metric(server, 'dropped_log_lines_total');
const create = ({ url }, name = null) => ask<{ code: string }>(url, 'api/create', { name });

/** No file of the process can then grow past this size, as on a full disk. It needs no root. */
const limitFiles = ({ pid }, bytes) =>
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

describe.runIf(process.platform === 'linux').concurrent('a server', () => {
  test('whose output goes to a full disk serves on, and counts', async (context) => {
    const { expect, onTestFinished } = context;
    const server = new TestServer({});
    const [full, port] = [openSync('/dev/full', 'w'), await freePort()];
    const flags = ['--host', '127.0.0.1', '--port', String(port), '--data', server.data];
    const child = spawn(process.execPath, [KUMI, 'serve', ...flags], {
      env: { ...process.env, ...env },
      stdio: ['ignore', full, full],
    });
    closeSync(full);
    onTestFinished(() => (child.kill('SIGKILL'), server.stop()));
    server.url = `http://127.0.0.1:${port}/`;
    await until(() => child.exitCode !== null || health(server).catch(() => false));
    for (let i = 0; i < 3; i++) expect(await gather(server.url, 2)).toHaveLength(2);
    await until(async () => (await dropped(server)) >= 3);
  });

  test('whose log is not read serves on, owns up later, and can be stopped', async (context) => {
    const { expect, onTestFinished } = context;
    const folder = mkdtempSync(`${tmpdir()}/kumi-log-`);
    onTestFinished(() => rmSync(folder, { recursive: true }));
    execFileSync('mkfifo', [`${folder}/log`]);
    const reader = openSync(`${folder}/log`, constants.O_RDONLY | constants.O_NONBLOCK);
    const log = openSync(`${folder}/log`, 'w');
    onTestFinished(() => closeSync(log));
    const server = await startServer({ env, log });
    onTestFinished(() => server.stop());
    // A start logs each idle room that it deletes, and these have ids of 4 kB.
    const flood = async (lines) => {
      await server.kill();
      addRooms(server.data, lines, 'hex(randomblob(2000))', 1e9);
      await server.start();
    };
    await flood(1500);
    expect(await dropped(server)).toBeGreaterThan(0);
    expect(await gather(server.url, 2)).toHaveLength(2);

    let text = '';
    const pipe = new Socket({ fd: reader, writable: false });
    pipe.setEncoding('utf8').on('data', (more) => (text += more));
    await until(() => text.includes('were dropped') && text.endsWith('\n'));
    const lines = text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.find((line) => line.dropped).dropped).toBe(await dropped(server));
    expect(text.length).toBeLessThan(4.1 * 2 ** 20);

    pipe.pause();
    onTestFinished(() => void pipe.destroy());
    await flood(200);
    expect(await server.kill('SIGTERM')).toBe(0);
  });

  test('on a full disk is unhealthy, logs briefly, and recovers', async (context) => {
    const { expect, onTestFinished } = context;
    const server = await startServer({ env });
    onTestFinished(() => server.stop());
    const { code } = await create(server);
    await server.restart();
    limitFiles(server, 0);
    expect(await health(server)).toBe(503);
    const from = server.output.length;
    for (let i = 0; i < 50; i++) {
      expect((await post(server.url, 'api/join', { code })).status).toBe(503);
    }
    expect((server.output.length - from) / 50).toBeLessThan(500);
    limitFiles(server, 'unlimited');
    expect(await health(server)).toBe(200);
    expect((await join(server.url, { code })).room.you).toBe(2);
  });

  test('that stalls for longer than a socket may be silent drops nobody', async (context) => {
    const server = await startServer({ env });
    context.onTestFinished(() => server.stop());
    const [host] = await gather(server.url, 2);
    process.kill(server.pid, 'SIGSTOP');
    await new Promise((wake) => setTimeout(wake, 10_000));
    process.kill(server.pid, 'SIGCONT');
    await host.ask({ type: 'start' });
    context.expect(host.view.phase).toBe('turning');
  });

  test('with a damaged page starts, names the file, and sweeps the rest', async (context) => {
    const { expect, onTestFinished } = context;
    const server = await startServer({ env });
    onTestFinished(() => server.stop());
    const rooms = [];
    for (let i = 0; i < 60; i++) rooms.push(await create(server, `Name${i}x`));
    await server.kill('SIGTERM');
    const file = databaseIn(server.data);
    // Only two: emptying the pages beside a damaged one would make SQLite merge them with it.
    const idle = `'${rooms[0].code}', '${rooms[25].code}'`;
    const age = `UPDATE rooms SET active_uptime = -1e9 WHERE code IN (${idle})`;
    const database = connect(file, []);
    database.exec(age);
    database.close();
    const bytes = readFileSync(file);
    const page = bytes.indexOf('Name25x') & ~4095;
    writeFileSync(file, bytes.fill(0xff, page, page + 4096));

    await server.start();
    await until(() => server.output.includes(`${file} is damaged`));
    const statusOf = async (i) =>
      (await post(server.url, 'api/join', { code: rooms[i].code })).status;
    expect([await statusOf(0), await statusOf(25), await statusOf(59)]).toEqual([404, 503, 200]);
    expect(await gather(server.url, 2)).toHaveLength(2);
    const backup = kumi(['backup', `${server.data}/copy`, '--data', server.data]);
    expect(backup).toMatchObject({ status: 2, stderr: expect.stringContaining('is damaged') });

    await server.kill('SIGTERM');
    writeFileSync(file, 'not a database, but long enough to have the header of one'.repeat(9));
    await expect(server.start()).rejects.toThrow(`${file} is damaged`);
  });
});
