import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

// scripts/setup.js in an almost empty checkout, with stand-ins for npm, Vite and tsc.

const SETUP = resolve('scripts/setup.js');
const BUILT = { status: 0, stderr: 'Installing and building…\nnpm install\nvite\nvite\ntsc\n' };
const UP_TO_DATE = { status: 0, stderr: '' };
let checkout: string;

function write(path, text = '') {
  mkdirSync(dirname(join(checkout, path)), { recursive: true });
  writeFileSync(join(checkout, path), text, { mode: 0o755 });
}

beforeEach(() => {
  checkout = mkdtempSync(join(tmpdir(), 'kumi-setup-'));
  write('bin/npm', '#!/bin/sh\necho npm $1\nmkdir -p node_modules/vite\n');
  write('bin/vite', '#!/bin/sh\necho vite\nmkdir -p dist\n');
  write('bin/tsc', '#!/bin/sh\necho tsc\n');
});
afterEach(() => rmSync(checkout, { recursive: true }));

function setUp(version = '20.19.0') {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${pretend}`, SETUP];
  const env = { ...process.env, PATH: join(checkout, 'bin') + delimiter + process.env.PATH };
  const options = { cwd: checkout, env, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, args, options);
  return { status, stderr };
}

test.each(['18.20.0', '20.18.3', '21.7.0', '22.11.0'])('Node %s is refused first', (version) => {
  const { status, stderr } = setUp(version);
  expect(stderr).toMatch(new RegExp(`^This is Node ${version}, .*22\\.12 or later.*\n$`));
  expect(status).toBe(1);
});

test('it builds again only when an input of the build has changed', () => {
  expect(setUp()).toEqual(BUILT);
  write('src/a.test.ts');
  write('docs/a.md');
  expect(setUp('22.12.0')).toEqual(UP_TO_DATE);
  for (const input of ['src/a.ts', 'locales/fr/a.po', 'lingui.config.ts', 'package-lock.json']) {
    write(input, 'changed');
    expect(setUp(), input).toEqual(BUILT);
  }
});

test('it installs again when the packages are gone', () => {
  setUp();
  rmSync(join(checkout, 'node_modules'), { recursive: true });
  expect(setUp()).toEqual(BUILT);
});

test('a build that failed is reported, and tried again', () => {
  write('bin/tsc', '#!/bin/sh\nexit 2\n');
  expect(setUp()).toEqual({ status: 1, stderr: expect.stringContaining('failed at: tsc') });
  write('bin/tsc', '#!/bin/sh\necho tsc\n');
  expect(setUp()).toEqual(BUILT);
});

test("Docker is given every one of the build's inputs", () => {
  const list = /SOURCES = \[([^\]]*)/.exec(readFileSync(SETUP, 'utf8'))[1];
  const inputs = Array.from(list.matchAll(/'(.*)'/g), ([, name]) => `!${name}`);
  expect(inputs).toContain('!src');
  expect(readFileSync('.dockerignore', 'utf8').split('\n')).toEqual(expect.arrayContaining(inputs));
});
