// Makes a checkout ready to run: installs when the lock file or Node has changed, and builds when
// the sources have. It needs only Node, and logs to standard error so that `npm pack --json` and
// pipes stay clean. Its syntax is that of Node 12, so that an old Node gets as far as being told.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = [
  'src',
  'scripts',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.types.json',
  'vite.config.ts',
  'vite.node.config.ts',
];
const BUILD_STAMP = 'dist/.sources';
const INSTALL_STAMP = 'node_modules/.installed-for';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
/** npm chooses native packages by these, and leaves out in silence those that do not fit. */
const runtime = `${major}.${minor} ${process.platform} ${process.arch}`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string[]} args */
function runNode(...args) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2], env });
  if (status !== 0) fail(`Set-up failed at: node ${args.join(' ')}`);
}

function install() {
  console.error('Installing dependencies…');
  // npm hands its own flags down to scripts: `--global` or `--dry-run` must not reach this install.
  const own = '--global=false --dry-run=false --no-audit --no-fund --loglevel=error';
  const command = `npm ci --include=dev --ignore-scripts --prefer-offline ${own}`;
  // On Windows npm is a batch file, which only a shell can run.
  const { status } = spawnSync(command, { stdio: ['ignore', 2, 2], shell: true });
  if (status !== 0) fail(`Set-up failed at: ${command}`);
}

/** @param {string} file */
function stampIn(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : null;
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/** npm lists what it installed, so a plain `npm install` by the user counts too. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/** It does not after an `npm install` under a Node that was too old for its native part. */
function builderLoads() {
  return spawnSync(process.execPath, ['--input-type=module', '-e', 'import "vite"']).status === 0;
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

function hashOfSources() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  fail(
    `This is Node ${process.versions.node}, and the build needs 20.19 or a later 20, or else ` +
      '22.12 or later. Install a newer Node from https://nodejs.org/ and run this again.',
  );
}

const installedFor = stampIn(INSTALL_STAMP);
if (!isInstalled() || (installedFor === null ? !builderLoads() : installedFor !== runtime)) {
  install();
}
if (stampIn(INSTALL_STAMP) !== runtime) writeFileSync(INSTALL_STAMP, runtime);

const hash = hashOfSources();
if (stampIn(BUILD_STAMP) !== hash) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  for (const config of ['vite.config.ts', 'vite.node.config.ts']) {
    runNode('node_modules/vite/bin/vite.js', 'build', '-c', config, '--logLevel', 'warn');
  }
  runNode('node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json');
  writeFileSync(BUILD_STAMP, hash);
}
