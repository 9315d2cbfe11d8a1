// Finds a Chromium for the browser tests. Run as a script, it installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const SHELL = 'chromium-headless-shell';

/** Chromium then makes no requests of its own. */
export const QUIET_FLAGS = ['--disable-quic', '--disable-sync', '--disable-background-networking'];

/**
 * The one named in `CHROMIUM_PATH`, or else one on `PATH`, or else Playwright's own.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findChromium(names = NAMES) {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * The same engine without the browser's own window, which is costly to open for every test.
 * Where there is none, the whole browser does as well.
 * @returns {string | undefined}
 */
export function findShell() {
  return findChromium([SHELL, ...NAMES]);
}

/** @returns {boolean} */
function isRootOnDebian() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID="?debian"?$/m.test(release);
}

function install() {
  const playwright = fileURLToPath(import.meta.resolve('@playwright/test/cli'));
  const debian = isRootOnDebian();
  console.error(`No Chromium was found. Installing ${debian ? "Debian's" : "Playwright's"}…`);
  const commands = debian
    ? [
        ['apt-get', 'update', '-qq'],
        ['apt-get', 'install', '-y', '-qq', 'chromium'],
        ['apt-get', 'install', '-y', '-qq', SHELL],
      ]
    : [[process.execPath, playwright, 'install', '--no-shell', 'chromium']];
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const [command = '', ...args] of commands)
    spawnSync(command, args, { stdio: ['ignore', 2, 2], env });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!findChromium()) install();
  const path = findChromium();
  if (!path || !existsSync(path)) {
    console.error(`There is no Chromium${path ? ` at ${path}` : ''}. Name one in CHROMIUM_PATH.`);
    process.exit(1);
  }
}
