import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { KUMI } from '../../test/support/server.js';

/** Microseconds of user and system time, on all threads, and bytes. */
export type Usage = Readonly<Record<'cpu' | 'rss' | 'peakRss' | 'heap' | 'code', number>>;

/** A measured server, in a process of its own. */
export interface Subject {
  readonly url: string;
  /** `collect` runs the garbage collector first, and counts the `code` in the heap. */
  usage(request?: 'read' | 'collect'): Promise<Usage>;
  stop(): Promise<void>;
}

/** Every client comes from one address. All other settings are the defaults. */
const ONE_ADDRESS = {
  KUMI_ROOMS_PER_HOUR: '1000000',
  KUMI_REQUESTS_PER_MINUTE: '1000000',
  KUMI_CLASSES_PER_DAY: '1000000',
};

export function newDataFolder(): string {
  const data = mkdtempSync(join(tmpdir(), 'kumi-bench-'));
  process.once('exit', () => rmSync(data, { recursive: true, force: true }));
  return data;
}

/** `kumi serve` as built, on SQLite. `profile` is a folder for a CPU profile. */
export function startKumi(
  maxRooms: number,
  profile?: string,
  data = newDataFolder(),
): Promise<Subject> {
  return start(
    KUMI,
    ['serve', '--host', '127.0.0.1', '--port', '0', '--data', data],
    { ...ONE_ADDRESS, KUMI_MAX_ROOMS: String(maxRooms), KUMI_LOG_LEVEL: 'warn' },
    profile === undefined ? [] : ['--cpu-prof', `--cpu-prof-dir=${profile}`],
  );
}

export function startRelay(): Promise<Subject> {
  return start(fileURLToPath(new URL('relay.js', import.meta.url)));
}

async function start(
  file: string,
  args: string[] = [],
  env: NodeJS.ProcessEnv = {},
  flags: string[] = [],
): Promise<Subject> {
  const child = fork(file, args, {
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href, ...flags],
    // Not our own environment, which may name somebody's real database.
    env,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const died = (): never => {
    throw new Error(`${file} stopped while it was being measured`);
  };
  child.once('exit', died);
  const url = await new Promise<string>((resolve) => {
    child.stdout?.on('data', (text: Buffer) => {
      const found = /\w+:\/\/127\.0\.0\.1:\d+\/|http:\/\/localhost:\d+\//.exec(String(text));
      if (found) resolve(found[0]);
    });
  });
  return {
    url,
    async usage(request = 'read') {
      child.send(request);
      return ((await once(child, 'message')) as [Usage])[0];
    },
    async stop() {
      child.off('exit', died).disconnect();
      await once(child, 'exit');
    },
  };
}
