import { expect, test } from 'vitest';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { HOST_GRACE, NEWCOMER_WAIT } from '../../src/server/kinds/friends/stand-in.js';
import { gather, join, post, syncAll, WRONG } from '../support/client.js';
import { stage } from '../support/stage.js';

const { url, pass, nextCard, race, win } = await stage();
const FIVE_MINUTES = 300_000;
const scores = ({ view }) => view.seats.map(({ cards }) => cards);

test('a phone asleep for five minutes gets its seat, score and set-aside state back', async () => {
  const [ann, bo] = await race(2);
  await win(bo, [ann, bo]);
  await nextCard([ann, bo]);
  await bo.call(WRONG);
  await bo.drop();
  await ann.until(({ view }) => !view.seats[1].connected);
  await pass(FIVE_MINUTES);
  const back = await bo.rejoin();
  expect(back.view.seats[1]).toMatchObject({ cards: 1, aside: true, connected: true });
  expect(back.view.own).toMatchObject({ seat: 2, wrongCall: { layout: WRONG } });
  expect(back.state.cloths).toEqual({ 2: WRONG });
});

test('a lone host who left to send the link is host again', async () => {
  const [host] = await gather(url, 1);
  await host.drop();
  await pass(FIVE_MINUTES);
  const friend = await join(url, { code: host.room.code });
  await pass(NEWCOMER_WAIT - 1, [friend]);
  expect(await friend.ask({ type: 'remove', seat: 1 })).toBe('not-host');
  await pass(1, [friend]);
  expect(friend.room.host).toBe(2);
  expect((await host.rejoin()).room).toMatchObject({ you: 1, host: 1 });
});

test('each reload or duplicate takes the seat, and the older socket is told', async () => {
  const [ann, first] = await race(2);
  await first.ask({ type: 'move', round: 1, layout: 'M:a1-b1' });
  let older = first;
  for (let i = 0; i < 5; i++) {
    const newer = await older.rejoin();
    expect(await older.closed).toBe(CLOSE_CODES.replaced);
    expect(newer.room.you).toBe(2);
    expect(newer.state.cloths).toEqual({ 2: 'M:a1-b1' });
    older = newer;
  }
  await syncAll([ann, older]);
  expect(ann.room.players).toHaveLength(2);
  const inMatch = ann.got('state').filter(({ view }) => view);
  expect(inMatch.every(({ view }) => view.seats[1].connected)).toBe(true);
});

test.each(
  ['lobby', 'round', 'results'].flatMap((when) => [
    [when, 'leaves'],
    [when, 'vanishes'],
  ]),
)('when in the %s the host %s, another can start and rematch', async (when, how) => {
  const [host, ...rest] = await (when === 'lobby' ? gather(url, 3) : race(3, { cardsToWin: 1 }));
  if (when === 'results') await win(host, rest);
  if (how === 'leaves') host.send({ type: 'leave' });
  else await host.drop();
  await rest[0].until(({ room }) => !room.players.some((p) => p.seat === 1 && p.connected));
  await pass(how === 'leaves' ? 0 : HOST_GRACE, rest);
  expect(rest[1].room.host).toBe(2);
  if (when === 'round') await win(rest[1], rest);
  expect(await rest[0].ask({ type: when === 'lobby' ? 'start' : 'rematch' })).toBeNull();
  await nextCard(rest);
  expect(rest[1].view.phase).toBe('racing');
});

test('an idle player stalls nothing, and the host can remove one', async () => {
  const [ann, idle, cy] = await race(3);
  await win(idle, [ann, cy]);
  expect(await cy.ask({ type: 'turn', round: 2 })).toBe('not-allowed');
  await pass(10_000);
  expect(await cy.ask({ type: 'turn', round: 2 })).toBeNull();
  expect(await cy.ask({ type: 'remove', seat: 2 })).toBe('not-host');
  await ann.ask({ type: 'remove', seat: 2 });
  expect(await idle.closed).toBe(CLOSE_CODES.removed);
  expect(ann.view.seats.map(({ seat }) => seat)).toEqual([1, 3]);
  await expect(idle.rejoin()).rejects.toThrow('removed');
});

test('the host frees a seat left in another browser, and one seat left means the lobby', async () => {
  const [ann, lost] = await race(2);
  await lost.drop();
  await ann.ask({ type: 'remove', seat: 2 });
  expect(ann.state.view).toBeNull();
  const again = await join(url, { code: ann.room.code });
  expect(again.room.you).toBe(2);
  await ann.ask({ type: 'start' });
  expect(ann.view.round).toBe(2);
});

test('four rematches at once give one match, on the same link, with a tally', async () => {
  const all = await race(4, { cardsToWin: 1 });
  const { code } = all[0].room;
  await win(all[2], all);
  expect(all[0].view).toMatchObject({ phase: 'over', champion: 3 });
  const answers = await Promise.all(all.map((one) => one.ask({ type: 'rematch' })));
  expect(answers).toEqual([null, null, null, null]);
  await syncAll(all);
  for (const { view, room } of all) {
    expect(view).toMatchObject({ phase: 'turning', round: 2 });
    expect(room.code).toBe(code);
    expect(room.players.map(({ wins }) => wins)).toEqual([0, 0, 1, 0]);
  }
});

