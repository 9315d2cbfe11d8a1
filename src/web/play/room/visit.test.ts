import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage, openTab } from '../../../../test/support/storage.js';
import { checksum } from '../../../cards/random.js';
// Compiled here, so that no test's time goes on it.
import './visit.js';

const sockets = vi.hoisted(() => []);
vi.mock('./socket.js', () => ({
  openSocket(_, events) {
    sockets.push(events);
    return { send() {}, ping() {}, close() {} };
  },
}));

const CODE = 'BCDFGHJK';
const OTHER = 'ZXWVTSRP';
let disk;
/** By path: the server's answer, a refusal, or `null` for none at all. */
let answers;
let joins;

beforeEach(() => {
  vi.useFakeTimers();
  disk = fakeStorage();
  [answers, joins, sockets.length] = [{}, [], 0];
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('document', { addEventListener() {} });
  vi.stubGlobal('fetch', async (path, { body }) => {
    const request = JSON.parse(body);
    if (answers[path] === null) throw new TypeError('offline');
    if (path === 'api/join') joins.push(request);
    const answer = answers[path] ?? { secret: request.secret ?? `secret ${joins.length}` };
    const headers = new Map([['content-type', 'application/json']]);
    return { ok: !answer.reason, headers, json: async () => answer };
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const settle = () => vi.advanceTimersByTimeAsync(0);

/** Opens a room in a new tab. `show` sends it a state. */
async function open(target, first = {}) {
  const [{ Visit }, kept, { checkSeats }] = await openTab(() =>
    Promise.all([import('./visit.js'), import('./kept.js'), import('./check-seats.js')]),
  );
  const visit = new Visit(target, false);
  const close = visit.begin();
  await settle();
  const show = (change) => {
    const room = {
      code: target.code ?? null,
      you: 2,
      owner: 1,
      players: [],
      settings: {},
      ...change,
    };
    sockets.at(-1)?.onMessage({ type: 'state', payload: { room, view: null, cloths: {} } });
  };
  show(first);
  return { visit, close, show, checkSeats, ...kept };
}

async function nameSentTo(code) {
  (await open({ code })).close();
  return joins.at(-1).name;
}

test('a name goes on to later rooms until its player presses Leave', async () => {
  const { visit } = await open({ code: CODE });
  visit.rename('Ada');
  expect(await nameSentTo(OTHER)).toBe('Ada');
  visit.leave();
  expect([await nameSentTo(CODE), await nameSentTo(OTHER)]).toEqual([undefined, undefined]);
  (await open({ code: CODE })).visit.rename('Ada');
  expect(await nameSentTo(OTHER)).toBe('Ada');
});

test('K2: a class’s party is sent a player’s passes and never their name, and other rooms the reverse', async () => {
  const [{ passesSlot }] = await openTab(() =>
    Promise.all([import('../../data/classes/passes.js')]),
  );
  passesSlot.write([{ class: 'class', pass: 'PASS' }]);
  (await open({ code: OTHER })).visit.rename('Ada');
  [joins, answers['api/join']] = [[], { secret: 'secret', nameless: true }];
  await open({ code: CODE });
  await open({ code: CODE });
  const sent = () => joins.map(({ name, passes }) => name ?? passes?.join() ?? null);
  expect(sent()).toEqual([null, 'PASS', 'PASS']);
  expect(joins.filter(({ name }) => name)).toEqual([]);
  [joins, answers] = [[], {}];
  await open({ code: OTHER });
  await open({ code: 'BBBBCCCC' });
  expect(sent()).toEqual(['Ada', null, 'Ada']);
  expect(joins.filter(({ passes }) => passes)).toEqual([]);
  // A pass opens a locked door, and gets past what others have used up.
  for (const reason of ['room-locked', 'party-full', 'too-fast', 'too-many-guesses']) {
    [joins, answers['api/join']] = [[], { reason }];
    await open({ code: 'DDDDFFFF' });
    expect(sent(), reason).toEqual([null, 'PASS']);
  }
});

test('a name typed in a party goes nowhere else', async () => {
  (await open({ code: CODE }, { party: true })).visit.rename('Ada');
  expect(await nameSentTo(OTHER)).toBeUndefined();
});

test('a name stored in format 1 is still used', async () => {
  disk.items.set('kumi.room-name', `1 ${checksum('"Ada"')} "Ada"`);
  expect(await nameSentTo(CODE)).toBe('Ada');
});

test('a removed player who left while offline never comes back as someone new', async () => {
  const first = await open({ code: CODE });
  const { secret } = first.keptSeat(CODE);
  answers['api/leave'] = null;
  first.visit.leave();
  first.close();
  const { recentSeats } = await open({ code: CODE });
  expect(joins).toHaveLength(1);

  answers = { 'api/leave': { removed: true }, 'api/join': { reason: 'removed' } };
  await vi.advanceTimersByTimeAsync(1_000);
  expect(joins.map((join) => join.secret)).toEqual([undefined, secret]);
  expect(recentSeats()).toEqual([]);

  answers = {};
  await open({ code: CODE });
  expect(recentSeats()).toMatchObject([{ secret }]);
});

test.each([
  [{ reason: 'no-such-room' }, 0],
  [{ reason: 'removed' }, 0],
  [{ reason: 'moved' }, 0],
  [{ reason: 'unavailable' }, 1],
  [null, 1],
])('a seat about which the server answers %j is offered %i times', async (answer, times) => {
  const { close, checkSeats, recentSeats } = await open({ code: CODE });
  close();
  answers['api/join'] = answer;
  await checkSeats(recentSeats());
  expect(recentSeats()).toHaveLength(times);
});

test('a seat is marked as the host’s for as long as it is, and not for a stand-in', async () => {
  const { show, keptSeat } = await open({ code: CODE });
  const marks = [{ host: 2 }, { owner: 2 }, { owner: 2, party: true }, {}].map((room) => {
    show(room);
    return keptSeat(CODE).hosts;
  });
  expect(marks).toEqual([undefined, 'room', 'party', undefined]);
});

test('a watcher reconnects with the latest token', async () => {
  const { show } = await open({ watch: 'old' }, { watch: 'old' });
  show({ watch: 'new' });
  sockets[0].onClose(1006);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(joins.map(({ watch }) => watch)).toEqual(['old', 'new']);
});

test.each([
  ['friends', {}, 1],
  ['a party', { party: true }, 0],
  ['strangers', { quick: true }, 0],
])('a player’s name goes unasked to %s so many times', async (_, kind, times) => {
  const [{ Visit }, { changePlayer }] = await openTab(() =>
    Promise.all([import('./visit.js'), import('../../data/players/players.js')]),
  );
  changePlayer('first', { name: 'Mia' });
  const visit = new Visit({ code: CODE }, false);
  const sent = vi.spyOn(visit, 'send');
  visit.begin();
  await settle();
  const room = { code: CODE, you: 2, players: [{ seat: 2, name: null }], settings: {}, ...kind };
  sockets.at(-1).onMessage({ type: 'state', payload: { room, view: null, cloths: {} } });
  expect(sent.mock.calls.filter(([{ name }]) => name === 'Mia')).toHaveLength(times);
  expect(JSON.stringify(joins)).not.toContain('Mia');
});
