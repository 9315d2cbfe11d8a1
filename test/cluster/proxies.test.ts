import { execFile, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { test } from 'vitest';
import { hasCaddy, startCaddy } from '../support/caddy.js';
import { gather } from '../support/client.js';
import { startSite } from '../support/nginx.js';
import { startServer } from '../support/server.js';

/** The host starts a match against examples/bot.js, which comes in at `base`. Gives what it said. */
async function playBot(direct, base, env = {}) {
  const [host] = await gather(direct, 1);
  const args = ['examples/bot.js', `${base}#/room/${host.room.code}`, '0'];
  const bot = promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } });
  await Promise.race([bot, host.until(({ room }) => room.players.length === 2)]);
  await host.ask({ type: 'settings', cardsToWin: 1 });
  await host.ask({ type: 'start' });
  await host.ask({ type: 'turn', round: 1 });
  return (await bot).stdout;
}

test.concurrent(
  'behind nginx, with TLS and a sub-path, the page, invite and socket work',
  async ({ expect, onTestFinished }) => {
    const { url, certificate, server, stop } = await startSite();
    onTestFinished(stop);
    const options = { ca: readFileSync(certificate), headers: { origin: new URL(url).origin } };
    const get = (path) =>
      new Promise((resolve, reject) => {
        request(new URL(path, url), options, resolve).on('error', reject).end();
      });

    expect((await get('/kumi')).headers.location).toMatch(/:\d+\/kumi\/$/);
    const page = await text(await get(''));
    expect(page).toContain('<title>');
    for (const [, path] of page.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)) {
      const { statusCode, headers } = (await get(path)).resume();
      expect([path, statusCode]).toEqual([path, 200]);
      expect(headers['cache-control']).toContain(
        path.includes('assets/') ? 'immutable' : 'no-cache',
      );
    }
    const { inviteBase } = JSON.parse(await text(await get('api/info')));
    expect(inviteBase).toBe(url);
    const trust = { NODE_EXTRA_CA_CERTS: certificate };
    expect(await playBot(server.url, inviteBase, trust)).toBe('Seat 2 wins.\n');
  },
);

test
  .skipIf(!hasCaddy)
  .concurrent(
    'behind Caddy, a match is played, a restart is waited out, and an address cannot be made up',
    async ({ expect, onTestFinished }) => {
      const server = await startServer({ env: { KUMI_PROXIES: '1', KUMI_GUESSES_PER_HOUR: '2' } });
      onTestFinished(() => server.stop());
      const { caddy, authority } = await startCaddy(server.port);
      onTestFinished(() => caddy.stop());
      const send = (path, body?, more = {}) =>
        new Promise((resolve, reject) => {
          const headers = { origin: new URL(caddy.url).origin, 'content-type': 'application/json' };
          const method = body ? 'POST' : 'GET';
          const options = { ca: readFileSync(authority), method, headers: { ...headers, ...more } };
          request(caddy.url + path, options, resolve)
            .on('error', reject)
            .end(JSON.stringify(body));
        }).then(text);

      expect(await playBot(server.url, caddy.url, { NODE_EXTRA_CA_CERTS: authority })).toBe(
        'Seat 2 wins.\n',
      );
      expect(JSON.parse(await send('api/info'))).toMatchObject({ inviteBase: null });

      const reasons = [];
      for (const last of [1, 2, 3]) {
        const claim = { 'x-forwarded-for': `192.0.2.${last}` };
        reasons.push(JSON.parse(await send('api/join', { protocol: 1, code: 'x' }, claim)).reason);
      }
      expect(reasons.at(-1)).toBe('too-many-guesses');

      await server.kill('SIGTERM');
      const page = send('');
      await sleep(500);
      // On a busy machine the game could take longer to start than Caddy waits.
      const standIn = createServer((_, response) => response.end('back'));
      onTestFinished(() => void standIn.close());
      standIn.listen(server.port, '127.0.0.1');
      expect(await page).toBe('back');
    },
  );

test.skipIf(spawnSync('docker-compose', ['--version']).status !== 0)(
  'Compose accepts compose.yaml once the domain is set, only Caddy has ports, and .env cannot move the game’s',
  ({ expect, onTestFinished }) => {
    const cwd = mkdtempSync(join(tmpdir(), 'kumi-compose-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    cpSync('compose.yaml', join(cwd, 'compose.yaml'));
    const configWith = (settings) => {
      writeFileSync(join(cwd, '.env'), settings);
      const env = { ...process.env, DOMAIN: undefined };
      return spawnSync('docker-compose', ['config'], { cwd, env, encoding: 'utf8' });
    };
    expect(configWith('').stderr).toContain('put DOMAIN=');

    const { status, stdout } = configWith(
      'DOMAIN=play.example.org\nKUMI_IDLE_HOURS=48\nPORT=8080\nHOST=play.example.org\n',
    );
    expect(status).toBe(0);
    const [caddy, game] = stdout.split(/^ {2}game:$/m);
    expect(caddy).toMatch(/DOMAIN: play.example.org[^]*ports:/);
    expect(game).toMatch(/KUMI_IDLE_HOURS: .48.\s+KUMI_PROXIES: .1.[^]*\/app\/data/);
    expect(game).toMatch(/HOST: ''[^]*PORT: .3000./);
    expect(game).not.toContain('ports:');
    expect(stdout).toMatch(/default:\s+enable_ipv6: true/);
  },
);
