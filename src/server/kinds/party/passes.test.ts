import { expect, test } from 'vitest';
import { memoryRoom } from '../../../../test/support/memory-room.js';
import { ideasOf } from '../../../cards/ideas.js';
import { CLASS_LIMITS } from '../../../protocol/class.js';
import { defaultLook } from '../../../protocol/face.js';
import { followRoll } from './passes.js';
import { MOST_GUESTS, partyRoster } from './roster.js';

const pupil = (number, handicap = {}) => ({
  number,
  look: defaultLook(number),
  handicap,
  pass: `pass ${number}`,
});
const ROLL = { id: 'class', version: 1, key: 'key', pupils: [1, 2, 3].map((n) => pupil(n)) };

async function open(roll = ROLL) {
  const party = memoryRoom({ ...partyRoster('host', null), class: roll });
  const [host, desk] = [await party.join('host'), await party.join('host', { as: 'desk' })];
  await host.say('settings', { cards: 3, timeLimit: null });
  return Object.assign(party, {
    host,
    desk,
    come: (number, hash = `device ${number}`, fields = {}) =>
      party.join(hash, { passes: ['of another class', `pass ${number}`], ...fields }),
    edit: (change) => followRoll(party.room, { ...roll, version: 2, ...change }),
    async listed() {
      await party.clock.advance(1_000);
      return desk.room.players;
    },
  });
}

/** Two pupils, of whom the first has built one card. */
async function underWay() {
  const party = await open();
  const [first, second] = [await party.come(1), await party.come(2)];
  await party.host.deal();
  await first.win();
  await second.say('give-up');
  await party.host.until('turning');
  return Object.assign(party, { first, second });
}

const own = ({ room }) => room.players.find(({ seat }) => seat === room.you);

test('K6: a pass seats its pupil in their look and with their handicap, past a locked door', async () => {
  const party = await open({ ...ROLL, pupils: [pupil(7, { outlines: true, lock: 40 })] });
  await party.host.say('settings', { locked: true, timeLimit: 30 });
  const child = await party.come(7, 'tablet', { name: 'Ada', look: defaultLook(20) });
  expect(own(child)).toMatchObject({ name: null, look: defaultLook(7) });
  expect(own(child).handicap).toEqual({ outlines: true });
  expect(await child.say('look', defaultLook(20))).toBe('not-allowed');
  expect((await party.come(99)).closed).toBe('room-locked');
});

test('K2: nobody can be named, and only the host’s private windows are told a number', async () => {
  const party = await open();
  const [child, guest] = [await party.come(3), await party.join('guest', { name: 'Ada' })];
  const { host, desk } = party;
  expect(await host.say('settings', { names: 'typed' })).toBe('not-allowed');
  expect(await host.say('rename', { seat: 1, name: 'Ada' })).toBe('not-allowed');
  expect(await guest.say('name', { name: 'Ada' })).toBe('not-allowed');
  expect(JSON.stringify(party.stored)).not.toContain('Ada');
  const watcher = await party.join(null, { watch: 'watch' });
  await party.listed();
  expect([child, guest, watcher, host, desk].map(({ room }) => room.class)).toEqual([
    { isPupil: true, id: null, pupils: [] },
    { isPupil: false, id: null, pupils: [] },
    { isPupil: false, id: null, pupils: [] },
    { isPupil: false, id: 'class', pupils: [] },
    { isPupil: false, id: 'class', pupils: [{ seat: 1, number: 3 }] },
  ]);
});

test('a guest, or a host who plays, never wears a pupil’s look', async () => {
  const party = await open();
  const guest = await party.join('guest', { look: defaultLook(1) });
  expect(await guest.say('look', defaultLook(2))).toBe('name-taken');
  expect(await guest.say('look', defaultLook(9))).toBeNull();
  await party.host.say('settings', { hostPlays: true });
  const pupils = [...ROLL.pupils, pupil(9)];
  await party.edit({ pupils });
  const looks = (await party.listed()).map(({ look }) => look);
  expect(looks).toHaveLength(2);
  for (const { look } of pupils) expect(looks).not.toContainEqual(look);
});

test('guests leave a look for every pupil of the largest class', async () => {
  const pupils = Array.from({ length: CLASS_LIMITS.pupils }, (_, i) => pupil(i + 1));
  const party = await open({ ...ROLL, pupils });
  await party.crowd(...Array.from({ length: MOST_GUESTS }, (_, i) => `guest ${i}`));
  expect((await party.join('one more')).closed).toBe('party-full');
  expect(await party.host.say('settings', { hostPlays: true })).toBeNull();
  expect((await party.come(100)).room.class.isPupil).toBe(true);
});

test('a second device takes the seat with its points, and the first only takes it back when asked', async () => {
  const party = await underWay();
  const phone = await party.come(1, 'phone');
  expect([party.first.closed, phone.room.you, phone.view.own.points]).toEqual(['moved', 1, 200]);
  expect((await party.come(1, 'device 1', { retry: true })).closed).toBe('moved');
  expect(phone.closed).toBeNull();
  expect((await party.come(1)).view.own.points).toBe(200);
  expect(await party.listed()).toHaveLength(2);
});

