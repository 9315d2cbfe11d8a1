import { expect, test } from 'vitest';
import { memoryRoom } from '../../../../test/support/memory-room.js';
import { seededRandom } from '../../../cards/random.js';
import { holdSeat } from '../../room/requests.js';
import { strangersRoster } from './roster.js';

const FOX = { bot: 'fox', pace: 23.5 };
const PANDA = { face: 'panda', colour: 'mint' };

/** A room in which a seat has just been found for `a`. All who come want one look, and a name. */
function strangers() {
  const entrant = (hash) => ({ hash, look: PANDA, rival: FOX });
  const offers = [];
  const onOffer = (_, offer) => offers.push(offer);
  const roster = strangersRoster([entrant('a')], seededRandom('a'));
  const world = memoryRoom(roster, { allowance: 0, onOffer });
  const { clock, stored, restart: load } = world;
  const seat = (hash) => holdSeat(world.room, entrant(hash));
  const connect = (hash) => world.join(hash, { name: 'Typed' });
  const come = async (...hashes) => {
    const guests = [];
    for (const hash of hashes) guests.push(await seat(hash).then(() => connect(hash)));
    return guests;
  };
  return { clock, stored, offers, load, seat, connect, come };
}

async function playOut(winner, others) {
  for (let card = 0; card < 3; card++) {
    await winner.until('racing');
    for (const other of others) await other.move();
    await winner.win();
  }
  await winner.until('over');
}

const bots = ({ view }) => view.seats.map(({ bot }) => bot);

test('Q3: someone alone gets a bot of their own pace after 8 s, and a card at 11 s', async () => {
  const { clock, come, offers, stored } = strangers();
  const [ann] = await come('a');
  expect(ann.room).toMatchObject({ host: null, quick: { waiting: [1], wait: 8_000 } });
  await clock.advance(7_999);
  expect([ann.view, ann.room.players.length]).toEqual([null, 1]);
  await clock.advance(3_001);
  expect(ann.view).toMatchObject({ phase: 'racing', set: 'classic', card: { name: null } });
  expect(ann.room.players).toMatchObject([{ bot: null }, { bot: 'fox' }]);
  expect(stored.log[0].setup.seats[1]).toMatchObject(FOX);
  expect(offers.map(({ free }) => free)).toEqual([3, 0]);
});

test('Q3: two wait for more and get no bot; four start at once, and a fifth is refused', async () => {
  const two = strangers();
  const [ann] = await two.come('a', 'b');
  await two.clock.advance(8_000);
  expect(bots(ann)).toEqual([null, null]);

  const { come, seat, connect } = strangers();
  await come('a', 'b', 'c');
  await seat('d');
  expect(await seat('e')).toEqual({ reason: 'no-free-seat' });
  const { view, room } = await connect('d');
  expect(view.phase).toBe('countdown');
  expect(room.players[0].look).toEqual(PANDA);
  for (const part of ['face', 'colour']) {
    expect(new Set(room.players.map(({ look }) => look[part])).size).toBe(4);
  }
  expect(await seat('e')).toEqual({ reason: 'in-match' });
});

test('who cancels, vanishes or never connects holds no seat, and a card comes within 15 s', async () => {
  const { clock, come, seat } = strangers();
  const [ann, bo, cy] = await come('a', 'b', 'c');
  await bo.say('leave');
  await cy.drop();
  await clock.advance(7_900);
  expect(ann.room.players).toHaveLength(1);
  expect(await seat('late')).toBeNull();
  await clock.advance(6_100);
  expect([ann.view.phase, ...bots(ann)]).toEqual(['racing', null, 'fox']);
});

test('a reload at the last moment returns to the seat', async () => {
  const { clock, come, connect } = strangers();
  const [, bo] = await come('a', 'b');
  await clock.advance(7_500);
  await bo.drop();
  await clock.advance(2_000);
  expect((await connect('b')).view).toMatchObject({ phase: 'countdown', own: { seat: 2 } });
});

