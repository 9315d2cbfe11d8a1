import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fakePage } from '../../../../test/support/local-game.js';
import { openGame } from '../../../../test/support/players.js';
import { RELEASES } from '../../../../test/release/release.js';

const MINUTE = 60_000;
const SOLVE = { set: 'classic', level: 'easy', pattern: 'M', time: 900, wrongCalls: 0 };
const DEVICES = /^kumi\.(decks?|bin|drafts|dealer|party|print-choices|network|device|playing)\b/;

let page;
beforeEach(() => void (page = fakePage()));

const built = (game, id) => Object.keys(game.readProgress(id).cards);
const names = (game) => game.players.value.map(({ name }) => name);

describe('H1', () => {
  test('each player has their own progress, handicap and language, and all share the theme', async () => {
    const game = await openGame();
    const first = game.present.value;
    game.recordSolve(SOLVE);
    game.prefer({ language: 'fr', marks: false, theme: 'dark' });
    game.chooseBots({ handicap: { lock: 10 } });
    const mia = game.add('Mia');
    game.switchPlayer(mia.id);
    expect([built(game), game.botChoices().handicap]).toEqual([[], {}]);
    expect(game.preferences.value).toMatchObject({ language: 'fr', marks: true, theme: 'dark' });
    game.prefer({ language: 'ja', readAloud: true, sound: false });
    game.switchPlayer(first.id);
    expect([built(game), game.botChoices().handicap]).toEqual([['classic M'], { lock: 10 }]);
    const own = { language: 'fr', marks: false, readAloud: false, sound: false };
    expect(game.preferences.value).toMatchObject(own);
  });

  test('there are up to 30, in the order added, and no two look alike', async () => {
    const game = await openGame();
    const added = Array.from({ length: 29 }, (_, i) => game.add(`P${i}`).name);
    expect(game.add('One too many')).toBeNull();
    const { players } = await openGame();
    expect(players.value.map(({ name }) => name)).toEqual(['', ...added]);
    const looks = players.value.map(({ look }) => look);
    expect(new Set(looks.slice(0, 24).map(({ face }) => face)).size).toBe(24);
    expect(new Set(looks.map(({ face, colour }) => face + colour)).size).toBe(30);
  });

  test('a result that could not be saved is saved later for the player who made it', async () => {
    const game = await openGame();
    const [first, mia] = [game.present.value, game.add('Mia')];
    page.disk.fault = 'full';
    game.recordSolve(SOLVE);
    game.switchPlayer(mia.id);
    page.disk.fault = null;
    game.recordSolve({ ...SOLVE, pattern: 'C' });
    const later = await openGame();
    expect([built(later, first.id), built(later, mia.id)]).toEqual([['classic M'], ['classic C']]);
  });

  test('a player whose profile is damaged keeps their progress, also after starting afresh', async () => {
    const game = await openGame();
    const { id } = game.add('Mia');
    game.switchPlayer(id);
    game.recordSolve(SOLVE);
    page.disk.items.set(`kumi.@${id}.profile`, '1 2 {');
    (await openGame()).quarantineDamaged();
    const later = await openGame();
    expect([later.present.value.id, built(later)]).toEqual([id, ['classic M']]);
  });
});

describe('H2', () => {
  test('someone who plays alone is never asked, and has nothing stored about players', async () => {
    await openGame();
    dispatchTap();
    vi.advanceTimersByTime(600 * MINUTE);
    expect([(await openGame()).isAsking.value, page.disk.items.size]).toEqual([false, 0]);
  });

  test('several are asked after half an hour without play, until one answers', async () => {
    const game = await openGame();
    const mia = game.add('Mia');
    game.switchPlayer(mia.id);
    vi.advanceTimersByTime(20 * MINUTE);
    dispatchTap();
    vi.advanceTimersByTime(29 * MINUTE);
    const soon = await openGame();
    expect([soon.isAsking.value, soon.present.value.name]).toEqual([false, 'Mia']);
    page.hide(true);
    vi.advanceTimersByTime(MINUTE);
    page.hide(false);
    expect(soon.isAsking.value).toBe(true);
    dispatchTap();
    const reloaded = await openGame(soon.session);
    expect(reloaded.isAsking.value).toBe(true);
    reloaded.switchPlayer(mia.id);
    expect((await openGame()).isAsking.value).toBe(false);
  });

  test('two tabs hold two players, through a reload', async () => {
    const one = await openGame();
    const mia = one.add('Mia');
    const two = await openGame();
    two.switchPlayer(mia.id);
    two.recordSolve(SOLVE);
    const [first, second] = [await openGame(one.session), await openGame(two.session)];
    expect([built(first), built(second)]).toEqual([[], ['classic M']]);
  });

  function dispatchTap() {
    page.window.dispatchEvent(new Event('pointerup'));
  }
});

describe.each(RELEASES)('what release %s stored', (release) => {
  const path = `test/release/fixtures/${release}/storage.json`;
  const stored = Object.entries(JSON.parse(readFileSync(path, 'utf8')).localStorage);
  beforeEach(() => stored.forEach(([key, text]) => page.disk.items.set(key, text)));

  test('H2: is the first player’s, and none of it a second’s', async () => {
    const game = await openGame();
    const progress = game.readProgress();
    game.switchPlayer(game.add('Mia').id);
    const unseen = stored.filter(([key]) => game.slot(key.slice(5), 9).read() === undefined);
    expect(unseen).toEqual(expect.arrayContaining(stored.filter(([key]) => !DEVICES.test(key))));
    expect(built(game)).toEqual([]);
    game.switchPlayer(game.players.value[0].id);
    expect(game.readProgress()).toEqual(progress);
    const isProfile = ([key]) => key === 'kumi.profile';
    expect([...page.disk.items]).toEqual(
      expect.arrayContaining(stored.filter((item) => !isProfile(item))),
    );
  });

  test('H4: goes with the first player, but for what is the device’s', async () => {
    const game = await openGame();
    const [first, mia] = [game.present.value, game.add('Mia')];
    page.disk.items.set('kumi.progress.unreadable.1', '?');
    game.removePlayer(first.id);
    const left = [...page.disk.items.keys()].filter((key) => !key.includes(mia.id));
    expect(left.filter((key) => !DEVICES.test(key))).toEqual([]);
    const decks = stored.filter(([key]) => DEVICES.test(key));
    expect([...page.disk.items]).toEqual(expect.arrayContaining(decks));
    const later = await openGame();
    expect([names(later), built(later), later.isAsking.value]).toEqual([['Mia'], [], false]);
    expect(later.preferences.value.theme).toBe('dark');
  });
});

test('H4: a removed player leaves no key, and the last cannot be removed', async () => {
  const game = await openGame();
  const [first, mia] = [game.present.value, game.add('Mia')];
  game.switchPlayer(mia.id);
  game.recordSolve(SOLVE);
  game.removePlayer(mia.id);
  expect([...page.disk.items].join()).not.toMatch(new RegExp(`${mia.id}|Mia`));
  game.recordSolve(SOLVE);
  game.removePlayer(first.id);
  expect([game.present.value.id, built(game)]).toEqual([first.id, ['classic M']]);
});
