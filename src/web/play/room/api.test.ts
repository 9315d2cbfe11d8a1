import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { createRoom, faultOf } from './api.js';

const GAME = readFileSync('src/web/index.html', 'utf8');

const html =
  (status: number, body = '<h1>Color Stack Match! is blocked</h1>') =>
  () =>
    new Response(body, { status, headers: { 'content-type': 'text/html' } });
const json = (status: number, body: object) => () => Response.json(body, { status });
const game = html(200, GAME);
const redirect = () => ({ status: 0, text: async () => '' });
const lost = () => Promise.reject(new TypeError('Failed to fetch'));

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['a filter’s page', html(200), html(200), 'intercepted'],
  ['a filter that lets the page through', html(200), game, 'intercepted'],
  ['a filter’s JSON', json(200, { blocked: true, reason: 'games' }), game, 'intercepted'],
  ['a filter’s refusal', html(403), html(403), 'intercepted'],
  ['a portal', html(511), html(511), 'intercepted'],
  ['a password', html(401), html(401), 'intercepted'],
  ['a sign-in on another site', lost, redirect, 'intercepted'],
  ['another program', html(404), html(200), 'intercepted'],
  ['a static host', html(405), game, 'no-server'],
  ['a static host that forbids posts', html(403), game, 'no-server'],
  ['a static host with one page for every address', game, game, 'no-server'],
  ['a proxy whose server is down', html(502), html(502), 'unreachable'],
  ['no network', lost, lost, 'unreachable'],
  ['one lost request', lost, game, 'unreachable'],
  ['the server’s own refusal', json(503, { reason: 'server-full' }), game, 'server-full'],
])('%s is told from the others', async (_, api, page, reason) => {
  vi.stubGlobal('location', { pathname: '/' });
  vi.stubGlobal('fetch', async (path) => (path === '/' ? page() : api()));
  expect(await createRoom({}).catch(faultOf)).toEqual({ reason });
});
