import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { MESSAGES } from '../../src/protocol/schema.js';
import { gather, join, post, WRONG } from '../support/client.js';
import { runs } from '../support/fuzz.js';
import { stage } from '../support/stage.js';

const { url, pass, race, win } = await stage({
  KUMI_METRICS_TOKEN: 'token',
  KUMI_REQUESTS_PER_MINUTE: '99999',
  KUMI_GUESSES_PER_HOUR: '99999',
});

const failures = async () => {
  const response = await fetch(`${url}metrics`, { headers: { authorization: 'Bearer token' } });
  return Number(/^kumi_failures_total (\d+)/m.exec(await response.text())[1]);
};

test('the code alone gives no power over another seat or the room', async () => {
  const [ann, bo] = await race(2);
  const stranger = await join(url, { code: ann.room.code, secret: 'A'.repeat(22) });
  expect(stranger.room).toMatchObject({ you: 3, host: 1 });
  const forged = {
    seat: 1,
    host: true,
    round: 1,
    level: undefined,
    handicap: {},
    change: {},
    id: '',
  };
  for (const type of [
    'start',
    'pause',
    'to-lobby',
    'settings',
    'handicap',
    'remove',
    'hand-over',
    'adjust-handicap',
    'let-back',
    'seat-link',
  ]) {
    expect(await stranger.ask({ ...forged, type })).toBe('not-host');
  }
  expect(await bo.ask({ ...forged, type: 'skip' })).toBe('not-allowed');
  await bo.ask({ ...forged, type: 'give-up' });
  expect(bo.view.seats.map(({ aside }) => aside)).toEqual([false, true]);
});

test("there is no way in but a code or a link: Colyseus's own routes are closed", async () => {
  const [ann] = await gather(url, 1);
  for (const path of ['joinOrCreate/kumi', 'create/kumi', `joinById/${ann.socket.roomId}`]) {
    expect((await post(url, `matchmake/${path}`, {})).status).toBe(404);
  }
  expect((await post(url, 'api/join', { code: ann.room.watch })).status).toBe(404);
  expect((await post(url, 'api/join', { watch: ann.room.code })).status).toBe(404);
  for (const session of ['guess', '__proto__', ann.socket.sessionId]) {
    const socket = new WebSocket(`${url}socket/p/${ann.socket.roomId}?sessionId=${session}`);
    expect((await once(socket, 'close'))[0]).toBe(4002);
  }
  expect((await ann.sync()).room).toMatchObject({ watchers: 0, players: [{ connected: true }] });
});

test('a page on another site is refused, over HTTP and on the socket', async () => {
  for (const origin of ['https://elsewhere.test', 'null']) {
    const response = await post(url, 'api/create', {}, { origin });
    expect(await response.json()).toMatchObject({ reason: 'bad-origin' });
    expect(response.headers.has('access-control-allow-origin')).toBe(false);
    const socket = new WebSocket(`${url}socket/p/r?sessionId=s`, { origin });
    expect((await once(socket, 'error'))[0].message).toContain('403');
  }
  expect((await post(url, 'api/create', {}, { origin: new URL(url).origin })).status).toBe(200);
});

test('an oversized or unreadable message closes only its own socket', async () => {
  const [ann, bo] = await race(2);
  bo.send({ type: 'name', name: 'x'.repeat(5_000) });
  expect(await bo.closed).toBe(1009);
  expect((await post(url, 'api/join', { code: 'x'.repeat(5_000) })).status).toBe(413);
  const headers = { 'content-type': 'application/json' };
  expect((await fetch(`${url}api/join`, { method: 'POST', headers, body: '{' })).status).toBe(400);
  await win(ann, [ann]);
  expect(ann.view.result.winner).toBe(1);
});

