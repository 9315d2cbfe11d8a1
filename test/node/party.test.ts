import { expect, test } from 'vitest';
import { solve } from '../../src/cards/solve.js';
import { DURATIONS } from '../../src/match/timing.js';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { ask, gather, join, post, syncAll, turnOver, WRONG } from '../support/client.js';
import { build, crowd, hostParty, reportOf } from '../support/crowd.js';
import { stage } from '../support/stage.js';

const { url, pass } = await stage();
/** The longest that a party gathers changes before it sends them. */
const GATHERING = 1_000;

const reason = async (response) => (await (await response).json()).reason;
const heard = (client) => JSON.stringify(client.inbox);
const endRound = (host) => host.ask({ type: 'skip', round: host.view.round });

async function nextCard(host, players) {
  if ((await host.sync()).view.phase === 'verdict') await pass(DURATIONS.verdict, [host]);
  expect(await host.ask({ type: 'turn', round: host.view.round })).toBeNull();
  await pass(DURATIONS.countdown, [host, ...players]);
}

test('a hundred get in at once with typos, are sent little, and the 101st is told why', async () => {
  const host = await hostParty(url, { timeLimit: null });
  const { code } = host.room;
  const arrive = async () => {
    for (let typos = 0; typos < 4; typos++) {
      expect(await reason(post(url, 'api/join', { code: 'BBBBBBBB' }))).toBe('no-such-room');
    }
    const look = { face: 'cat', colour: 'mint' };
    return join(url, { code, name: 'Rude', look });
  };
  const players = await Promise.all(Array.from({ length: 100 }, arrive));
  expect(await reason(post(url, 'api/join', { code }))).toBe('party-full');
  await pass(GATHERING, [host]);
  expect(new Set(host.room.players.map(({ look }) => JSON.stringify(look))).size).toBe(100);

  await host.ask({ type: 'start' });
  await nextCard(host, players);
  await pass(10_000);
  for (const player of players) {
    await build([player]);
    await pass(50);
  }
  await pass(GATHERING, [host, ...players]);
  expect(Math.max(...players.map((player) => heard(player).length))).toBeLessThan(60_000);
  expect(players.filter(({ view }) => view.own.points > 100)).toHaveLength(100);
  expect([host, ...players].map(heard).join()).not.toContain('Rude');
  expect(
    players
      .at(-1)
      .got('tally')
      .filter(({ building }) => building > 0),
  ).toEqual([]);
  expect(host.got('progress').length).toBeGreaterThan(90 * 6);
});

