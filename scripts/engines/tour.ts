// Plays the tutorial, a match, a room, a party and homework in Firefox or WebKit, and opens every
// screen, at phone and desktop size. It leaves screenshots to look at. See docs/contributing.md.
// Usage: npm run tour firefox|webkit [FOLDER [PART…]]
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { arabic, match, screens, tutorial } from './alone.js';
import { freePort, until } from './engine.js';
import { players } from './family.js';
import { firefox } from './firefox.js';
import { school } from './school.js';
import { guest, party, room } from './together.js';
import { Visitor } from './visitor.js';
import { webkit } from './webkit.js';

/** In the order that they are run: the last one stops the server. */
const PARTS = { tutorial, match, room, party, guest, players, school, screens, arabic, offline };

const [name, folder = `test-results/${name ?? ''}`, ...chosen] = process.argv.slice(2);
if (name !== 'firefox' && name !== 'webkit') throw new Error('Say which: firefox or webkit');
if (!chosen.every((part) => Object.hasOwn(PARTS, part)))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
mkdirSync(folder, { recursive: true });

const [port, data] = [await freePort(), mkdtempSync(join(tmpdir(), 'kumi-'))];
const url = `http://127.0.0.1:${port}/`;
const engine = await { firefox, webkit }[name]();
const flags = ['--host', '127.0.0.1', '--port', String(port), '--data', data];
const server = spawn(process.execPath, ['dist/node/kumi.js', 'serve', ...flags], {
  stdio: 'ignore',
});

async function offline(visitor: Visitor): Promise<void> {
  await visitor.open('');
  await until('the worker', () => engine.evaluate('Boolean(navigator.serviceWorker.controller)'));
  server.kill('SIGKILL');
  await visitor.open('rules', '.rulebook');
  await visitor.shoot('offline');
}

try {
  console.log(engine.version);
  await until('the server', async () => (await fetch(`${url}healthz`)).ok);
  const visitor = new Visitor(engine, url, folder);
  for (const [part, run] of Object.entries(PARTS)) {
    if (chosen.length > 0 && !chosen.includes(part)) continue;
    try {
      await visitor.resize('phone');
      await run(visitor);
      console.log(`${part}: passed`);
    } catch (error) {
      process.exitCode = 1;
      console.error(`${part}: FAILED`, error);
      await visitor.save(`failure-${part}`);
    }
  }
} finally {
  server.kill('SIGKILL');
  await engine.close();
  rmSync(data, { recursive: true, force: true });
}