test.each([
  ['left', ({ first }) => first.say('leave')],
  ['had their seat freed', ({ host }) => host.say('remove', { seat: 1, keepOut: false })],
])('a pupil who %s comes back to their points, and has one row', async (_, go) => {
  const party = await underWay();
  await go(party);
  const back = await party.come(1, 'phone');
  expect([back.room.you, back.view.own.points]).toEqual([1, 200]);
  expect(party.stored.roster.departed).toEqual([]);
  // The secret that had the seat is now just a guest's.
  expect((await party.join('device 1')).room.class.isPupil).toBe(false);
});

test('a removed pupil stays out on every device, and with a new pass, until let back', async () => {
  const party = await underWay();
  await party.host.say('remove', { seat: 1 });
  expect((await party.come(1, 'phone')).closed).toBe('removed');
  await party.edit({ pupils: [{ ...pupil(1), pass: 'pass 11' }, pupil(2)] });
  expect((await party.come(11, 'phone')).closed).toBe('removed');
  await party.listed();
  expect(party.desk.room.removed).toHaveLength(1);
  await party.host.say('let-back', party.desk.room.removed[0]);
  expect((await party.come(1)).room.class.isPupil).toBe(false);
  expect((await party.come(11, 'phone')).view.own.points).toBe(200);
});

test('a guest who opens their pass is there once', async () => {
  const party = await open();
  await party.crowd('tablet', 'phone');
  expect(own(await party.come(2, 'tablet'))).toMatchObject({ seat: 1, look: defaultLook(2) });
  expect((await party.come(2, 'phone')).room.you).toBe(1);
  expect(await party.listed()).toHaveLength(1);
});

test('a pass on the host’s own device costs her nothing', async () => {
  const party = await open();
  expect((await party.come(1, 'host')).room).toMatchObject({ you: 0, players: [] });
});

test('K3: a replaced pass loses its seat, which waits for the new one', async () => {
  const party = await underWay();
  await party.edit({ pupils: [{ ...pupil(1), pass: 'pass 11' }, pupil(2)] });
  expect([party.first.closed, party.second.closed]).toEqual(['moved', null]);
  expect((await party.come(1)).closed).toBe('moved');
  expect((await party.come(1, 'phone')).room.class.isPupil).toBe(false);
  expect((await party.come(11)).view.own.points).toBe(200);
});

test('K1: a replaced key loses the host’s seat, and the device with the host’s view', async () => {
  const party = await open();
  await party.host.say('desk-link');
  const [{ transfer: link }] = party.host.got('desk-link');
  const phone = await party.join('phone', { as: 'desk', link });
  await party.edit({ key: 'new' });
  expect([party.host, party.desk, phone].map(({ closed }) => closed)).toEqual(
    Array(3).fill('moved'),
  );
  expect(['host', 'phone'].map((hash) => party.room.kind.mayHost(hash))).toEqual([false, false]);
  await followRoll(party.room, ROLL, 'late, with the old key');
  expect(party.room.kind.mayHost('late, with the old key')).toBe(false);
  await followRoll(party.room, { ...ROLL, version: 2, key: 'new' }, 'teacher');
  expect((await party.join('teacher')).room.you).toBe(0);
});

test('K8: a room goes with an erased pupil only if they ever sat in it', async () => {
  const party = await open();
  const deleted = [];
  party.room.services.store.delete = async (id) => deleted.push(id);
  await (await party.come(1)).say('leave');
  await party.edit({ pupils: [pupil(1)] });
  expect((await party.come(2)).room.class.isPupil).toBe(false);
  await party.edit({ version: 3, pupils: [] });
  expect([deleted, party.host.closed]).toEqual([['id'], 'deleted']);
});

test('K6: a round gives a result for each pupil who had a fair chance, and none for a guest', async () => {
  const party = await open();
  const { host, clock, stored } = party;
  const [first, second, guest] = [await party.come(1), await party.come(2), await party.join('g')];
  await host.deal();
  const { card } = host.view;
  await host.say('handicap', { seat: 2, handicap: { outlines: true } });
  await host.say('handicap', { seat: 2, handicap: { forgive: true } });
  expect(stored.class.handicaps).toMatchObject([{ number: 2, handicap: { forgive: true } }]);
  await Promise.all([first.win(), guest.win(), second.move()]);
  await clock.advance(20_000);
  await party.come(3);
  await host.say('skip');
  const shared = { from: 'party', work: stored.record.party, index: 0, card };
  expect(stored.results).toMatchObject([
    { ...shared, pupil: 1, result: 'correct', outlines: false, ideas: ideasOf(card, 'classic') },
    { ...shared, pupil: 2, result: 'unfinished', outlines: true, cloth: 'M:a1-b1' },
  ]);
  expect(stored.results[0].cloth).toBe(stored.record.record.calls[0].layout);

  await host.deal();
  await second.win();
  await party.restart();
  expect(stored.results).toHaveLength(2);
  const [again, back] = [await party.join('host'), await party.come(2)];
  await again.deal();
  await back.win();
  await again.say('skip');
  expect(stored.results.slice(2)).toMatchObject([{ pupil: 2, index: 1, outlines: false }]);
});