test('two right calls in one instant, on two cards each, give one winner', async () => {
  const all = await race(3);
  for (const winner of [0, 1, 0, 1]) {
    await win(all[winner], all);
    await nextCard(all);
  }
  await pass(5_000);
  await Promise.all([all[0].call(undefined, 4_900), all[1].call(undefined, 4_900)]);
  await pass(5_000, all);
  expect(scores(all[0]).sort()).toEqual([0, 2, 3]);
  for (const one of all) {
    expect(scores(one)).toEqual(scores(all[0]));
    expect(one.view.champion).toBe(all[0].view.result.calls[0].seat);
  }
});

test('every call is answered, a resent one changes nothing, an old one is too late', async () => {
  const [ann, bo] = await race(2);
  const call = { type: 'call', round: 1, layout: ann.solution } as const;
  for (let i = 0; i < 3; i++) {
    const states = ann.got('state').length;
    expect(await ann.ask(call)).toBeNull();
    expect(ann.got('state')).toHaveLength(states + 1);
    expect(ann.view.own.standing).toBe('called');
  }
  await pass(400, [ann, bo]);
  expect(ann.view.result.calls).toHaveLength(1);
  await nextCard([ann, bo]);
  await bo.ask(call);
  expect(bo.got('refused')).toEqual([{ type: 'call', reason: 'too-late', round: 1 }]);
  expect(bo.view.own.standing).toBe('racing');
  expect(scores(bo)).toEqual([1, 0]);
  await ann.ask({ type: 'to-lobby' });
  expect(await bo.ask(call)).toBe('too-late');
});

test('nobody is sent a secret, the deck, or a layout that is not theirs', async () => {
  const [ann, bo] = await race(2);
  const screen = await join(url, { watch: ann.room.watch });
  const late = await join(url, { code: ann.room.code });
  const layout = ann.solution;
  await ann.ask({ type: 'move', round: 1, layout });
  await syncAll([bo, screen, late]);
  const heard = bo.inbox.length;
  await ann.call();
  await syncAll([bo, screen, late]);
  expect(bo.inbox).toHaveLength(heard);
  for (const other of [bo, screen, late]) {
    const all = JSON.stringify(other.inbox);
    expect(other.got('progress')).toEqual([{ seat: 1, placed: 6 }]);
    expect(all).not.toMatch(/[MCY]:[a-f][1-6]|seed|hash|secret/);
    expect(all).not.toContain(ann.secret);
    expect(new Set(all.match(/"pattern":"[^"]+"/g)).size).toBe(1);
  }
  expect(JSON.stringify(screen.inbox)).not.toContain(ann.room.code);

  await ann.ask({ type: 'settings', showCloths: true });
  await bo.ask({ type: 'move', round: 1, layout: 'C:a1-a2' });
  await syncAll([ann, screen]);
  expect(screen.state.cloths).toEqual({ 1: layout, 2: '' });
  expect(screen.got('cloth')).toEqual([{ seat: 2, layout: 'C:a1-a2' }]);
  expect(ann.got('cloth')).toEqual([]);
  expect(bo.state.cloths).toEqual({ 2: '' });
});

test('names arrive whole, and bad ones get a reason', async () => {
  const [ann, bo] = await gather(url, 2);
  for (const name of ['👨‍👩‍👧‍👦'.repeat(20), '山田 花子', 'مريم', '<b>"x"</b>', "'; drop table--"]) {
    expect(await bo.ask({ type: 'name', name })).toBeNull();
    expect((await ann.sync()).room.players.map((p) => p.name)).toEqual([null, name]);
  }
  await bo.ask({ type: 'name', name: ' \u202eBo\0\nB ' });
  expect(bo.room.players[1].name).toBe('Bo B');
  for (const name of ['', '  ', '\u200b\u200d', '\u3164', '\u2800', '\u0301']) {
    expect(await bo.ask({ type: 'name', name })).toBe('name-blank');
  }
  for (const name of ['x'.repeat(21), `a${'\u0301'.repeat(40)}`]) {
    expect(await bo.ask({ type: 'name', name })).toBe('name-too-long');
  }
  const refused = await post(url, 'api/join', { code: ann.room.code, name: ' ' });
  expect(await refused.json()).toMatchObject({ reason: 'name-blank' });
});

test('forty behind one address all get in, at once and with typing slips', async () => {
  const hosts = await Promise.all(Array.from({ length: 10 }, () => gather(url, 1)));
  const pupils = await Promise.all(
    [...hosts, ...hosts, ...hosts].map(async ([{ room }]) => {
      expect((await post(url, 'api/join', { code: 'BBBB BBBB' })).status).toBe(404);
      return join(url, { code: ` ${room.code.toLowerCase().replace(/..../, '$& ')}` });
    }),
  );
  expect(new Set(pupils.map(({ room }) => `${room.code} ${room.you}`)).size).toBe(30);
  const { code } = pupils[0].room;
  const crowd = await Promise.all(Array.from({ length: 36 }, () => join(url, { code })));
  expect((await crowd[0].sync()).room).toMatchObject({ you: null, watchers: 36 });
});

test('a client of another version is told so, whatever else it sends', async () => {
  for (const path of ['api/create', 'api/join', 'api/deck']) {
    const response = await post(url, path, { protocol: 0, code: 7 });
    expect(await response.json()).toMatchObject({ reason: 'outdated' });
  }
});
