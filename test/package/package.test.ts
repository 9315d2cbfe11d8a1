import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { gather, turnOver } from '../support/client.js';

// The package as a user gets it: installed into an empty folder, from the `npm pack` tarball or,
// with PACKAGE_FROM=git, from this repository's last commit.

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const FISH = '.GY./MVGY/..VM';
const LAYOUT = 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'kumi-package-')));
const installed = join(home, 'node_modules/color-stack-match');
const bin = join(home, 'node_modules/.bin/kumi');
/** Without the test runner's own settings, through which Node could find the checkout's modules. */
const env = { ...process.env, NODE_PATH: undefined, NODE_ENV: undefined };

async function run(command, args, cwd = home) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw Object.assign(error, { message: error.message + error.stdout });
  });
  return stdout;
}

const kumi = (...args) => run(bin, args);
const write = (name, text) => writeFileSync(join(home, name), text);

async function source() {
  if (process.env.PACKAGE_FROM === 'git') return `git+${pathToFileURL(CHECKOUT)}`;
  const packed = await run('npm', ['pack', '--json', '--pack-destination', home], CHECKOUT);
  return join(home, JSON.parse(packed)[0].filename);
}

beforeAll(async () => {
  write('package.json', '{ "private": true, "type": "module" }');
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', await source()]);
});

afterAll(() => rmSync(home, { recursive: true, force: true }));

test('kumi serve serves every file of the page, and a round is won in a room', async () => {
  const server = spawn(bin, ['serve', '--host', '127.0.0.1', '--port', '0'], { cwd: home, env });
  const closed = once(server, 'close');
  onTestFinished(async () => void (server.kill('SIGKILL') && (await closed)));
  let output = '';
  const url = await new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => (output += text));
    server.stdout.on('data', (text) => {
      const address = /On this computer: (\S+)\n/.exec((output += text))?.[1];
      if (address) resolve(address);
    });
    void closed.then(() => reject(new Error(`the server stopped:\n${output}`)));
  });

  expect((await fetch(`${url}healthz`)).status).toBe(200);
  expect(await (await fetch(url)).text()).toContain('Color Stack Match!');
  const files = readdirSync(join(CHECKOUT, 'dist/web'), { recursive: true }).filter((name) =>
    /\.(?!br$|gz$)\w+$/.test(name),
  );
  expect(files.length).toBeGreaterThan(20);
  for (const name of files) {
    const response = await fetch(url + name.replaceAll(sep, '/'));
    expect([name, response.status]).toEqual([name, 200]);
    await response.arrayBuffer();
  }

  const players = await gather(url, 2);
  const [host, guest] = players;
  await host.ask({ type: 'start' });
  await turnOver(players);
  await guest.phase('racing');
  await guest.call();
  await host.until(({ view }) => view.result);
  expect(host.view.result.calls).toMatchObject([{ seat: 2, verdict: 'correct' }]);
});

test('the changelog and the manual come with it', () => {
  for (const name of ['CHANGELOG.md', 'README.md', 'docs/hosting.md']) {
    const read = (folder) => readFileSync(join(folder, name), 'utf8');
    expect(read(installed)).toBe(read(CHECKOUT));
  }
});

test('the commands judge, solve, generate and check', async () => {
  const json = async (...args) => JSON.parse(await kumi(...args, '--json'));
  const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
  expect(await kumi('--version')).toBe(`${version}\n`);
  expect(await json('check', FISH, LAYOUT)).toEqual({ verdict: 'correct', cells: [] });
  expect((await json('solve', FISH)).solutions).toHaveLength(1);
  await expect(kumi('solve', 'CCVGC')).rejects.toMatchObject({ code: 1 });
  expect((await json('deck', 'show', '--set', 'two-tone')).cards).toHaveLength(50);
  write('fresh.txt', await kumi('deck', 'generate', '--count', '3', '--seed', 'package'));
  expect((await json('deck', 'show', 'fresh.txt')).cards).toHaveLength(3);
});

test('kumi print finds its fonts, the Japanese one too', async () => {
  write('names.txt', `name: さかな\n${FISH}\n`);
  await kumi('print', 'names.txt', '--out', 'names.pdf');
  const pdf = readFileSync(join(home, 'names.pdf'), 'latin1');
  expect(pdf).toMatch(/^%PDF-/);
  expect(pdf).toMatch(/\/BaseFont \S*Nunito/);
  expect(pdf).toMatch(/\/BaseFont \S*Mplus/i);
});

test('the library type-checks, and runs', async () => {
  write(
    'use.ts',
    `import * as kumi from 'color-stack-match';
    const pattern: kumi.Pattern = kumi.parsePattern('${FISH}');
    const layouts: kumi.Layout[] = [kumi.parseLayout('${LAYOUT}'), ...kumi.solve(pattern)];
    const verdicts: kumi.Verdict[] = layouts.map((layout) => kumi.judge(pattern, layout).verdict);
    // @ts-expect-error With types that had fallen back to any, this would pass.
    export const misuse = () => kumi.solve(pattern, 'no-such-set');
    console.log(kumi.formatPattern(pattern), ...verdicts);`,
  );
  const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
  await run('node', [tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts']);
  expect(await run('node', ['use.js'])).toBe(`${FISH} correct correct\n`);
});

test('importing the library loads no server code, no dependency and nothing of Node', async () => {
  write(
    'hooks.js',
    `import { writeSync } from 'node:fs';
    export const load = (url, context, next) => (writeSync(1, url + '\\n'), next(url, context));`,
  );
  write(
    'load.js',
    `import { register } from 'node:module';
    register('./hooks.js', import.meta.url);
    await import('color-stack-match');`,
  );
  const loaded = (await run('node', ['load.js'])).trim().split('\n');
  const own = `${pathToFileURL(installed)}/dist/node/`;
  expect(loaded).toContain(`${own}index.js`);
  expect(loaded.filter((url) => !url.startsWith(own))).toEqual([]);
  const withServerCode = readdirSync(new URL(own))
    .map((name) => own + name)
    .filter((url) => /healthz|colyseus/.test(readFileSync(new URL(url), 'utf8')));
  expect(withServerCode).not.toEqual([]);
  expect(loaded.filter((url) => withServerCode.includes(url))).toEqual([]);
});