const small = fc.integer({ min: 0, max: 5 });
const plausible = fc.record({
  round: small,
  seat: small,
  layout: fc.constantFrom(WRONG, 'M:a1-b1', '', 'M:z9', 'solution', 'solution'),
  t: fc.double(),
  name: fc.string({ unit: 'binary' }),
  level: fc.constantFrom('falcon', 'easy', 'mixed'),
  cardsToWin: fc.constantFrom(1, 1, 2, 10),
  showCloths: fc.boolean(),
  reaction: fc.constant('wow'),
  face: fc.constant('owl'),
  colour: fc.constant('mint'),
  change: fc.constantFrom({ lock: null }, { outlines: true }),
  handicap: fc.constantFrom({}, { lock: 10 }, { forgive: true, outlines: true }),
});
const junk = fc.anything({ maxDepth: 2, withDate: true, withTypedArray: true });
const anyType = fc.constantFrom(...Object.keys(MESSAGES), '__proto__', 'toString', '*', '', 7);

/** At least `least` values, and then up to 12,000 until there are enough. Each is made when needed. */
function* sampled(arbitrary, least, isEnough) {
  const { seed } = fc.readConfigureGlobal();
  for (let count = 0; count < least || (count < 12_000 && !isEnough()); count += 100) {
    yield* fc.sample(arbitrary, { numRuns: 100, seed: seed + count });
  }
}

test('fuzz: any message from anyone is taken or refused, and other rooms play on', async () => {
  const [ann, bo] = await race(2);
  const all = await race(3);
  const { code, watch } = all[0].room;
  all.push(await join(url, { watch }));
  const step = fc.record({
    who: fc.nat(3),
    type: fc.oneof(anyType, fc.constantFrom('turn', 'call', 'move', 'start', 'rematch', 'resume')),
    payload: fc.oneof({ arbitrary: plausible, weight: 4 }, { arbitrary: junk, weight: 1 }),
    fitted: fc.boolean(),
    wait: fc.constantFrom(0, 0, 300, 3_000, 11_000),
  });
  const phases = new Set();
  // How soon every phase is reached is chance, so the steps go on until it is.
  for (const { who, type, payload, fitted, wait } of sampled(
    step,
    runs(2_000),
    () => phases.size === 6,
  )) {
    const client = all[who];
    const { view } = client.state;
    if (fitted && view && payload?.layout !== undefined) {
      payload.round = view.round;
      if (payload.layout === 'solution' && view.card) payload.layout = client.solution;
    }
    client.socket.send(type, payload);
    await pass(wait);
    for (const [i, one] of all.entries()) {
      await one.sync().catch(async () => {
        expect([4000, 4101], fc.stringify([type, payload])).toContain(await one.closed);
        all[i] = await join(url, i === 3 ? { watch } : { code });
      });
    }
    phases.add(client.state.view?.phase ?? 'lobby');
  }
  expect([...phases].sort().join()).toBe('countdown,lobby,over,racing,turning,verdict');
  await pass(1_000, all);
  // If the room has become a party, only the watcher is shown every player.
  const { players, party } = all[3].room;
  for (const { room } of all) {
    expect(players).toEqual(party ? expect.arrayContaining(room.players) : room.players);
  }
  expect(await failures()).toBe(0);
  await win(bo, [ann, bo]);
  expect(ann.view.result.winner).toBe(2);
});

test('fuzz: any bytes on a socket, and any request body, do no harm', async () => {
  const [ann, first] = await race(2);
  let bo = first;
  const head = fc.constantFrom([], [10], [13], [17], [21], [13, 0xa4, ...Buffer.from('call')]);
  for (const [start, rest] of fc.sample(fc.tuple(head, fc.uint8Array({ maxLength: 30 })), 300)) {
    bo.socket.connection.send(Uint8Array.from([...start, ...rest]));
    bo = await bo.sync().catch(() => bo.rejoin());
  }
  const field = fc.constantFrom(
    'code',
    'watch',
    'secret',
    'name',
    'title',
    'set',
    'cards',
    'look',
    'transfer',
    'openedAt',
  );
  const path = fc.constantFrom('api/join', 'api/deck');
  const good = { code: ann.room.code, secret: ann.secret, set: 'classic', cards: [] };
  for (const [to, key, value] of fc.sample(fc.tuple(path, field, fc.jsonValue()), 150)) {
    expect((await post(url, to, { ...good, [key]: value })).status).toBeLessThan(500);
  }
  expect(await failures()).toBe(0);
  await win(ann, [ann, bo]);
  expect(bo.view.result.winner).toBe(1);
});
