import { execFile, execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './nginx.js';

export const PASSWORD = 'open-sesame';

const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => +b - +a) : [];

/** The folder of PostgreSQL's server programs, which Debian keeps off the PATH. */
export const POSTGRES = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...versions.map((version) => join(DEBIAN, version, 'bin')),
].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));

const runs = (name: string): boolean => spawnSync(name, ['--version']).status === 0;
export const REDIS = ['redis-server'].find(runs);
export const PGBOUNCER = ['pgbouncer', '/usr/sbin/pgbouncer'].find(runs);

interface Program {
  readonly command: string;
  readonly args: readonly string[];
  readonly ready: RegExp;
  /** Ends it at once, with its children. */
  readonly crash: NodeJS.Signals;
  readonly options: { cwd: string; uid?: number; gid?: number; env?: NodeJS.ProcessEnv };
}

/** A server program on a free loopback port, with a folder of its own. */
export class Service {
  readonly url: string;
  readonly #program: Program;
  #child: ChildProcess | undefined;
  #frozen: number[] = [];

  constructor(url: string, program: Program) {
    this.url = url;
    this.#program = program;
  }

  get pid(): number {
    if (this.#child?.pid === undefined) throw new Error('it has not been started');
    return this.#child.pid;
  }

  async start(): Promise<this> {
    const { command, args, ready, crash, options } = this.#program;
    const env = { ...process.env, LC_ALL: 'C', ...options.env };
    const child = (this.#child = spawn(command, args, { ...options, env }));
    const orphan = (): void => {
      this.thaw();
      child.kill(crash);
    };
    process.once('exit', orphan);
    child.once('exit', () => process.off('exit', orphan));
    let output = '';
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          if (ready.test((output += String(text)))) resolve(null);
        });
      }
      child.once('close', () => reject(new Error(`${command} stopped:\n${output}`)));
    });
    return this;
  }

  /** It keeps its connections and answers nothing, as behind a broken network. */
  freeze(children: readonly number[] = []): void {
    this.#frozen = [this.pid, ...children].filter((pid) => signal(pid, 'SIGSTOP'));
  }

  thaw(): void {
    for (const pid of this.#frozen.splice(0)) signal(pid, 'SIGCONT');
  }

  async kill(): Promise<void> {
    this.thaw();
    if (this.#child?.kill(this.#program.crash)) await once(this.#child, 'close');
  }

  /** Ends it for good, and deletes its data. */
  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.#program.options.cwd, { recursive: true, force: true });
  }
}

/** Gives `false` if the process has ended. */
function signal(pid: number, name: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** It saves nothing, so it comes back empty from a restart. */
export async function startRedis(): Promise<Service> {
  if (!REDIS) throw new Error('redis-server is not installed');
  const port = String(await freePort());
  return new Service(`redis://:${PASSWORD}@127.0.0.1:${port}`, {
    command: REDIS,
    args: ['--bind', '127.0.0.1', '--port', port, '--save', '', '--requirepass', PASSWORD],
    ready: /Ready to accept connections/,
    crash: 'SIGKILL',
    options: { cwd: mkdtempSync(join(tmpdir(), 'kumi-redis-')) },
  }).start();
}

/** A folder with one file, and a user to own them: PostgreSQL and PgBouncer refuse to be root. */
function homeWith(file: string, text: string): Program['options'] {
  const cwd = mkdtempSync(join(tmpdir(), 'kumi-postgres-'));
  writeFileSync(join(cwd, file), text);
  if (process.getuid?.() !== 0) return { cwd };
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  const [uid, gid] = [idOf('-u'), idOf('-g')];
  for (const path of [cwd, join(cwd, file)]) chownSync(path, uid, gid);
  return { cwd, uid, gid };
}

export async function startPostgres({ fsync = false } = {}): Promise<Service> {
  if (!POSTGRES) throw new Error('postgresql is not installed');
  const options = homeWith('password', PASSWORD);
  const init = '-D data -U kumi -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync';
  await promisify(execFile)(join(POSTGRES, 'initdb'), init.split(' '), options);
  const port = String(await freePort());
  return new Service(`postgres://kumi:${PASSWORD}@127.0.0.1:${port}/postgres`, {
    command: join(POSTGRES, 'postgres'),
    args: ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', '', '-c', `fsync=${fsync}`],
    ready: /ready to accept connections/,
    crash: 'SIGQUIT',
    options,
  }).start();
}

/** Each transaction gets whichever connection to PostgreSQL has rested longest. */
export async function startPgBouncer(postgres: Service): Promise<Service> {
  if (!PGBOUNCER) throw new Error('pgbouncer is not installed');
  const port = await freePort();
  const settings = `[databases]
postgres = host=127.0.0.1 port=${new URL(postgres.url).port} user=kumi password=${PASSWORD}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
`;
  return new Service(`postgres://kumi@127.0.0.1:${port}/postgres`, {
    command: PGBOUNCER,
    args: ['pgbouncer.ini'],
    ready: /process up/,
    crash: 'SIGKILL',
    options: homeWith('pgbouncer.ini', settings),
  }).start();
}

/** Runs one statement on a connection of its own. */
export async function query(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}
