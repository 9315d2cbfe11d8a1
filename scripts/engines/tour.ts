// Plays the tutorial and a match in Firefox or WebKit, and opens every screen, at phone and desktop
// size. It leaves screenshots to look at. See docs/browsers.md.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseLayout } from '../../src/rules/layout.js';
import { freePort, until } from './engine.js';
import { firefox } from './firefox.js';
import { find, Player } from './player.js';
import { webkit } from './webkit.js';

const ENTER = '\uE007';
const SIZES = { phone: [390, 700], desktop: [1280, 760] } as const;

const [name, folder = `test-results/${name ?? ''}`] = process.argv.slice(2);
if (name !== 'firefox' && name !== 'webkit') throw new Error('Say which: firefox or webkit');
mkdirSync(folder, { recursive: true });

const [port, data] = [await freePort(), mkdtempSync(join(tmpdir(), 'kumi-'))];
const url = `http://127.0.0.1:${port}/`;
const engine = await { firefox, webkit }[name]();
const flags = ['--host', '127.0.0.1', '--port', String(port), '--data', data];
const server = spawn(process.execPath, ['dist/node/kumi.js', 'serve', ...flags], {
  stdio: 'ignore',
});
const [finger, mouse] = [new Player(engine, engine.finger), new Player(engine, 'mouse')];
let size: keyof typeof SIZES = 'phone';

async function resize(to: typeof size): Promise<void> {
  size = to;
  await engine.resize(SIZES[to][0], SIZES[to][1]);
}

async function shoot(what: string, settle = 400): Promise<void> {
  await sleep(settle);
  // WebKit's screenshot is of the last frame that was painted.
  for (let i = 0; i < 3; i++)
    await engine.evaluate('new Promise((done) => requestAnimationFrame(done))');
  writeFileSync(join(folder, `${size}-${what}.png`), await engine.screenshot(), 'base64');
  const errors = await engine.evaluate<string[]>('window.errors ?? []');
  if (errors.length > 0) throw new Error(`${what}: ${errors.join('\n')}`);
  console.log(size, what, await engine.evaluate('`${innerWidth} × ${innerHeight}`'));
}

/** Loads a screen afresh, and gathers what goes wrong in it from then on. */
async function open(route: string): Promise<void> {
  await engine.open(`${url}?${Date.now()}#/${route}`);
  await engine.evaluate(`['error', 'unhandledrejection', 'securitypolicyviolation'].forEach((type) =>
    addEventListener(type, (e) => (window.errors ??= []).push(e.message ?? e.blockedURI ?? String(e.reason))))`);
  await mouse.see('main');
}

async function tutorial(): Promise<void> {
  await open('tutorial');
  await shoot('tutorial-drag', 1500);
  await finger.build(parseLayout('M:c2-d2'));
  await finger.tap('[data-cell=c2]');
  await finger.build(parseLayout('C:c3-d3 C:b4-c4 M:c4-d4 Y:d2-e2 Y:c3-d3'));
  await shoot('tutorial-limit');
  await mouse.type(`6${ENTER}k`);
  await mouse.see('.lesson-end');
  await shoot('tutorial-end', 2000);
}

/** A wrong call, then three right ones: by finger on a phone, and the last by mouse on a desktop. */
async function match(): Promise<void> {
  await open('play');
  await mouse.see('.action.turn');
  await shoot('match-0-turning');
  for (const round of [1, 2, 3, 4]) {
    if (round === 4) await resize('desktop');
    const player = round === 4 ? mouse : finger;
    await mouse.see('.action.turn, [data-phase=countdown], [data-phase=racing]');
    if (await engine.evaluate(`Boolean(${find('.action.turn')})`)) await player.tap('.action.turn');
    if (round === 1) await shoot('match-1-countdown');
    await mouse.see('[data-phase=racing] [data-card]');
    const wrong = parseLayout('M:a1-b1 C:a1-b1 Y:d1-e1 M:a3-a4 C:c3-d3 Y:e4-e5');
    await player.build(round === 1 ? wrong : await player.solveCard());
    await shoot(`match-${round}-racing`, 0);
    await player.tap(round === 3 ? '[data-card]' : '.action.call:enabled');
    if (round === 1) await shoot('match-1-set-aside', 0);
    await mouse.see('.result');
    await shoot(`match-${round}-verdict`, 2000);
  }
  await mouse.see('[data-phase=over]');
  await shoot('match-5-over', 1500);
  await resize('phone');
  await shoot('match-5-over');
  await finger.tap('.result .round');
  await mouse.see('dialog[open]');
  await shoot('match-6-menu');
}

try {
  console.log(engine.version);
  await until('the server', async () => (await fetch(`${url}healthz`)).ok);
  await resize('phone');
  await tutorial();
  await match();
  const routes = readdirSync('src/web/routes').map((file) => file.replace('.tsx', ''));
  for (const route of ['', ...routes.filter((route) => route !== 'play')]) {
    await open(route);
    if (route === 'room') await mouse.see('.room-invite');
    for (const to of ['phone', 'desktop'] as const) {
      await resize(to);
      await shoot(`screen-${route || 'home'}`);
    }
  }
  await until('the worker', () => engine.evaluate('Boolean(navigator.serviceWorker.controller)'));
  server.kill('SIGKILL');
  await open('rules');
  await mouse.see('.rulebook');
  await shoot('offline');
} catch (error) {
  writeFileSync(join(folder, 'failure.png'), await engine.screenshot(), 'base64');
  throw error;
} finally {
  server.kill('SIGKILL');
  await engine.close();
  rmSync(data, { recursive: true, force: true });
}
