import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const KUMI = fileURLToPath(new URL('../../dist/node/kumi.js', import.meta.url));

export interface ServerOptions {
  /** More flags for `kumi serve`. They beat the defaults: loopback, a free port. */
  readonly args?: readonly string[];
  /** Settings, as in docs/hosting.md. */
  readonly env?: Readonly<Record<string, string>>;
  /** An open file for its standard error, which is then left out of `output`. */
  readonly log?: number;
}

/** The built server as a child process, with a data folder of its own. */
export class TestServer {
  readonly data = mkdtempSync(join(tmpdir(), 'kumi-'));
  /** Like `http://127.0.0.1:41234/`. It stays the same through restarts. */
  url = '';
  port = 0;
  /** Everything that it has printed and logged. */
  output = '';
  #options: ServerOptions;
  #child: ChildProcess | undefined;

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** Starts it, again on the same port and data if it has run before. */
  async start(): Promise<void> {
    const { args = [], env, log } = this.#options;
    const flags = ['--host', '127.0.0.1', '--port', String(this.port), '--data', this.data];
    const child = spawn(process.execPath, [KUMI, 'serve', ...flags, ...args], {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', log ?? 'pipe'],
    });
    this.#child = child;
    const orphan = (): void => void child.kill('SIGKILL');
    process.once('exit', orphan);
    child.once('exit', () => process.off('exit', orphan));
    const from = this.output.length;
    this.url = await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.setEncoding('utf8').on('data', (text: string) => (this.output += text));
      }
      child.stdout?.on('data', () => {
        const url = /On this computer: (\S+)\n/.exec(this.output.slice(from))?.[1];
        if (url) resolve(url);
      });
      child.once('close', () => reject(new Error(`the server stopped:\n${this.output}`)));
    });
    this.port = Number(new URL(this.url).port);
  }

  /** Gives the exit status, or `null` if the signal ended it. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const child = this.#child;
    if (child?.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child?.exitCode ?? null;
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.kill(signal);
    await this.start();
  }

  /** Ends it for good, and deletes its data. */
  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}

export async function metric({ url }: TestServer, name: string): Promise<number> {
  const response = await fetch(`${url}metrics`, { headers: { authorization: 'Bearer token' } });
  return Number(new RegExp(`^kumi_${name} (\\d+)$`, 'm').exec(await response.text())?.[1]);
}

export async function health({ url }: TestServer): Promise<number> {
  return (await fetch(`${url}healthz`)).status;
}

/** Only the test's own time limit ends the wait. */
export async function until(holds: () => unknown): Promise<void> {
  while (!(await holds())) await sleep(100);
}

export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const server = new TestServer(options);
  await server.start();
  return server;
}
