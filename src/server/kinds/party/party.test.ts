import { expect, test } from 'vitest';
import { memoryRoom } from '../../../../test/support/memory-room.js';
import { builtInDeck } from '../../../cards/built-in.js';
import { HOST_VIEW_LINK_LIFE } from '../../../protocol/party.js';
import { sendDeck } from '../../room/requests.js';
import { partyRoster, unplacedIn } from './roster.js';

/** The longest that a party gathers changes before it sends them. */
const GATHERING = 1_000;

async function open(count, settings = {}) {
  const party = memoryRoom(partyRoster('host', null));
  const [host, desk] = [await party.join('host'), await party.join('host', { as: 'desk' })];
  await host.say('settings', { names: 'typed', cards: 3, ...settings });
  const players = await party.crowd(...Array.from({ length: count }, (_, i) => `P${i + 1}`));
  await party.clock.advance(GATHERING);
  return Object.assign(party, { host, desk, players });
}

const names = ({ room }) => room.players.map(({ name }) => name);
const types = ({ heard }) => heard.map(({ type }) => type);

/** Ends every round at once, and gives the cards that were played. */
async function skipThrough(host) {
  const cards = [];
  do {
    await host.deal();
    cards.push(host.view.card);
    await host.say('skip');
  } while (host.party.played < host.party.cards);
  await host.until('over');
  return cards;
}

test("one player's calls cost the store nothing, and the others no state", async () => {
  const { clock, stored, host, desk, players } = await open(100);
  await host.deal();
  const [first, last] = [players[0], players[99]];
  await first.win();
  await clock.advance(2_000);

  const { saves } = stored;
  for (const guest of [host, first, last]) guest.heard = [];
  for (const player of players.slice(1, 61)) {
    await player.win();
    await clock.advance(50);
  }
  await clock.advance(1_000);
  expect(stored.saves).toBe(saves);
  expect(last.heard).toEqual([]);
  expect(new Set([...types(host), ...types(first)])).toEqual(new Set(['tally']));
  expect(first.heard.length).toBeLessThanOrEqual(4);
  expect(host.heard.length).toBeLessThanOrEqual(13);

  await clock.advance(20_000);
  expect(desk.party.desk.filter(({ stuck }) => stuck === 'idle')).toHaveLength(39);
});

test("a leader's renames reach the others once a second at most, and no builder", async () => {
  const { clock, host, players } = await open(6);
  const [leader, done, builder] = players;
  await host.deal();
  await leader.win();
  await clock.advance(500);
  await done.win();
  await clock.advance(GATHERING);
  for (const guest of players) guest.heard = [];
  for (let i = 1; i <= 60; i++) {
    await leader.say('name', { name: `Name ${i}` });
    await clock.advance(33);
  }
  await clock.advance(GATHERING);
  expect([builder.heard, names(done)]).toEqual([[], ['Name 60', 'P2']]);
  expect(done.heard.length).toBeLessThanOrEqual(4);
});

test('someone who is removed and let back has their seat, name and points, through a lock', async () => {
  const { clock, host, desk, players, join } = await open(4);
  await host.deal();
  await players[1].win();
  await host.say('settings', { locked: true });
  await host.say('remove', { seat: 2 });
  await host.say('skip');
  expect(JSON.stringify(host.heard.at(-1))).not.toContain('P2');
  expect((await join('P2')).closed).toBe('removed');
  await desk.say('let-back', { id: desk.room.removed[0].id });
  const back = await join('P2');
  await clock.advance(GATHERING);
  expect([back.room.you, back.view.own.points, names(host)[1]]).toEqual([2, 200, 'P2']);
  expect([host.party.board.leaders[0].seat, desk.room.departed]).toEqual([2, []]);
});

test('a freed seat keeps its place and name, and after the end any seat keeps its place', async () => {
  const { clock, host, desk, players, stored, join } = await open(6);
  const leaders = () => host.party.board.leaders.map(({ seat }) => seat);
  await host.deal();
  for (const player of players.slice(0, 3)) {
    await clock.advance(1_000);
    await player.win();
  }
  await host.say('remove', { seat: 1, keepOut: false });
  await host.say('remove', { seat: 3 });
  await host.say('finish');
  await host.until('over');
  expect(host.room.departed).toMatchObject([{ seat: 1, name: 'P1', reason: 'left' }]);

  await desk.say('let-back', { id: desk.room.removed[0].id });
  await join('P3');
  await host.say('remove', { seat: 2 });
  await clock.advance(GATHERING);
  expect([leaders(), unplacedIn(stored.roster)]).toEqual([[1, 2], [3]]);
  await host.say('start');
  expect(unplacedIn(stored.roster)).toEqual([]);
});

