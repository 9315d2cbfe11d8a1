// Makes a checkout ready to run: installs when the lock file has changed, and builds when the
// sources have. It needs only Node, and logs to standard error so that `npm pack --json` and
// pipes stay clean.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = [
  'src',
  'scripts/compress.ts',
  'scripts/pwa.ts',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.types.json',
  'vite.config.ts',
  'vite.node.config.ts',
];
const BUILD_STAMP = 'dist/.sources';

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function run(command, args, env) {
  const { status } = spawnSync(command, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
    shell: command === 'npm' && process.platform === 'win32',
  });
  if (status === 0) return;
  console.error(`Set-up failed at: ${[command, ...args].join(' ')}`);
  process.exit(1);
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
      path === '' || installed[path]?.version === version || (optional && !installed[path]),
  );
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

if (!isInstalled()) {
  console.error('Installing dependencies…');
  // npm hands its own flags down to scripts: `--global` or `--dry-run` must not reach this install.
  const own = ['--global=false', '--dry-run=false', '--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['ci', '--include=dev', '--ignore-scripts', ...own]);
}

const hash = hashOfSources();
if (!existsSync(BUILD_STAMP) || readFileSync(BUILD_STAMP, 'utf8') !== hash) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  for (const config of ['vite.config.ts', 'vite.node.config.ts']) {
    const args = ['node_modules/vite/bin/vite.js', 'build', '-c', config, '--logLevel', 'warn'];
    run(process.execPath, args, { NODE_ENV: 'production' });
  }
  run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json']);
  writeFileSync(BUILD_STAMP, hash);
}