test('Q1, Q2: nobody is host, and nothing typed gets in, by the link either', async () => {
  const { clock, come, connect } = strangers();
  const [ann] = await come('a');
  const byLink = await connect('link');
  expect(byLink.room.you).toBe(2);
  await clock.advance(11_000);
  const latecomer = await connect('late');
  expect([latecomer.room.you, await latecomer.say('sit')]).toEqual([null, 'in-match']);
  expect(await ann.say('name', { name: 'Typed' })).toBe('not-allowed');
  expect(await ann.say('look', { face: 'bee', colour: 'sand' })).toBe('not-allowed');
  expect(await ann.say('react', { reaction: 'Typed' })).toBe('bad-message');
  expect(await ann.say('call', { layout: 'Typed' })).toBe('bad-layout');
  for (const type of ['start', 'pause', 'to-lobby', 'settings', 'remove', 'hand-over']) {
    expect(await ann.say(type, { seat: 2 })).toBe('not-host');
  }
  await ann.say('react', { reaction: 'hello' });
  expect(byLink.heard.at(-1)).toEqual({ type: 'reaction', seat: 1, reaction: 'hello' });
  expect(JSON.stringify([ann.heard, byLink.heard, latecomer.heard])).not.toContain('Typed');
});

test('Q4: a round is void at three minutes, and two idle ones lose the seat', async () => {
  const { clock, come } = strangers();
  const [ann, bo] = await come('b', 'a');
  for (const round of [1, 2]) {
    await ann.until('racing');
    await ann.move();
    await clock.advance(179_999 - ann.view.clock);
    expect([ann.view.phase, bo.closed]).toEqual(['racing', null]);
    expect(await ann.say('skip')).toBe('not-allowed');
    await clock.advance(1);
    expect(ann.view.result).toMatchObject({ round, winner: null });
  }
  await clock.advance(2_400);
  expect([bo.closed, ann.closed, ann.view]).toEqual(['removed', null, null]);
  expect(ann.room).toMatchObject({ ending: { reason: 'rival-gone' }, quick: { wait: null } });
});

test('Q4: whoever is ahead when an idle rival is removed has won, and can race again', async () => {
  const { clock, come } = strangers();
  const [ann, bo] = await come('a', 'b');
  for (let card = 0; card < 2; card++) {
    await ann.until('racing');
    await ann.win();
  }
  await ann.until('over');
  expect([bo.closed, ann.view.champion]).toEqual(['removed', 1]);
  expect(ann.room.players).toMatchObject([{ seat: 1, wins: 1 }]);
  await ann.say('rematch');
  await clock.advance(8_000);
  expect([ann.view.phase, ...bots(ann)]).toEqual(['countdown', null, 'fox']);
});

test('Q4: whoever moves keeps the seat, also in rounds in which nobody calls', async () => {
  const { clock, come } = strangers();
  const [ann, bo] = await come('b', 'a');
  for (let round = 1; round <= 2; round++) {
    await ann.until('racing');
    await ann.move();
    await bo.move();
    await clock.advance(180_000);
  }
  await clock.advance(2_400);
  expect([ann.closed, bo.closed]).toEqual([null, null]);
});

test('a rematch starts at once if all press, and else after 8 s with those who stay', async () => {
  const { clock, come, offers } = strangers();
  const [ann, bo, cy] = await come('a', 'b', 'c');
  await playOut(ann, [bo, cy]);
  for (const guest of [ann, bo, cy]) await guest.say('rematch');
  expect(ann.view).toMatchObject({ phase: 'countdown', round: 4 });

  await playOut(ann, [bo, cy]);
  await cy.drop();
  await ann.say('rematch');
  expect([bo.view.phase, bo.room.quick]).toEqual(['over', { waiting: [1], wait: 8_000 }]);
  expect(offers.at(-1)).toMatchObject({ free: 1, wait: 8_000 });
  const [dee] = await come('d');
  await clock.advance(8_000);
  expect(dee.view.seats.map(({ seat }) => seat)).toEqual([1, 2, 4]);
});

test('a restart loses neither the wait nor the match, and makes nobody idle', async () => {
  const { clock, come, connect, load, offers } = strangers();
  await come('a', 'b');
  await load();
  let [ann, bo] = [await connect('a'), await connect('b')];
  expect(offers.at(-1)).toEqual({ free: 2, paces: [23.5, 23.5], wait: 8_000 });
  await ann.until('racing');
  await ann.win();
  for (let i = 0; i < 2; i++) {
    await ann.until('racing');
    load();
    await clock.advance(30_000);
    [ann, bo] = [await connect('a'), await connect('b')];
  }
  await ann.until('racing');
  expect([bo.closed, ...bo.view.seats.map(({ cards }) => cards)]).toEqual([null, 1, 0]);
});