test('a row from the last release has no place for whoever was removed', () => {
  const departed = ['left', 'removed'].map((reason, i) => ({ seat: i + 1, reason }));
  expect(unplacedIn({ ...partyRoster('host', null), departed })).toEqual([2]);
});

test('nobody is given, or can choose, the generated name of someone who is kept out', async () => {
  const { clock, host, desk, join } = await open(2);
  await host.say('remove', { seat: 2 });
  await clock.advance(GATHERING);
  const [{ look }] = desk.room.removed;
  const newcomer = await join('new', { look });
  expect(newcomer.room.players[0].look).not.toEqual(look);
  expect(await newcomer.say('look', look)).toBe('name-taken');
});

test('someone who has lost two seats comes back to the later one', async () => {
  const { host, players, join } = await open(3);
  await host.deal();
  await players[2].say('seat-link');
  await host.say('remove', { seat: 2, keepOut: false });
  await join('P2', { link: players[2].got('seat-link')[0].transfer });
  await host.say('remove', { seat: 3, keepOut: false });
  expect((await join('P2')).room.players).toMatchObject([{ seat: 3, name: 'P3' }]);
});

test("a removed player's name can be changed, and does not return with them", async () => {
  const { host, desk, join, stored } = await open(3);
  await host.deal();
  await host.say('remove', { seat: 3, keepOut: false });
  const { renames } = host.party;
  expect(await desk.say('rename', { seat: 3, name: null })).toBeNull();
  expect(JSON.stringify(stored.roster).match(/"name":"P3"/)).toBeNull();
  expect(desk.party.renames).not.toBe(renames);
  expect(names(await join('P3', { name: 'P3' }))).toEqual([null]);
});

test('typed names are hidden while they are off, and come back', async () => {
  const { host } = await open(2);
  await host.say('rename', { seat: 2, name: 'Given' });
  await host.say('settings', { names: 'generated' });
  expect(names(host)).toEqual([null, 'Given']);
  await host.say('settings', { names: 'typed' });
  expect(names(host)).toEqual(['P1', 'Given']);
});

test("no seat's number is given out twice, however many leave", async () => {
  const { host, join } = await open(2);
  await host.deal();
  const seats = [];
  for (let i = 0; i < 120; i++) {
    const passer = await join(`passer ${i}`);
    seats.push(passer.room.you);
    await passer.say('leave');
  }
  expect(new Set(seats).size).toBe(120);
});

test('teams are made even among those who are there, unless the host has chosen them', async () => {
  const teamsAtStart = async (choose) => {
    const { host, players, join } = await open(4, { scoring: 'teams' });
    await choose(host);
    for (const gone of [players[1], players[3]]) await gone.drop();
    await host.say('start');
    const latecomer = await join('late');
    return [...host.room.players.slice(0, 4), ...latecomer.room.players].map(({ team }) => team);
  };
  expect(await teamsAtStart(() => undefined)).toEqual([1, 2, 2, 2, 1]);
  const chosen = await teamsAtStart((host) => host.say('team', { seat: 1, team: 1 }));
  expect(chosen).toEqual([1, 2, 1, 2, 2]);
});

test('a late start must be shorter than the time limit, whichever is changed', async () => {
  const { host } = await open(2, { timeLimit: 30 });
  const lock = (seconds) => host.say('adjust-handicap', { seat: 1, change: { lock: seconds } });
  expect([await lock(40), await lock(20)]).toEqual(['lock-too-long', null]);
  expect(await host.say('settings', { timeLimit: 20 })).toBe('lock-too-long');
  expect(await host.say('settings', { timeLimit: null })).toBeNull();
});

test('a round in which the server stood still is void, but not one that was paused', async () => {
  const { clock, host } = await open(2, { timeLimit: 30 });
  await host.deal();
  await host.say('pause');
  await clock.stall(45_000);
  await host.say('resume');
  await clock.stall(3_000);
  expect(host.view.phase).toBe('racing');
  await clock.stall(45_000);
  expect([host.view.result.reason, host.party.played]).toEqual(['restart', 0]);
});

