import { expect, test } from 'vitest';
import { memoryRoom } from '../../../../test/support/memory-room.js';
import { erase, leave, sendDeck } from '../../room/requests.js';
import { friendsRoster } from './friends.js';
import { HOST_GRACE } from './stand-in.js';

async function open(count, settings = {}) {
  const room = memoryRoom(friendsRoster({ hash: 'Ann', name: 'Ann', look: null }));
  const guests = await room.crowd(...['Ann', 'Bo', 'Cy', 'Di', 'Ed'].slice(0, count));
  await guests[0].say('settings', settings);
  return Object.assign(room, { guests });
}

const wins = ({ room }) => room.players.map(({ wins }) => wins);

test.each(['leave', 'remove'])('a win stands when the last finisher goes by %s', async (type) => {
  const { clock, guests, restart, join } = await open(2, { waitForAll: true, cardsToWin: 1 });
  const [ann, bo] = guests;
  await ann.deal();
  await ann.win();
  await clock.advance(400);
  await (type === 'leave' ? bo : ann).say(type, { seat: 2 });
  expect([ann.view.champion, wins(ann)]).toEqual([1, [1]]);
  await restart();
  expect(wins(await join('Ann'))).toEqual([1]);
});

test('a stand-in keeps the game going, and can take nothing from the owner', async () => {
  const { clock, guests, join, room } = await open(3);
  const [ann, bo] = guests;
  await ann.drop();
  await clock.advance(HOST_GRACE);
  expect(bo.room).toMatchObject({ host: 2, owner: 1 });
  for (const [type, seat] of [['remove', 1], ['seat-link', 1], ['hand-over', 3], ['make-party']]) {
    expect(await bo.say(type, { seat }), type).toBe('not-allowed');
  }
  expect(await erase(room, 'Bo')).toEqual({ reason: 'not-host' });
  expect(await bo.say('start')).toBeNull();
  expect((await join('Ann')).room).toMatchObject({ you: 1, host: 1 });
});

test("a link that someone else made does not take the seat of the room's next owner", async () => {
  const { guests, join } = await open(2);
  const [ann, bo] = guests;
  await bo.drop();
  await ann.say('seat-link', { seat: 2 });
  await ann.say('leave');
  const [{ transfer: link }] = ann.got('seat-link');
  expect((await join('other', { link })).closed).toBe('link-used');
});

test('freeing a seat bars nobody, and its holder returns to their name and wins', async () => {
  const { guests, join } = await open(2, { cardsToWin: 1 });
  const [ann, bo] = guests;
  await ann.deal();
  await bo.win();
  await ann.until('over');
  await bo.drop();
  await ann.say('settings', { locked: true });
  await ann.say('remove', { seat: 2, keepOut: false });
  expect([ann.room.removed, ann.got('departure')[0].reason]).toEqual([[], 'freed']);
  const { room } = await join('Bo');
  expect(room.players.at(-1)).toMatchObject({ seat: 2, name: 'Bo', wins: 1, playing: true });
  expect([room.departed, ann.view.seats[1].connected]).toEqual([[], true]);
});

test('someone whose seat is freed during a match has it again for the next', async () => {
  const { guests, join } = await open(3);
  await guests[0].deal();
  await guests[0].say('remove', { seat: 2, keepOut: false });
  expect((await join('Bo')).room.players[1]).toMatchObject({ seat: 2, name: 'Bo', playing: false });
});

test('a deck that has been emptied is filled up whole', async () => {
  const { guests, room } = await open(2);
  const deck = { title: 'Lake', set: 'classic', cards: [], fill: true };
  expect(await sendDeck(room, 'Ann', deck)).toBeNull();
  await guests[0].deal();
  expect(room.state.match.deck).toHaveLength(5);
});

test('a removal replaces the watch token, and a screen that is connected follows it', async () => {
  const { guests, join, room, stored } = await open(3);
  const [ann] = guests;
  const tv = await join(null, { watch: 'watch' });
  await ann.deal();
  await ann.say('remove', { seat: 2 });
  expect([tv.closed, tv.room.watch]).toEqual([null, stored.watch]);
  expect(tv.got('departure')).toMatchObject([{ seat: 2, reason: 'removed' }]);
  expect([tv, ann].map(({ room }) => room.departed[0].name)).toEqual([null, 'Bo']);
  expect((await join(null, { watch: 'watch' })).closed).toBe('link-used');
  expect([await leave(room, 'Bo'), await leave(room, 'Cy')]).toEqual([{ removed: true }, {}]);
});

test('a lock lets a watcher back in, through a restart, but not into a seat', async () => {
  const { guests, join, restart } = await open(5);
  await guests[0].say('settings', { locked: true });
  await guests[3].say('leave');
  await restart();
  const watcher = await join('Ed');
  expect([watcher.room.you, await watcher.say('sit')]).toEqual([null, 'room-locked']);
  expect([(await join('Di')).closed, (await join('new')).closed]).toEqual([
    'room-locked',
    'room-locked',
  ]);
});

test('every round has its record after a restart, and a watcher gets moves only by leave', async () => {
  const { guests, join, restart } = await open(2);
  const [ann] = guests;
  const tv = await join(null);
  for (const showCloths of [false, true]) {
    await ann.say('settings', { showCloths });
    await ann.deal();
    await ann.win();
    await ann.until('verdict');
  }
  const movers = (guest) => guest.got('record').map(({ traces }) => Object.keys(traces).length);
  expect([movers(ann), movers(tv)]).toEqual([
    [2, 2],
    [0, 2],
  ]);
  await restart();
  const back = await join('Ann');
  await back.say('records');
  expect(back.got('record').map(({ winner }) => winner)).toEqual([1, 1]);
});

test('making it a party tells a removed player apart from whoever took their seat', async () => {
  const { guests, join } = await open(2);
  const [ann] = guests;
  await ann.say('remove', { seat: 2 });
  await join('Cy');
  await ann.say('make-party');
  const people = [...ann.room.players, ...ann.room.removed];
  expect(people.map(({ seat }) => seat)).toEqual([1, 2, 3]);
  expect(new Set(people.map(({ look }) => `${look.colour} ${look.face}`)).size).toBe(3);
});

test('making it a party hides the typed names, and keeps them', async () => {
  const { guests } = await open(5);
  const [ann] = guests;
  const names = () => ann.room.players.map(({ name }) => name);
  await ann.say('make-party');
  expect(names()).toEqual(Array(5).fill(null));
  await ann.say('settings', { names: 'typed' });
  expect(names()).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
});
