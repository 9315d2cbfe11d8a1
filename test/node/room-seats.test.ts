import { expect, test } from 'vitest';
import { DURATIONS } from '../../src/match/timing.js';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { ABANDONED_AFTER, HOST_GRACE } from '../../src/server/kinds/friends/stand-in.js';
import { LINGER } from '../../src/server/room/room.js';
import { ask, gather, join, post, syncAll } from '../support/client.js';
import { stage } from '../support/stage.js';

const { url, pass, nextCard, race, win } = await stage();
const OWL = { face: 'owl', colour: 'mint' } as const;

const names = ({ room }) => room.players.map(({ name }) => name);

/** Everyone goes, the room leaves memory, and the first of them comes back to what was stored. */
async function reload(...clients) {
  await Promise.all(clients.map((client) => client.drop()));
  await pass(LINGER);
  await pass(LINGER);
  return clients[0].rejoin();
}

async function linkFrom(client, seat?) {
  expect(await client.ask({ type: 'seat-link', seat })).toBeNull();
  return { code: client.room.code, transfer: client.got('seat-link').at(-1).transfer };
}

test('someone removed while offline is told, and stays out until the host lets them back', async () => {
  const [first, bo, cy] = await gather(url, 3);
  await bo.ask({ type: 'name', name: 'Bo' });
  await bo.drop();
  await first.ask({ type: 'remove', seat: 2 });
  expect((await cy.sync()).room.removed).toEqual([]);
  const { id } = first.room.removed[0];
  expect(await cy.ask({ type: 'let-back', id })).toBe('not-host');
  const ann = await reload(first, cy);
  await expect(bo.rejoin()).rejects.toThrow('removed');
  expect(ann.room.removed).toMatchObject([{ id, name: 'Bo' }]);
  await ann.ask({ type: 'let-back', id });
  expect(ann.room.removed).toEqual([]);
  expect((await bo.rejoin()).room.you).toBe(2);
});

test('a locked room lets in its players and the watch link, and opens when all have left', async () => {
  const [ann, bo, ...others] = await race(4);
  const { code, watch } = ann.room;
  const fifth = await join(url, { code });
  expect(await ann.ask({ type: 'settings', locked: true })).toBeNull();
  for (const other of others) await ask(url, 'api/leave', { code, secret: other.secret });
  await expect(join(url, { code })).rejects.toThrow('room-locked');
  expect(await fifth.ask({ type: 'sit' })).toBe('room-locked');
  expect((await bo.rejoin()).room.you).toBe(2);
  expect((await join(url, { watch })).room.settings.locked).toBe(true);
  for (const { secret } of [ann, bo]) await ask(url, 'api/leave', { code, secret });
  expect((await join(url, { code })).room).toMatchObject({ you: 1, host: 1 });
});

test("the winner's name and face outlast their leaving, until the next match", async () => {
  const all = await race(3, { cardsToWin: 1 });
  await all[2].ask({ type: 'name', name: 'Cy' });
  await all[2].ask({ type: 'look', ...OWL });
  await win(all[2], all);
  all[2].send({ type: 'leave' });
  await all[2].closed;
  const ann = await reload(all[0], all[1]);
  expect(ann.view.champion).toBe(3);
  expect(ann.room.departed).toEqual([
    { seat: 3, bot: null, name: 'Cy', look: OWL, reason: 'left' },
  ]);
  await ann.ask({ type: 'rematch' });
  expect(ann.room.departed).toEqual([]);
});

test('the lobby says why a match ended early, and leaving needs no socket', async () => {
  const [ann, bo] = await race(2);
  await bo.ask({ type: 'name', name: 'Bo' });
  await bo.drop();
  const leave = { code: ann.room.code, secret: bo.secret };
  for (let i = 0; i < 2; i++) expect((await post(url, 'api/leave', leave)).status).toBe(200);
  expect((await ann.sync()).state).toMatchObject({
    view: null,
    room: { ending: { reason: 'rival-gone', rival: { seat: 2, name: 'Bo', reason: 'left' } } },
  });
  await ann.ask({ type: 'add-bot', level: 'snail' });
  await ann.ask({ type: 'start' });
  expect(ann.room.ending).toBeNull();
  for (let i = 0; i < 2; i++) await ann.ask({ type: 'to-lobby' });
  expect(ann.room.ending).toEqual({ reason: 'host' });
});

test('a latecomer is host of a match only once it is abandoned, and until a player is back', async () => {
  const [ann, bo] = await race(2);
  const late = await join(url, { code: ann.room.code });
  await ann.ask({ type: 'pause' });
  await Promise.all([ann.drop(), bo.drop()]);
  await late.until(({ room }) => room.players.filter(({ connected }) => connected).length === 1);
  await pass(ABANDONED_AFTER - HOST_GRACE, [late]);
  expect(late.room.host).toBe(1);
  await pass(HOST_GRACE, [late]);
  expect(late.room.host).toBe(3);
  expect((await bo.rejoin()).room.host).toBe(2);
});

