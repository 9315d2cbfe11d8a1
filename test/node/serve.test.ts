import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { messagesOf } from '../support/catalogue.js';
import { KUMI, startServer, type TestServer } from '../support/server.js';

const WINDOWS_ON_ARM = `--import ${new URL('windows-on-arm.js', import.meta.url).href}`;

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ env: { PORT: '1', HOST: 'beaten' } });
});
afterAll(() => server.stop());

const get = (path, headers = {}) => fetch(new URL(path, server.url), { headers });

test('flags beat PORT and HOST, and /healthz answers at the printed address', async () => {
  expect(server.port).toBeGreaterThan(1);
  expect((await get('healthz')).status).toBe(200);
});

test('an idle connection is kept for longer than a proxy keeps it', async () => {
  expect((await get('healthz')).headers.get('keep-alive')).toBe('timeout=125');
});

test.each(['br', 'gzip'])('the page comes in %s, and is checked on each visit', async (coding) => {
  const response = await get('', { 'accept-encoding': coding });
  expect(response.headers.get('content-encoding')).toBe(coding);
  expect(response.headers.get('cache-control')).toBe('no-cache');
  expect(await response.text()).toContain('<title>');
  const etag = response.headers.get('etag');
  expect((await get('', { 'accept-encoding': coding, 'if-none-match': etag })).status).toBe(304);
});

test('the policy allows nothing inline and no other host', async () => {
  const policy = (await get('')).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).toContain("frame-ancestors 'none'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test('workers are under the policy too', async () => {
  const assets = readdirSync(new URL('../../dist/web/assets', import.meta.url));
  const workers = assets.filter((name) => /worker.*\.js$/.test(name));
  expect(workers).not.toEqual([]);
  for (const path of ['worker.js', ...workers.map((name) => `assets/${name}`)]) {
    expect((await get(path)).headers.get('content-security-policy')).toContain(
      "default-src 'none'",
    );
  }
});

test('a link that misses the page is led to it, and has a picture for chat apps', async () => {
  for (const [path, accept] of [
    ['room/BCDFGHJK', '*/*'],
    ['a/b/c/', 'text/html'],
  ]) {
    const response = await get(path, { accept });
    expect(response.url).toBe(`${server.url}?at=${encodeURIComponent(`/${path}`)}`);
    const [, picture] = /property="og:image" content="(.+?)"/.exec(await response.text());
    expect(picture).toBe(`${server.url}preview.jpg`);
    expect((await get(picture)).headers.get('content-type')).toBe('image/jpeg');
  }
});

test.each([
  ['ar-EG,ar;q=0.9,en;q=0.8', 'ar', 'rtl'],
  ['zh-TW,zh;q=0.9,uk;q=0.8', 'uk', 'ltr'],
  ['zh-CN', 'zh-Hans', 'ltr'],
  ['*', 'en', 'ltr'],
])('with no script, a browser that asks for %s reads %s alone', async (asked, language, dir) => {
  const html = await (await get('', { 'accept-language': asked })).text();
  expect(html).toContain(`<html lang="${language}" dir="${dir}">`);
  const shown = [...html.matchAll(/<p data-message[^>]*>([^<]*)/g)].map(([, text]) => text);
  expect(shown.sort()).toEqual(messagesOf(language, /index\.html/).sort());
  expect(html.match(/locales\/[\w-]+/g)).toEqual([`locales/${language}`]);
});

test('odd requests do no harm', async () => {
  for (const path of ['assets/gone.js', '..%2fnode%2fkumi.js', '%00', '%E0%A4%A']) {
    expect((await get(path)).status).toBe(404);
  }
  expect((await get('', { range: 'bytes=9-2' })).status).toBe(200);
});

test.each([
  [() => ['--port', String(server.port)], /port is in use/],
  [() => ['--port', 'many'], /whole number/],
  [() => ['--port', '70000'], /whole number/],
  [() => ['--colour'], /unknown option/],
  [() => ['--public-url', 'example.org'], /address like/],
  [() => ['--port', '0'], /another server is using that folder/],
  [() => ['--port', '0', '--data', KUMI], /cannot keep rooms in/],
  [() => ['--port', '0'], /win32 on arm64: install Node's x64/, { NODE_OPTIONS: WINDOWS_ON_ARM }],
  [() => [], /KUMI_MAX_ROOMS must be a whole number/, { KUMI_MAX_ROOMS: 'lots' }],
])('what cannot be served gets one line and status 2 (%#)', (flags, cause, env = {}) => {
  const args = [KUMI, 'serve', '--host', '127.0.0.1', '--data', server.data, ...flags()];
  const { status, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  expect(stderr).toMatch(/^kumi: .*\n$/);
  expect(stderr).toMatch(cause);
  expect(status).toBe(2);
});
