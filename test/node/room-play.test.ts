import { expect, test } from 'vitest';
import { builtInDeck } from '../../src/cards/built-in.js';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { gather, join, post, syncAll, WRONG } from '../support/client.js';
import { stage } from '../support/stage.js';

const { url, pass, nextCard, race, win } = await stage();

const bring = ({ room, secret }, deck) =>
  post(url, 'api/deck', { code: room.code, secret, set: 'two-tone', ...deck });

test('a bot places its Kumi one by one, and wins a match from an idle person', async () => {
  const [ann] = await gather(url, 1);
  expect(await ann.ask({ type: 'start' })).toBe('too-few-players');
  await ann.ask({ type: 'add-bot', level: 'falcon' });
  await ann.ask({ type: 'settings', cardsToWin: 1, level: 'hard', set: 'two-tone' });
  await ann.ask({ type: 'start' });
  while (ann.view.phase !== 'over') {
    await nextCard([ann]);
    expect(ann.view).toMatchObject({ set: 'two-tone', card: { level: 'hard' } });
    await pass(100_000, [ann]);
    // The bot may have called wrong.
    await ann.ask({ type: 'give-up', round: ann.view.round });
  }
  expect(
    ann
      .got('progress')
      .slice(0, 6)
      .map(({ placed }) => placed),
  ).toEqual([1, 2, 3, 4, 5, 6]);
  expect(ann.room.players.map(({ wins }) => wins)).toEqual([0, 1]);
});

test('handicaps are set by the host, seen by all, and applied', async () => {
  const all = await gather(url, 2);
  const [ann, bo] = all;
  await ann.ask({ type: 'handicap', seat: 1, handicap: { lock: 10 } });
  await ann.ask({ type: 'handicap', seat: 2, handicap: { forgive: true, outlines: true } });
  await ann.ask({ type: 'start' });
  await nextCard(all);
  expect(bo.room.players[0].handicap).toEqual({ lock: 10 });
  expect([ann.view.own.outlines, bo.view.own.outlines]).toEqual([null, bo.solution]);
  expect(await ann.call()).toBe('locked');
  await bo.call(WRONG);
  expect(bo.view.own).toMatchObject({ standing: 'racing', wrongCall: { forgiven: true } });
  expect(await ann.ask({ type: 'handicap', seat: 1, handicap: {} })).toBe('in-match');
  expect(await ann.ask({ type: 'settings', cardsToWin: 1 })).toBe('in-match');
});

test("a host's deck is checked, kept with the room, and shown only by title and size", async () => {
  const [ann, bo] = await gather(url, 2);
  const graded = (await builtInDeck('two-tone')).slice(-5);
  const cards = graded.map(({ name, pattern }) => ({ name, pattern, level: 'easy' }));
  const failure = async (who, deck) => (await bring(who, deck)).json();
  expect(await failure(bo, { cards })).toMatchObject({ reason: 'not-host' });
  expect(await failure(ann, { cards: cards.slice(1) })).toMatchObject({ needed: 5 });
  expect(
    await failure(ann, { cards: [{ pattern: 'M' }, ...cards, { pattern: '?' }] }),
  ).toMatchObject({ reason: 'bad-card', cards: [1, 7] });
  expect(await failure(ann, { cards: Array(501).fill(cards[0]) })).toMatchObject({
    reason: 'too-large',
    message: expect.stringContaining('500'),
  });
  expect((await bring(ann, { title: 'クラス', cards })).status).toBe(200);
  expect((await bo.sync()).room.deck).toEqual({ title: 'クラス', size: 5 });
  expect(JSON.stringify(bo.inbox)).not.toContain('pattern');

  await Promise.all([ann.drop(), bo.drop()]);
  await pass(120_000);
  const all = [await ann.rejoin(), await bo.rejoin()];
  await all[0].ask({ type: 'settings', cardsToWin: 4 });
  await all[0].ask({ type: 'start' });
  expect(all[0].got('refused')).toEqual([{ type: 'start', reason: 'too-few-cards', needed: 7 }]);
  await all[0].ask({ type: 'settings', cardsToWin: 3 });
  await all[0].ask({ type: 'start' });
  await nextCard(all);
  const own = graded.map((card, i) => ({ ...card, ownNumber: i + 1 }));
  expect(own).toContainEqual(all[1].view.card);
});