test('a host who leaves a match is followed by a player, even an absent one', async () => {
  const [ann, bo, cy] = await race(3);
  const late = await join(url, { code: ann.room.code });
  await Promise.all([bo.drop(), cy.drop()]);
  ann.send({ type: 'leave' });
  await late.until(({ room }) => room.players.length === 3);
  expect(late.room.host).toBe(2);
});

test('a tab that reconnects by itself gives way to a newer one, unless the player asks', async () => {
  const [{ room, secret }] = await gather(url, 1);
  const tab = (openedAt, retry) => join(url, { code: room.code, secret, openedAt, retry });
  const old = await tab(1, false);
  const inUse = await tab(2, true);
  expect(await old.closed).toBe(CLOSE_CODES.replaced);
  await expect(tab(1, true)).rejects.toThrow('replaced');
  expect((await inUse.sync()).isOpen).toBe(true);
  expect((await tab(2, true)).room.you).toBe(1);
  expect((await tab(1, false)).room.you).toBe(1);
});

test('no two players have one name', async () => {
  const long = '👨‍👩‍👧‍👦'.repeat(20);
  const { code, secret } = await ask(url, 'api/create', { name: 'Sam', look: OWL });
  const sam = await join(url, { code, secret });
  const twin = await join(url, { code, name: 'sam', look: OWL });
  for (let i = 0; i < 2; i++) await join(url, { code, name: long });
  await syncAll([sam, twin]);
  expect(names(sam)).toEqual(['Sam', 'sam 2', long, `${'👨‍👩‍👧‍👦'.repeat(18)} 2`]);
  expect(sam.room.players.map(({ look }) => look)).toEqual([OWL, OWL, null, null]);
  for (const name of ['SAM', 'Ｓａｍ', 'Sa\u200bm ']) {
    expect(await twin.ask({ type: 'name', name })).toBe('name-taken');
  }
  expect(await sam.ask({ type: 'name', name: 'SAM' })).toBeNull();
});

test("a player's own link moves the seat once, with its cards, and can move it back", async () => {
  const [ann, phone] = await race(2);
  await win(phone, [ann, phone]);
  await ann.ask({ type: 'settings', locked: true });
  const link = await linkFrom(phone);
  const tablet = await join(url, link);
  expect(await phone.closed).toBe(CLOSE_CODES.moved);
  expect(tablet.view.seats[1]).toMatchObject({ cards: 1, connected: true });
  expect(tablet.view.own.seat).toBe(2);
  await expect(phone.rejoin()).rejects.toThrow('moved');
  await expect(join(url, link)).rejects.toThrow('link-used');
  const reloaded = await join(url, { ...link, secret: tablet.secret });
  const back = await join(url, { ...(await linkFrom(reloaded)), secret: phone.secret });
  expect((await back.rejoin()).room.you).toBe(2);
  expect(JSON.stringify((await ann.sync()).inbox)).not.toContain('transfer');
});

test("the host hands an absent player's seat to them on another device", async () => {
  const [ann, bo, cy] = await race(3);
  await win(bo, [ann, bo, cy]);
  expect(await ann.ask({ type: 'seat-link', seat: 2 })).toBe('not-allowed');
  await bo.drop();
  const spare = await join(url, { code: ann.room.code });
  expect(await cy.ask({ type: 'seat-link', seat: 2 })).toBe('not-host');
  const link = await linkFrom(ann, 2);
  for (const { secret } of [ann, cy]) {
    await expect(join(url, { ...link, secret })).rejects.toThrow('already-seated');
  }
  const { room, view } = await join(url, { ...link, secret: spare.secret });
  expect(room.players.map(({ seat }) => seat)).toEqual([1, 2, 3]);
  expect([room.you, view.seats[1].cards]).toEqual([2, 1]);
});

test('two handicap changes that cross their answers both count', async () => {
  const [ann] = await gather(url, 2);
  for (const change of [{ lock: 10 }, { outlines: true }, { forgive: true }]) {
    ann.send({ type: 'adjust-handicap', seat: 2, change });
  }
  expect((await ann.sync()).room.players[1].handicap).toEqual({
    lock: 10,
    outlines: true,
    forgive: true,
  });
  await ann.ask({ type: 'adjust-handicap', seat: 2, change: { lock: null, forgive: undefined } });
  expect(ann.room.players[1].handicap).toEqual({ outlines: true, forgive: true });
});

test('a room that waits for everyone shows who is still finishing, for up to a minute', async () => {
  const all = await race(3, { waitForAll: true });
  const [ann, bo] = all;
  expect(await ann.ask({ type: 'settings', waitForAll: false })).toBe('in-match');
  await ann.call();
  await pass(1_000, all);
  expect(ann.view.waiting).toMatchObject({ winner: 1, seats: [2, 3] });
  await bo.call();
  expect((await ann.sync()).view.waiting.seats).toEqual([3]);
  await pass(DURATIONS.finishing - 1_000, all);
  expect(ann.view).toMatchObject({ phase: 'verdict', result: { winner: 1 } });
  await nextCard(all);
  expect(ann.view.waiting).toBeUndefined();
});
