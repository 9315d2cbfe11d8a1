// Everyone here has one address, and the limits are the defaults. The server's clock stands still
// unless a test moves it, so nothing refills meanwhile, however slow the machine is.
import Sqlite from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Store } from '../../src/server/store/store.js';
import { gather, join, post } from '../support/client.js';
import { crowd, hostParty } from '../support/crowd.js';
import { openStage } from '../support/open-stage.js';

const WRONG = { code: 'BBBBBBBB' };
const MADE_UP = 'x'.repeat(22);

async function serve(env = {}) {
  const stage = await openStage({ KUMI_LOG_LEVEL: 'silent', KUMI_REQUESTS_PER_MINUTE: '', ...env });
  onTestFinished(stage.close);
  const answer = async (body, path = 'api/join') => (await post(stage.url, path, body)).json();
  /** Sends each body, fifty at a time, and counts the answers by their reason. */
  const tally = async (bodies, path?) => {
    const counts = {};
    for (let from = 0; from < bodies.length; from += 50) {
      const answers = await Promise.all(bodies.slice(from, from + 50).map((b) => answer(b, path)));
      for (const { reason = 'ok' } of answers) counts[reason] = (counts[reason] ?? 0) + 1;
    }
    return counts;
  };
  return { ...stage, answer, tally };
}

const times = (count, ...bodies) => Array(count).fill(bodies).flat();
const seatOf = ({ room, secret }) => ({ code: room.code, secret });

test('300 pupils get back in after an outage, a Wi-Fi drop and a prank', async () => {
  const { url, data, pass, answer, tally } = await serve();
  const hosts = await Promise.all([1, 2, 3, 4].map(() => hostParty(url)));
  const pupils = [];
  for (const { room } of hosts) pupils.push(...(await crowd(url, room.code, 75)));
  const [{ code, watch }] = hosts.map(({ room }) => room);
  await Promise.all(pupils.map((pupil) => pupil.drop()));

  // Each kind of try alone would use up the address's 1,200 requests, if it were counted.
  const database = new Sqlite(`${data}/rooms.sqlite`);
  database.exec('ALTER TABLE rooms RENAME TO away');
  expect(await tally(times(4, ...pupils.map(seatOf)))).toEqual({ unavailable: 1_200 });
  database.exec('ALTER TABLE away RENAME TO rooms');
  database.close();
  expect(await tally(times(4, ...pupils.map(seatOf)))).toEqual({ ok: 1_200 });
  expect((await join(url, { code })).room.you).toBe(76);

  // Only the four rooms and the 301 first joins have been counted.
  expect(await tally(times(900, WRONG))).toEqual({
    'no-such-room': 600,
    'too-many-guesses': 295,
    'too-fast': 5,
  });
  const back = await Promise.all(pupils.map((pupil) => pupil.rejoin()));
  expect(back.map(({ room }) => room.you)).toEqual(pupils.map(({ room }) => room.you));
  expect(await tally([...hosts.map(seatOf), { watch }])).toEqual({ ok: 5 });

  expect(await answer({ code })).toMatchObject({ reason: 'too-fast', retryAfter: 1 });
  await pass(1_000);
  expect(await answer({ code })).toMatchObject({ reason: 'too-many-guesses', retryAfter: 5 });
  await pass(5_000);
  expect(await tally(times(20, { code }))).toEqual({ ok: 20 });
  expect(await tally(times(20, WRONG))).toEqual({ 'no-such-room': 1, 'too-many-guesses': 19 });
});

test('past an address’s limit, the host’s devices and a moving seat get in, and nobody else', async () => {
  const { url, tally } = await serve({ KUMI_REQUESTS_PER_MINUTE: '3' });
  const host = await hostParty(url);
  const { code } = host.room;
  const [pupil] = await crowd(url, code, 1);
  const [other] = await gather(url, 1);
  await Promise.all([host.ask({ type: 'desk-link' }), pupil.ask({ type: 'seat-link' })]);
  expect(await tally([{ code }])).toEqual({ 'too-fast': 1 });

  const device = await join(url, { code, as: 'desk', ...host.got('desk-link')[0] });
  const phone = await join(url, { code, transfer: pupil.got('seat-link')[0].transfer });
  const own = [{ ...seatOf(device), as: 'desk' }, { ...seatOf(host), as: 'screen' }, seatOf(phone)];
  expect(await tally(own)).toEqual({ ok: 3 });
  const strangers = [{ code, secret: other.secret }, { code, transfer: MADE_UP }, { watch: code }];
  const odd = [[], { code: [code], secret: {} }, { watch: true }, { watch: 'a\0' }];
  expect(await tally([...strangers, ...odd])).toEqual({ 'too-fast': 7 });
});

test('past an address’s limit, a watcher who came by the code gets back in', async () => {
  const { url, tally } = await serve({ KUMI_REQUESTS_PER_MINUTE: '5' });
  const watcher = (await gather(url, 5))[4];
  expect(await tally([{ code: watcher.room.code }])).toEqual({ 'too-fast': 1 });
  expect((await watcher.rejoin()).room).toMatchObject({ you: null, watchers: 1 });
});

test('a flood costs no read without a secret, one with, and a seat floods only itself', async () => {
  const { url, tally } = await serve({ KUMI_REQUESTS_PER_MINUTE: '2' });
  const [ann, bo] = await gather(url, 2);
  const { code } = ann.room;
  const { find } = Store.prototype;
  let [reading, mostAtOnce] = [0, 0];
  const reads = vi.spyOn(Store.prototype, 'find').mockImplementation(async function (...args) {
    mostAtOnce = Math.max(mostAtOnce, ++reading);
    await new Promise(setImmediate);
    return find.apply(this, args).finally(() => reading--);
  });
  onTestFinished(() => reads.mockRestore());

  expect(await tally(times(25, WRONG, { code }))).toEqual({ 'too-fast': 50 });
  const large = { ...seatOf(ann), title: 'x'.repeat(400_000) };
  expect(await tally([large], 'api/deck')).toEqual({ 'too-fast': 1 });
  expect(reads).not.toHaveBeenCalled();
  expect(await tally(times(50, { code, secret: MADE_UP }))).toEqual({ 'too-fast': 50 });
  expect([reads.mock.calls.length, mostAtOnce]).toEqual([50, 1]);

  expect(await tally(times(150, seatOf(bo)))).toEqual({ ok: 120, 'too-fast': 30 });
  expect((await ann.rejoin()).room.you).toBe(1);
});
