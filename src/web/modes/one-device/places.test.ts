import { beforeEach, expect, test, vi } from 'vitest';
import { callRight, fakePage, send } from '../../../../test/support/local-game.js';
import { openGame } from '../../../../test/support/players.js';

const gone = vi.hoisted(() => []);
vi.mock('../../platform/navigation.js', () => ({ navigate: (path) => gone.push(path) }));

const CHILD = { outlines: true, forgive: true };
const CARDS = { set: 'classic', level: 'easy' };

let game, disk;
beforeEach(async () => {
  ({ disk } = fakePage());
  game = { ...(await openGame()), ...(await import('./places.js')) };
});

const who = (seating) => game.placesOf(seating).map(({ player, name }) => player?.id ?? name);
const guest = (name, more) => ({ name, handicap: {}, ...more });

test('H3: places go to the present player, then the others, then to guests of other looks', () => {
  const [first, mia] = [game.present.value, game.add('Mia')];
  game.chooseHandicap(mia.id, CHILD);
  game.switchPlayer(mia.id);
  const places = game.placesOf({ count: 4, people: {} });
  expect(places.map(({ player }) => player?.id)).toEqual([mia.id, first.id, undefined, undefined]);
  expect(places.map(({ handicap }) => handicap)).toEqual([CHILD, {}, {}, {}]);
  expect(new Set(places.map(({ look }) => look.face)).size).toBe(4);
});

test('H3: a player who is added takes the place with her name, or else any guest’s', () => {
  const first = game.present.value.id;
  const typed = { count: 3, people: { 2: guest('Ben'), 3: guest('Mia') } };
  const seating = game.seatingOf(game.placesOf(typed), {});
  const mia = game.add('Mia');
  expect(who(seating)).toEqual([first, 'Ben', mia.id]);
  const chosenGuest = game.seatingOf(game.placesOf(seating), seating.people);
  const leo = game.add('Leo');
  expect(who(seating)).toEqual([first, leo.id, mia.id]);
  expect(who(chosenGuest)).toEqual([first, 'Ben', mia.id]);
  const chosen = { 1: guest('', { player: null }), 2: guest('', { player: leo.id }) };
  expect(who({ count: 2, people: chosen })).toEqual(['', leo.id]);
  game.removePlayer(leo.id);
  expect(who({ count: 2, people: chosen })).toEqual(['', first]);
});

test('a release’s first place keeps its name and handicap while others are changed', () => {
  const released = { count: 2, people: { 1: guest('Ana', { handicap: CHILD }), 2: guest('Ben') } };
  const [place] = game.placesOf(game.seatingOf(game.placesOf(released), released.people));
  expect(place).toMatchObject({ player: game.present.value, name: 'Ana', handicap: CHILD });
});

test('H3: the younger wins 3–0 as player 2, and it counts for her', async () => {
  const [first, mia] = [game.present.value, game.add('Mia')];
  const { planFor } = await import('./choices.js');
  await game.startLocalMatch('together', planFor({ ...CARDS, count: 3, people: {} }, 'together'));
  const match = game.openMatch('together', gone.at(-1).split('/')[1]);
  match.play();
  for (let card = 0; card < 3; card++) {
    send(match, 'turn', { seat: match.match.turner });
    vi.advanceTimersByTime(9000);
    callRight(match, 2);
    vi.advanceTimersByTime(3000);
  }
  const tally = ({ id }) => Object.values(game.readProgress(id).tallies);
  expect(tally(mia)).toMatchObject([{ solves: 3, roundsWon: 3, matchesWon: 1, matchesLost: 0 }]);
  expect(tally(first)).toMatchObject([{ solves: 0, roundsLost: 3, matchesLost: 1 }]);
  const seen = ({ id }) => game.slot('seen', 2).of(id).read();
  expect(seen(mia).map(({ times }) => times)).toEqual([1, 1, 1]);
  expect(seen(first)).toEqual(seen(mia));
  game.removePlayer(mia.id);
  expect([...disk.items].join()).not.toContain('"Mia"');
});
