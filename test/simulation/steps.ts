// Everything that can happen to a room, with how often it is tried.
import fc from 'fast-check';
import { builtInDeck } from '../../src/cards/built-in.js';
import { buildAll, callRight, dealNext } from './play.js';
import { KINDS } from './server.js';
import { PEOPLE, SCREENS } from './world.js';

const one = fc.constantFrom;
const weighted = (pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const person = weighted([
  [3, one(...PEOPLE.slice(0, 3))],
  [1, one(...PEOPLE)],
]);
const anyone = weighted([
  [3, person],
  [1, one(...SCREENS)],
]);
/** Mostly someone who may send the host's messages. */
const leader = weighted([
  [6, one('the host')],
  [1, anyone],
]);
const name = one('~Sam', '~Max', null, ' ', '~'.repeat(21));
const lock = one(10, 40);

const SETTINGS = {
  waitForAll: fc.boolean(),
  cardsToWin: one(1, 1, 2, 3),
  showCloths: fc.boolean(),
  locked: fc.boolean(),
  kind: one(null, null, null, 'mystery', 'memory'),
  level: one('easy', 'mixed'),
  names: one('typed', 'generated'),
  scoring: one('race', 'race', 'teams', 'together'),
  teams: one(2, 3),
  cards: one(3, 4),
  timeLimit: one(90, 10, 30, null),
  autoTurn: fc.boolean(),
  rising: fc.boolean(),
  hostPlays: fc.boolean(),
};

/** A room, its first settings, and how many have come before the steps begin. */
export const openings = fc.record({
  kind: one(...KINDS),
  people: one(2, 3, 3, 4, 6),
  hasDeck: one(false, false, false, true),
  screens: fc.subarray(['TV', 'host view']),
  settings: fc.record(
    { ...SETTINGS, locked: one(false) },
    { requiredKeys: ['cards', 'names', 'cardsToWin', 'waitForAll'] },
  ),
});

/** Each message that anyone may be made to send: how often, by whom, and with what. */
const MESSAGES = {
  turn: [2, anyone],
  'give-up': [4, person],
  skip: [3, leader],
  rematch: [2, anyone],
  react: [1, anyone, { reaction: one('hello', 'rude') }],
  name: [3, anyone, { name }],
  look: [1, anyone, { face: one('panda', 'frog'), colour: one('coral', 'mint') }],
  'seat-link': [3, anyone, { seat: one(undefined, ...PEOPLE.slice(0, 3)) }],
  sit: [1, anyone],
  leave: [4, anyone],
  records: [2, anyone],
  start: [2, leader],
  pause: [2, leader],
  resume: [1, leader],
  'to-lobby': [1, leader],
  'drop-deck': [1, leader],
  'add-bot': [1, leader, { level: one('snail', 'falcon') }],
  handicap: [2, leader, { seat: person, handicap: one({ outlines: true }, { forgive: true }) }],
  'adjust-handicap': [1, leader, { seat: person, change: fc.record({ lock }) }],
  remove: [5, leader, { seat: person, keepOut: one(undefined, false) }],
  'hand-over': [2, leader, { seat: person }],
  'make-party': [1, leader],
  finish: [1, leader],
  rename: [2, leader, { seat: person, name }],
  team: [1, leader, { seat: person, team: one(1, 2) }],
  'desk-link': [2, leader],
  'desk-unlink': [1, leader],
};

/** One of fast-check's commands. `who` must be connected, unless `needs` says otherwise. */
function step(text, who, act, needs = (client) => client?.socket) {
  const find = (world) => (who === 'the host' ? world.host : world.clients.get(who));
  return {
    check: ({ world }) => who === null || Boolean(needs(find(world), world)),
    async run({ world, ledger }) {
      await act(world, find(world), ledger);
      await world.server.settle();
      await ledger.check();
    },
    toString: () => (who === null ? text : `${who} ${text}`),
  };
}

const always = () => true;
const isRacing = (client) => client?.socket && client.state.view?.phase === 'racing';

/** A step names a person where the message takes their seat. */
function message(type, who, fields) {
  const details = JSON.stringify(fields).replace(/^{}$/, '');
  return step(`sends ${type} ${details}`.trim(), who, (world, client) => {
    const seat = fields.seat && (world.clients.get(fields.seat).state?.room.you || 9);
    return world.say(client, type, { ...fields, seat });
  });
}

/** The host's two windows have the owner's secret. */
function connect(world, client, { seats }, fields) {
  if (client.as && client.name !== 'tablet') client.hash = seats.owner?.hash ?? 'nobody';
  return world.connect(client, fields);
}

async function bringDeck(world, { hash }) {
  const cards = (await builtInDeck('classic'))
    .slice(0, 3)
    .map((card, i) => ({ ...card, ownNumber: i + 1 }));
  await world.server.bringDeck(hash, {
    title: 'Three',
    set: 'classic',
    cards,
    fill: hash === 'Ann',
  });
}

const PERSONAL = [
  [
    14,
    person,
    'is the last to build the next card',
    (world, client) => dealNext(world).then(() => buildAll(world, client)),
  ],
  [12, person, 'calls right', callRight, isRacing],
  [4, person, 'calls wrong', (world, c) => world.say(c, 'call', { layout: c.wrong }), isRacing],
  [5, anyone, 'moves a Kumi', (world, c) => world.say(c, 'move', { layout: c.move })],
  [1, anyone, 'calls a bad layout', (world, c) => world.say(c, 'call', { layout: '~' })],
  [1, anyone, 'calls late', (world, c) => world.say(c, 'call', { round: 0, layout: c.wrong })],
  [14, anyone, 'joins', connect, (client) => !client.socket],
  [8, anyone, 'loses the network', (world, client) => world.drop(client)],
  [2, anyone, 'opens a second tab', connect],
  [
    4,
    anyone,
    'reloads',
    async (world, client, ledger) => {
      await world.drop(client);
      await world.server.clock.advance(1_000);
      await connect(world, client, ledger);
    },
  ],
  [
    3,
    person,
    'is away for 6 s',
    async (world, client) => {
      await world.drop(client);
      await world.server.clock.advance(6_000);
    },
  ],
  [
    1,
    anyone,
    'reacts twice',
    async (world, client) => {
      for (const reaction of ['hello', 'wow']) await world.say(client, 'react', { reaction });
    },
  ],
  [1, person, 'leaves while offline', (world, c) => world.leaveOffline(c), (c) => !c.socket],
  [
    2,
    one(...PEOPLE.slice(1)),
    'joins with a new secret',
    async (world, client) => {
      await world.drop(client);
      world.forgetSecret(client);
      await world.connect(client);
    },
    always,
  ],
  [
    3,
    one(...PEOPLE),
    "opens the last seat's link",
    (world, client) => world.connect(client, { link: world.tokens['seat-link'] }),
    (_, world) => world.tokens['seat-link'],
  ],
  [
    3,
    one('tablet', 'tablet', 'Bo'),
    "opens the link to the host's view",
    (world, { hash }) => {
      const tablet = Object.assign(world.clients.get('tablet'), { hash });
      return world.connect(tablet, { link: world.tokens['desk-link'] });
    },
    (_, world) => world.tokens['desk-link'],
  ],
  [
    4,
    one('the host'),
    'lets everyone back, and they join',
    async (world, host, ledger) => {
      if (host.state.party) await connect(world, (host = world.clients.get('host view')), ledger);
      for (const { id } of host.state?.room.removed ?? [])
        await world.say(host, 'let-back', { id });
      for (const client of world.people)
        if (client.state && !client.socket) await world.connect(client);
    },
  ],
  [
    2,
    one('the host'),
    'locks the door',
    (world, host) => world.say(host, 'settings', { locked: true }),
  ],
  [1, one('the host'), 'brings a deck of three', bringDeck],
];

const wait = (time) =>
  step(`${time / 1000} s pass`, null, ({ server }) => server.clock.advance(time));

const COMMON = [
  [16, step('the next card is dealt', null, dealNext)],
  [6, step('everyone builds the card', null, (world) => buildAll(world))],
  [10, wait(500)],
  [3, wait(2_500)],
  [3, wait(21_000)],
  [1, wait(200_000)],
  [1, step('the server crashes', null, ({ server }) => server.crash())],
  [1, step('the server is restarted', null, ({ server }) => server.stop())],
  [1, step('the next save is lost', null, ({ server }) => (server.failure = 'lost'))],
  [1, step('the next save lands, but fails', null, ({ server }) => (server.failure = 'landed'))],
  [
    1,
    step('the server stands still for 45 s', null, (world) => {
      world.note('stall');
      return world.server.clock.stall(45_000);
    }),
  ],
  [
    5,
    step('everyone who was here comes back', null, async (world, _, ledger) => {
      for (const client of world.clients.values()) {
        if (client.state && !client.socket) await connect(world, client, ledger);
      }
    }),
  ],
];

const setting = fc.oneof(
  ...Object.entries(SETTINGS).map(([key, value]) => fc.record({ [key]: value })),
);

export const steps = weighted([
  ...COMMON.map(([weight, common]) => [weight, fc.constant(common)]),
  ...PERSONAL.map(([weight, who, text, act, needs]) => [
    weight,
    who.map((name) => step(text, name, act, needs)),
  ]),
  [6, fc.tuple(leader, setting).map(([who, fields]) => message('settings', who, fields))],
  ...Object.entries(MESSAGES).map(([type, [weight, who, fields = {}]]) => [
    weight,
    fc.tuple(who, fc.record(fields)).map(([name, chosen]) => message(type, name, chosen)),
  ]),
]);

export async function open(world, ledger, { people, hasDeck, screens, settings }) {
  const [first, ...others] = world.people.slice(0, people);
  await world.connect(first);
  await world.say(first, 'settings', settings);
  if (hasDeck) await bringDeck(world, first);
  for (const client of [...others, ...screens.map((name) => world.clients.get(name))]) {
    await connect(world, client, ledger);
  }
  await ledger.check();
}
