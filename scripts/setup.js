// Makes a checkout ready to run: when the sources or the lock file have changed, it installs and
// builds. It logs to standard error, so that `npm pack --json` and pipes stay clean. Its syntax is
// that of Node 12, so that an old Node gets as far as being told.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'src',
  'locales',
  'scripts',
  'package.json',
  'package-lock.json',
  'lingui.config.ts',
  'tsconfig.json',
  'tsconfig.types.json',
  'vite.config.ts',
  'vite.node.config.ts',
];
/** Holds the hash of the sources that were built. */
const STAMP = 'dist/.sources';

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!existsSync(path) || path.endsWith('.test.ts')) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string} command */
function run(command) {
  const env = { ...process.env, NODE_ENV: 'production' };
  // On Windows npm is a batch file, which only a shell can run.
  if (spawnSync(command, { stdio: ['ignore', 2, 2], shell: true, env }).status === 0) return;
  console.error(`Set-up failed at: ${command}`);
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `This is Node ${process.versions.node}, and the build needs 20.19 or a later 20, or else ` +
      '22.12 or later. Install a newer Node from https://nodejs.org/ and run this again.',
  );
  process.exit(1);
}

const hash = createHash('sha256');
for (const file of SOURCES.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
const sources = hash.digest('hex');
const isBuilt = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources;

if (!isBuilt || !existsSync('node_modules/vite')) {
  console.error('Installing and building…');
  // This needs no network if nothing is missing. npm hands its own flags down to scripts, so
  // `--global` and `--dry-run` have to be undone.
  run(
    'npm install --no-save --include=dev --ignore-scripts --prefer-offline ' +
      '--global=false --dry-run=false --no-audit --no-fund --loglevel=error',
  );
  rmSync('dist', { recursive: true, force: true });
  run('vite build --logLevel warn');
  run('vite build --logLevel warn -c vite.node.config.ts');
  run('tsc -p tsconfig.types.json');
  writeFileSync(STAMP, sources);
}