test('J11: a move reaches rivals as a count, with no other message to push it', async () => {
  const [ann, bo] = await race(2);
  ann.send({ type: 'move', round: 1, layout: 'M:a1-b1 C:a1-a2' });
  await bo.until(() => bo.got('progress').length > 0);
  expect(bo.got('progress')).toEqual([{ seat: 1, placed: 2 }]);
});

test('everyone gets each round once with its traces, and a returner can ask for them', async () => {
  const [ann, bo] = await race(2);
  await pass(1_000);
  await bo.ask({ type: 'move', round: 1, layout: 'M:a1-b1' });
  await win(ann, [ann, bo]);
  await nextCard([ann, bo]);
  await win(bo, [ann, bo]);
  const records = ann.got('record');
  expect(records.map(({ winner }) => winner)).toEqual([1, 2]);
  expect(records[0].traces[2]).toEqual([{ time: 1_000, layout: 'M:a1-b1' }]);
  const back = await bo.rejoin();
  await back.ask({ type: 'records' });
  expect(back.got('record')).toEqual(records);
  expect(await back.ask({ type: 'records' })).toBe('too-fast');
});

test('latecomers watch, and play the next match; the watch link never gives a seat', async () => {
  const players = await race(3, { cardsToWin: 1 });
  const { code, watch } = players[0].room;
  const screen = await join(url, { watch });
  const [late, later] = [await join(url, { code }), await join(url, { code })];
  expect([screen, late, later].map(({ room }) => room.you)).toEqual([null, 4, null]);
  expect(await late.call()).toBe('not-seated');
  expect(await later.ask({ type: 'sit' })).toBe('no-free-seat');
  await win(players[1], players);
  players[1].send({ type: 'leave' });
  expect(await players[1].closed).toBe(CLOSE_CODES.left);
  expect(await screen.ask({ type: 'sit' })).toBe('not-allowed');
  await later.ask({ type: 'sit' });
  expect(later.view.own).toBeNull();
  expect(later.room.players[1]).toMatchObject({ seat: 2, wins: 0, playing: false });
  await late.ask({ type: 'rematch' });
  await syncAll([later, screen]);
  expect([screen, late, later].map(({ view }) => view.own?.seat)).toEqual([undefined, 4, 2]);
});

test('J10: the host pauses, which hides the card, and can hand the role over', async () => {
  const [ann, bo] = await race(2);
  await pass(1_000);
  await ann.ask({ type: 'pause' });
  await pass(60_000, [bo]);
  expect(bo.view).toMatchObject({ paused: true, card: null });
  await ann.ask({ type: 'hand-over', seat: 2 });
  expect(await ann.ask({ type: 'resume' })).toBe('not-host');
  await bo.ask({ type: 'resume' });
  expect(bo.view).toMatchObject({ paused: false, clock: 1_000 });
});

test('J9: a round whose racers have all gone is void, and the room outlives being unloaded', async () => {
  const [ann, bo] = await race(2);
  await Promise.all([ann.drop(), bo.drop()]);
  await pass(3_000_000);
  expect((await bo.rejoin()).view).toMatchObject({ round: 2, result: { reason: 'disconnected' } });
});

test('reactions are presets, one a second', async () => {
  const [ann, bo] = await gather(url, 2);
  expect(await bo.ask({ type: 'react', reaction: 'any text' })).toBe('bad-message');
  expect(await bo.ask({ type: 'react', reaction: 'bravo' })).toBeNull();
  expect(await bo.ask({ type: 'react', reaction: 'wow' })).toBe('too-fast');
  expect((await ann.sync()).got('reaction')).toEqual([{ seat: 2, reaction: 'bravo' }]);
});