test("the host's own view sees what no big screen and no other player is sent", async () => {
  const host = await hostParty(url, { timeLimit: null });
  const { code, watch } = host.room;
  const players = await crowd(url, code, 5);
  const [ann, bo, cy] = players;
  const asDesk = { code, as: 'desk' };
  const desk = await join(url, { ...asDesk, secret: host.secret });
  const watcher = await join(url, { watch });
  expect(await reason(post(url, 'api/join', { ...asDesk, secret: ann.secret }))).toBe('not-host');
  await host.ask({ type: 'desk-link' });
  const [{ transfer }] = host.got('desk-link');
  const tablet = await join(url, { ...asDesk, transfer, batch: true });
  expect(await reason(post(url, 'api/join', { ...asDesk, transfer }))).toBe('link-used');

  await tablet.ask({ type: 'start' });
  await nextCard(host, players);
  await desk.ask({ type: 'adjust-handicap', seat: 1, change: { outlines: true } });
  await ann.call(WRONG);
  expect(ann.view.own.outlines).not.toBeNull();
  await bo.ask({ type: 'move', round: 1, layout: 'M:f5-f6' });
  await pass(GATHERING, [tablet]);
  expect(tablet.state.party.desk[0].wrongCalls).toBe(1);
  expect((await desk.sync()).got('cloth')).toContainEqual({ seat: 2, layout: 'M:f5-f6' });
  expect((await tablet.sync()).got('cloths').flat()).toContainEqual([2, 'M:f5-f6']);
  expect((await host.sync()).got('progress')).toContainEqual({ seat: 2, placed: 1 });

  await build(players.slice(3));
  await host.sync();
  const counts = host.got('progress').length;
  await build([cy], 3);
  await cy.sync();
  await host.ask({ type: 'resume' });
  expect(host.got('progress')).toHaveLength(counts);
  expect(host.state.party.tally).toMatchObject({ building: 3, finished: null });
  expect(host.view.seats.map(({ placed }) => placed)).toEqual([0, 0, 0, 0, 0]);
  await endRound(host);
  await syncAll([watcher, cy]);
  for (const other of [host, watcher, cy]) {
    expect(heard(other)).not.toMatch(/outlines":true|wrong-|M:a1-b1 M:e1-f1|M:f5-f6|"record"/);
  }
  expect((await reportOf(tablet)).cards).toHaveLength(1);
  await host.ask({ type: 'desk-link' });
  expect(await tablet.closed).toBe(CLOSE_CODES.moved);
  expect([host.isOpen, desk.isOpen]).toEqual([true, true]);
});

test('the host names, sorts, removes and locks out players, and nobody takes their place', async () => {
  const host = await hostParty(url, { scoring: 'teams', teams: 2 });
  const { code } = host.room;
  const [ann, bo, cy] = await crowd(url, code, 3);
  const seats = async (field) => {
    await host.ask({ type: 'settings' });
    return host.room.players.map((player) => player[field]);
  };
  expect(await ann.ask({ type: 'name', name: 'Ann' })).toBe('not-allowed');
  expect(await ann.ask({ type: 'look', ...bo.room.players[0].look })).toBe('name-taken');
  await host.ask({ type: 'settings', names: 'typed', hostPlays: true });
  await ann.ask({ type: 'name', name: 'Ann' });
  await host.ask({ type: 'rename', seat: 2, name: 'Bo' });
  expect(await bo.ask({ type: 'name', name: 'Rude' })).toBe('not-allowed');
  expect(await seats('name')).toEqual(['Ann', 'Bo', null, null]);
  expect(await seats('team')).toEqual([1, 2, 1, 2]);
  expect(host.room).toMatchObject({ you: 4, host: 4 });

  await host.ask({ type: 'team', seat: 1, team: 2 });
  await host.ask({ type: 'settings', names: 'generated', locked: true });
  await host.ask({ type: 'remove', seat: 3 });
  expect(await cy.closed).toBe(CLOSE_CODES.removed);
  expect(await reason(post(url, 'api/join', { code }))).toBe('room-locked');
  expect(await seats('name')).toEqual([null, 'Bo', null]);
  await host.ask({ type: 'start' });
  expect(await seats('team')).toEqual([1, 2, 1]);
  expect(await host.ask({ type: 'settings', cards: 5 })).toBe('in-match');
  expect(await host.ask({ type: 'hand-over', seat: 1 })).toBe('not-allowed');

  host.send({ type: 'leave' });
  await host.closed;
  expect(await ann.ask({ type: 'turn', round: 1 })).toBe('not-host');
  const back = await host.rejoin();
  await nextCard(back, [ann, bo]);
  await build([back]);
  await endRound(back);
  expect(back.view.own.points).toBe(200);
});

test("a seat's link frees the spare seat of a latecomer, unless that has built a card", async () => {
  const host = await hostParty(url, { timeLimit: null });
  const { code } = host.room;
  const [ann, bo, cy] = await crowd(url, code, 3);
  await host.ask({ type: 'start' });
  await nextCard(host, [ann, bo, cy]);
  await build([ann, bo]);
  await ann.drop();
  while (host.room.players[0].connected) await pass(GATHERING, [host]);
  const [spare] = await crowd(url, code, 1);
  const { look } = spare.room.players.find(({ seat }) => seat === 4);
  await host.ask({ type: 'seat-link', seat: 1 });
  const [{ transfer }] = host.got('seat-link');

  const asBo = { code, secret: bo.secret, transfer };
  expect(await reason(post(url, 'api/join', asBo))).toBe('already-seated');
  await endRound(host);
  await nextCard(host, [bo]);
  expect(await reason(post(url, 'api/join', asBo))).toBe('already-seated');
  const back = await join(url, { ...asBo, secret: spare.secret });
  expect(back.room.you).toBe(1);
  expect(back.view.own.points).toBeGreaterThan(100);
  await pass(GATHERING, [host]);
  expect(host.room.players.map(({ seat }) => seat)).toEqual([1, 2, 3]);
  // The spare seat is in the report, so its generated name is not given out again.
  expect(await bo.ask({ type: 'look', ...look })).toBe('name-taken');
});

test.each([
  ['memory', 'classic', 'easy'],
  ['expert', 'two-tone', 'hard'],
] as const)('%s cards are played in a room and in a party', async (kind, set, level) => {
  const { code, secret } = await ask(url, 'api/create', {});
  const ann = await join(url, { code, secret });
  const [bo] = await crowd(url, code, 1);
  expect(await ann.ask({ type: 'settings', kind })).toBeNull();
  await ann.ask({ type: 'add-bot', level: 'snail' });
  await ann.ask({ type: 'start' });
  expect(await ann.ask({ type: 'settings', kind: null })).toBe('in-match');
  const host = await hostParty(url, { kind, cards: 30 });
  const [cy, di] = await crowd(url, host.room.code, 2);
  await host.ask({ type: 'start' });
  await turnOver([ann, bo]);
  await nextCard(host, [ann, bo, cy, di]);

  for (const { view } of [ann, cy]) {
    expect(view).toMatchObject({ set, card: { kind, level } });
    if (kind === 'expert') expect(solve(view.card.pattern, set)).toHaveLength(1);
  }
  await Promise.all([build([bo]), build([cy, di])]);
  await pass(GATHERING, [ann, cy]);
  expect(ann.view.result).toMatchObject({ winner: 2, card: { kind } });
  expect(await reportOf(host)).toMatchObject({ set, cards: [{ card: { kind } }] });
});

test('a room of four with a fifth becomes a party, whatever its clients said of `party`', async () => {
  const [host, plain] = await gather(url, 2);
  const { code } = host.room;
  await join(url, { code, party: true });
  await join(url, { code, party: false });
  const [fifth] = await crowd(url, code, 1);
  const watcher = await join(url, { watch: host.room.watch });
  expect((await host.sync()).room.unseated).toBe(1);

  expect(await host.ask({ type: 'make-party' })).toBeNull();
  expect((await fifth.sync()).room).toMatchObject({ party: true, you: 5, code });
  expect(host.room.settings.hostPlays).toBe(true);
  expect((await watcher.sync()).state.party.role).toBe('screen');
  expect((await plain.rejoin()).room).toMatchObject({ party: true, you: 2 });
});

test("no message of a room or a party gives a Mystery card's colours away", async () => {
  const { code, secret } = await ask(url, 'api/create', {});
  const ann = await join(url, { code, secret });
  const [bo] = await crowd(url, code, 1);
  await ann.ask({ type: 'settings', kind: 'mystery', showCloths: true, waitForAll: true });
  const watcher = await join(url, { watch: ann.room.watch });
  await ann.ask({ type: 'handicap', seat: 2, handicap: { outlines: true } });
  await ann.ask({ type: 'start' });
  await turnOver([ann, bo]);

  const host = await hostParty(url, { kind: 'mystery', fresh: true, timeLimit: null });
  const desk = await join(url, {
    code: host.room.code,
    secret: host.secret,
    as: 'desk',
  });
  const [cy, di] = await crowd(url, host.room.code, 2);
  await host.ask({ type: 'start' });
  await nextCard(host, [cy, di]);
  await Promise.all([build([ann]), build([cy])]);
  await pass(GATHERING, [bo, di]);
  expect([bo.view.waiting.winner, di.state.party.tally.first.seat]).toEqual([1, 1]);

  for (const other of [bo, watcher, host, desk, di]) {
    const text = heard(await other.sync());
    expect(other.view.card.pattern).toContain('?');
    expect(text).not.toMatch(/[MCY]:[a-f]\d|"pattern":"[^"?]*"/);
  }
});

test('a party plays the lesson that its host gives it, whatever variant was chosen', async () => {
  const host = await hostParty(url, { timeLimit: null, kind: 'memory' });
  const { code } = host.room;
  const players = await Promise.all([join(url, { code }), join(url, { code })]);
  const give = ({ secret }, idea, to = code) => post(url, 'api/lesson', { code: to, secret, idea });
  expect(await reason(give(players[0], 'mystery'))).toBe('not-host');
  expect((await give(host, 'algebra')).status).toBe(400);
  expect((await give(host, 'mystery')).status).toBe(200);
  await pass(GATHERING, [host, ...players]);
  expect(players[0].room.deck.lesson).toBe('mystery');

  await host.ask({ type: 'start' });
  await nextCard(host, players);
  expect(players[0].view.card).toMatchObject({ pattern: '.MM./YOOY/C..C/C..?', kind: 'mystery' });
  expect(await reason(give(host, 'rings'))).toBe('in-match');

  const room = await (await post(url, 'api/create', {})).json();
  expect(await reason(give(room, 'rings', room.code))).toBe('not-allowed');
});
