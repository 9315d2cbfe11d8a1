import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { test } from 'vitest';
import { gather } from '../support/client.js';
import { hasNginx, startSite } from '../support/nginx.js';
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

test.concurrent('the example bot wins a match', async ({ expect, onTestFinished }) => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  expect(await playBot(server.url, server.url)).toBe('Seat 2 wins.\n');
});

test
  .skipIf(!hasNginx)
  .concurrent(
    'trial 16: behind nginx, with TLS and a sub-path, the page, invite and socket work',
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
