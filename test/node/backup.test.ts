import { execFile, spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { Command } from 'commander';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { registerBackup } from '../../src/cli/backup.js';
import { databaseIn } from '../../src/server/store/sqlite.js';
import { exported } from '../support/class-teacher.js';
import { askClass, fillClass } from '../support/class.js';
import { gather, syncAll, turnOver } from '../support/client.js';
import { kumi } from '../support/kumi.js';
import { KUMI, startServer, TestServer } from '../support/server.js';
import { addRooms } from '../support/sqlite.js';

let folder: string;
let server: TestServer;
beforeEach(async () => {
  folder = mkdtempSync(`${tmpdir()}/kumi-l'été ?#-`);
  server = await startServer({ env: { KUMI_MESSAGES_PER_SECOND: '100000' } });
});
afterEach(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const backUp = (file, ...flags) => kumi(['backup', file, '--data', server.data, ...flags]);

/** A new server with nothing but this file. */
async function restore(file) {
  const restored = new TestServer({});
  onTestFinished(() => restored.stop());
  cpSync(file, databaseIn(restored.data));
  await restored.start();
  return restored.url;
}

test('a backup of 30 MB, taken while rooms save without pause, restores all that was announced', async () => {
  await server.kill('SIGTERM');
  addRooms(server.data, 3000, 'i', 0, 10_000);
  await server.start();
  const players = await gather(server.url, 2);
  await players[0].ask({ type: 'start' });
  await turnOver(players);
  await players[1].phase('racing');
  await players[1].call();
  await players[0].until(({ view }) => view.result);

  const writers = (await Promise.all([1, 2, 3, 4].map(() => gather(server.url, 1)))).flat();
  let isDone = false;
  const rename = async (writer, count) => {
    expect(await writer.ask({ type: 'name', name: String(count) })).toBeNull();
  };
  await Promise.all(writers.map((writer) => rename(writer, 1)));
  const load = writers.map(async (writer) => {
    let count = 1;
    while (!isDone) await rename(writer, ++count);
    return count;
  });
  const args = [KUMI, 'backup', `${folder}/copy`, '--data', server.data];
  const { stdout } = await promisify(execFile)(process.execPath, args).finally(
    () => (isDone = true),
  );
  const counts = await Promise.all(load);
  await syncAll([...players, ...writers]);
  expect(stdout).toBe(`Backed up 3005 rooms to ${folder}/copy.\n`);
  expect(readdirSync(folder)).toEqual(['copy']);
  expect(statSync(`${folder}/copy`).mode & 0o077).toBe(0);

  const url = await restore(`${folder}/copy`);
  expect((await players[1].rejoin(url)).view.seats.map(({ cards }) => cards)).toEqual([0, 1]);
  for (const [i, writer] of writers.entries()) {
    const saved = Number((await writer.rejoin(url)).room.players[0].name);
    expect(saved).toBeGreaterThanOrEqual(1);
    expect(saved).toBeLessThanOrEqual(counts[i]);
  }
});

test('a crashed server can be backed up, and after a clean stop its one file is enough', async () => {
  const [first] = await gather(server.url, 1);
  await server.kill('SIGKILL');
  expect(backUp(`${folder}/copy`).stdout).toContain('1 room to');
  expect((await first.rejoin(await restore(`${folder}/copy`))).room.you).toBe(1);

  await server.start();
  const [second] = await gather(server.url, 1);
  await server.kill('SIGTERM');
  expect((await second.rejoin(await restore(databaseIn(server.data)))).room.you).toBe(1);
});

test('the Compose recipe leaves one copy, outside the container and the checkout', async () => {
  const [host] = await gather(server.url, 1);
  const [recipe] = /# Back up\n[^]*?(?=# Restore)/.exec(readFileSync('docs/hosting.md', 'utf8'));
  const [box, home, checkout] = ['box', 'home', 'checkout'].map((name) => `${folder}/${name}`);
  for (const one of [box, home, checkout]) mkdirSync(one);
  symlinkSync(server.data, `${box}/data`);
  symlinkSync(resolve('dist'), `${box}/dist`);
  // In place of Docker, a folder is the container, and its /tmp too.
  const docker = `docker() {
    case $2 in
      exec) (shift 3; cd ../box; "$@") ;;
      cp) cp "../box/\${3#game:}" "$4" ;;
    esac
  }`;
  const script = `${docker}\n${recipe.replaceAll('/tmp/', './')}`;
  spawnSync('sh', ['-c', script], { cwd: checkout, env: { ...process.env, HOME: home } });
  expect([readdirSync(box), readdirSync(checkout)]).toEqual([['data', 'dist'], []]);
  expect((await host.rejoin(await restore(`${home}/rooms-backup.sqlite`))).room.you).toBe(1);
});

test('a backup carries classes, with their passes and replays', async () => {
  const made = await fillClass(server.url, { pupils: 2, cards: 10 });
  expect((await backUp(`${folder}/copy`)).stdout).toContain('0 rooms and 1 class to');
  const url = await restore(`${folder}/copy`);
  expect(await exported({ ...made, url })).toEqual(await exported(made));
  expect((await askClass(url, 'inbox', made.pupils[1])).number).toBe(2);
});

test('nothing is replaced unasked, or by a failure, and each refusal names its cause', async () => {
  const old = `${folder}/old`;
  writeFileSync(old, 'precious');
  symlinkSync(databaseIn(server.data), `${folder}/link`);
  mkdirSync(`${folder}/blank`);
  writeFileSync(databaseIn(`${folder}/blank`), '');
  for (const [args, cause] of [
    [[old, '--force', '--data', folder], /there is no .*rooms.sqlite/],
    [[old, '--force', '--data', `${folder}/blank`], /not a file of this game's rooms/],
    [[`${folder}/link`, '--force'], /server's own files/],
    [[`${databaseIn(server.data)}-wal`, '--force'], /server's own files/],
    [[folder, '--force'], /name of a file/],
    [['-'], /name of a file/],
    [[`${folder}/nowhere/copy`], /no such folder/],
  ]) {
    const program = new Command();
    registerBackup(program);
    const run = program.parseAsync(['backup', '--data', server.data, ...args], { from: 'user' });
    await expect(run).rejects.toThrow(cause);
  }
  expect(backUp(old)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/exists: .*--force/),
  });
  expect(readdirSync(folder).sort()).toEqual(['blank', 'link', 'old']);
  expect(readFileSync(old, 'utf8')).toBe('precious');
  expect(backUp(old, '--force').status).toBe(0);
  expect(readFileSync(old, 'latin1')).toMatch(/^SQLite format 3/);
});
