import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

// scripts/setup.js in a checkout of empty files, with a stand-in for npm and a Node that gives
// another version.

const VITE = 'node_modules/vite/index.js';
let checkout: string;

function write(path, text = '') {
  mkdirSync(dirname(join(checkout, path)), { recursive: true });
  writeFileSync(join(checkout, path), text, { mode: 0o755 });
}

beforeEach(() => {
  checkout = mkdtempSync(join(tmpdir(), 'kumi-setup-'));
  cpSync('scripts/setup.js', join(checkout, 'scripts/setup.js'));
  const sources = /SOURCES = \[([^\]]*)/.exec(readFileSync('scripts/setup.js', 'utf8'))[1];
  for (const [, name] of sources.matchAll(/'(.*)'/g))
    write(name.includes('.') ? name : `${name}/a`);
  write('package.json', '{ "type": "module" }');
  for (const lock of ['package-lock.json', 'node_modules/.package-lock.json']) {
    write(lock, '{ "packages": { "node_modules/vite": { "version": "1.0.0" } } }');
  }
  write(VITE);
  write('node_modules/vite/bin/vite.js', 'require("fs").mkdirSync("dist", { recursive: true })');
  write('node_modules/typescript/bin/tsc');
  write('bin/npm', `#!/bin/sh\necho "ran npm $1"\n: > ${VITE}\n`);
});
afterEach(() => rmSync(checkout, { recursive: true }));

function setUp(version) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${pretend}`, join(checkout, 'scripts/setup.js')];
  const env = { ...process.env, PATH: join(checkout, 'bin') + delimiter + process.env.PATH };
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  return { status, stderr };
}

test.each(['18.20.0', '20.18.3', '21.7.0', '22.11.0'])('Node %s is refused first', (version) => {
  rmSync(join(checkout, 'node_modules'), { recursive: true });
  const { status, stderr } = setUp(version);
  expect(stderr).toMatch(new RegExp(`^This is Node ${version}, .*22\\.12 or later.*\n$`));
  expect(status).toBe(1);
});

test("the user's own install is kept until Node changes", () => {
  expect(setUp('20.19.0')).toEqual({ status: 0, stderr: 'Building…\n' });
  expect(setUp('20.19.1')).toEqual({ status: 0, stderr: '' });
  expect(setUp('24.0.0')).toEqual({ status: 0, stderr: 'Installing dependencies…\nran npm ci\n' });
  expect(setUp('24.0.0')).toEqual({ status: 0, stderr: '' });
});

test('an install that an older Node left without its native part is made again', () => {
  write(VITE, 'throw new Error("Cannot find native binding")');
  expect(setUp('22.12.0')).toEqual({
    status: 0,
    stderr: 'Installing dependencies…\nran npm ci\nBuilding…\n',
  });
});
