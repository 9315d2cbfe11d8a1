import { beforeEach, expect, test } from 'vitest';
import { fakePage } from '../../../../test/support/local-game.js';
import {
  fakeServer,
  inboxOf,
  lost,
  openPupil,
  OWL,
  PASSES,
} from '../../../../test/support/pupil.js';

let tab;

beforeEach(async () => {
  fakePage();
  fakeServer().answer = lost;
  tab = await openPupil();
});

test('K3: on a new device the pass makes the player, with the class’s look', () => {
  tab.enrol(tab.obviousPlayer(PASSES[0], inboxOf()));
  expect(tab.players.value).toEqual([{ id: 'first', name: '', look: OWL }]);
});

test('K3: removing a pass gives up the seat in its class’s party, and no other', () => {
  tab.enrol(tab.obviousPlayer(PASSES[0], inboxOf()));
  const seats = [
    { code: 'PARTY', nameless: true },
    { code: 'FRIENDS', nameless: false },
  ];
  tab.slot('rooms', 1).write(seats);
  tab.dropPass('first', inboxOf().class);
  expect(tab.slot('rooms', 1).read()).toEqual(seats.slice(1));
});

test.each([
  ['a card built', () => tab.addProgress({}, { solves: 1 })],
  ['a card seen', () => tab.slot('seen', 2).write([{ pattern: 'MM', times: 1 }])],
  ['a name', () => tab.changePlayer('first', { name: 'Mia' })],
  ['a face', () => tab.chooseLook({ face: 'bee', colour: 'mint' })],
  ['another player', () => tab.add()],
  ['another class’s pass', () => tab.enrol(undefined, PASSES[1], { ...inboxOf(), class: 'c2' })],
])('K3: a device with %s asks whose the pass is', (_, use) => {
  use();
  expect(tab.obviousPlayer(PASSES[0], inboxOf())).toBeUndefined();
  expect(tab.possiblePlayers(inboxOf())).toEqual(tab.players.value);
});

test('K3: a pupil is found again by any pass of theirs, and never shares a player with a classmate', () => {
  const mia = tab.add('Mia');
  tab.enrol(mia);
  expect(tab.players.value[1].look).toEqual(mia.look);
  expect(tab.obviousPlayer(PASSES[1], inboxOf(1)).id).toBe(mia.id);
  expect(tab.obviousPlayer(PASSES[1], inboxOf(2))).toBeUndefined();
  expect(tab.possiblePlayers(inboxOf(2)).map(({ id }) => id)).toEqual(['first']);
});

test('an erased pupil’s unsent work never goes to the next pupil on that player', () => {
  tab.enrol();
  tab.finish(0);
  tab.endPass('first', PASSES[0], 'pass-erased');
  tab.enrol(tab.possiblePlayers(inboxOf(2))[0], PASSES[1], inboxOf(2));
  expect(tab.schoolbagOf('first')).toMatchObject({ passes: [{ number: 2 }], unsent: 0 });
});

test('K8: unsent work follows a class that was imported under another id', () => {
  tab.enrol();
  tab.finish(0);
  tab.enrol(undefined, PASSES[0], { ...inboxOf(), class: 'c2' });
  expect(tab.schoolbagOf('first').passes).toMatchObject([{ class: 'c2' }]);
  expect(tab.states()).toEqual(['waiting', 'to-do', 'to-do']);
});

test('H1: a new player keeps the face if the look is worn, and a full device takes none', () => {
  tab.chooseLook(OWL);
  tab.enrol(null);
  expect(tab.players.value[1].look).toEqual({ face: 'owl', colour: 'coral' });
  while (tab.add());
  expect(tab.givePass(null, PASSES[1], inboxOf(2))).toBeUndefined();
  expect(tab.holderOf(PASSES[1])).toBeUndefined();
});

test('a pass is in no progress file', async () => {
  const { formatProgressFile } = await import('../../data/progress/file.js');
  const { traitsOf } = await import('../players/traits.js');
  tab.enrol();
  const file = formatProgressFile(tab.readProgress(), [], [], traitsOf(tab.present.value));
  expect(file).toContain('owl');
  expect(file).not.toContain(PASSES[0]);
});