test("the host's view keeps the cloths and who was stuck until the next card is turned", async () => {
  const { clock, host, desk, players, join } = await open(2);
  const stuck = () => desk.party.desk.map((row) => row.stuck);
  await host.deal();
  await clock.advance(20_000);
  await players[0].move();
  await join('late');
  await host.say('skip');
  await host.until('turning');
  expect([desk.cloths, stuck()]).toEqual([{ 1: 'M:a1-b1', 2: '', 3: '' }, [null, 'idle', null]]);
  await host.say('turn');
  expect([desk.cloths[1], stuck()]).toEqual(['', [null, null, null]]);
});

test('a second party in a room has other cards', async () => {
  const { host } = await open(2, { cards: 5 });
  const cards = [...(await skipThrough(host)), ...(await skipThrough(host))];
  expect(new Set(cards.map(({ pattern }) => pattern)).size).toBe(10);
});

test.each([
  [5, true, 5],
  [8, true, 5],
  [5, false, 5],
])('of %i cards, with fill %s, %i are the five of an own deck', async (cards, fill, own) => {
  const { host, room } = await open(2, { cards });
  const deck = (await builtInDeck('classic'))
    .slice(0, fill ? 5 : 8)
    .map((card, i) => (i < 5 ? { ...card, ownNumber: i + 1 } : card));
  await sendDeck(room, 'host', { title: null, set: 'classic', cards: deck, fill });
  const played = await skipThrough(host);
  expect([played.length, played.filter(({ ownNumber }) => ownNumber).length]).toEqual([cards, own]);
});

test('a deck that has been emptied is filled up whole', async () => {
  const { host, room } = await open(2);
  const deck = { title: 'Lake', set: 'classic', cards: [], fill: true };
  expect(await sendDeck(room, 'host', deck)).toBeNull();
  expect(await skipThrough(host)).toHaveLength(3);
});

test('a forgotten phone that reconnects is not play', async () => {
  const { host, stored, players, join } = await open(2);
  await host.deal();
  await players[0].move();
  await join('P2');
  const { plays } = stored;
  await players[0].drop();
  const phone = await join('P1');
  await phone.say('records');
  await phone.move();
  await join('P1');
  expect(stored.plays).toBe(plays);
  await host.say('to-lobby');
  expect(stored.plays).toBe(plays + 1);
});

async function withLink() {
  const party = await open(2, { hostPlays: true });
  await party.host.say('desk-link');
  const [{ transfer: link }] = party.host.got('desk-link');
  return Object.assign(party, { redeem: (hash) => party.join(hash, { as: 'desk', link }) });
}

test("the link to the host's view is refused to a player, and after five minutes", async () => {
  const { clock, redeem } = await withLink();
  expect((await redeem('P1')).closed).toBe('not-host');
  await clock.advance(HOST_VIEW_LINK_LIFE);
  expect((await redeem('tablet')).closed).toBe('link-used');
});

test("the device with the host's view never gets the host's seat, and can be cut off", async () => {
  const { clock, host, redeem, join } = await withLink();
  await clock.advance(HOST_VIEW_LINK_LIFE - GATHERING);
  const device = await redeem('tablet');
  await clock.advance(GATHERING);
  expect([host.party.device, device.party.device.you]).toEqual([
    { connected: true, you: false },
    true,
  ]);
  for (const type of ['seat-link', 'desk-link', 'desk-unlink', 'settings']) {
    expect(await device.say(type, { hostPlays: false }), type).toMatch(/not-seated|not-allowed/);
  }
  await device.deal();
  expect([await device.win(), await device.say('give-up')]).toEqual(['not-seated', 'not-seated']);
  await host.say('desk-unlink');
  expect([device.closed, host.party.device]).toEqual(['moved', null]);
  expect((await join('tablet', { as: 'desk' })).closed).toBe('not-host');
});

test("a device that takes a player's seat loses the host's view", async () => {
  const { redeem, join } = await withLink();
  const device = await redeem('tablet');
  const player = await join('tablet');
  expect([device.closed, await player.say('start')]).toEqual(['moved', 'not-host']);
});
