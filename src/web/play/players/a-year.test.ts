import { expect, test, vi } from 'vitest';
import { callRight, fakePage, send } from '../../../../test/support/local-game.js';
import { openGame } from '../../../../test/support/players.js';
import { generateCard } from '../../../cards/generate.js';
import { seededRandom } from '../../../cards/random.js';
import { solutionOf } from '../../../match/match.js';

const gone = vi.hoisted(() => []);
vi.mock('../../platform/navigation.js', () => ({ navigate: (path) => gone.push(path) }));

/** Safari allows 5 MiB, and may take two bytes for a character. Others allow twice as many. */
const ROOM = (5 * 2 ** 20) / 2;
const DAY = 86_400_000;
const SETS = ['classic', 'two-tone'];
const LEVELS = ['easy', 'medium', 'hard'];
const SOLO_MODES = ['practice', 'daily', 'past-daily', 'ghost', 'journey'];

const random = seededRandom('a year');
const pick = (all) => all[Math.floor(random() * all.length)];
const anyPattern = () =>
  Array.from({ length: 4 }, () => Array.from('1234', () => pick('MCYVGO.')).join('')).join('/');

/** Builds the card as a beginner does, in 18 moves, and calls if `calls`. */
function fumble(game, calls) {
  send(game, 'turn', { seat: game.match.turner });
  vi.advanceTimersByTime(3000);
  const kumi = solutionOf(game.match).split(' ');
  for (let move = 0; move < 18; move++) {
    const layout = kumi.slice(0, Math.floor(move / 3) + 1 - (move % 3 === 1 ? 1 : 0));
    game.tableFor(1).move(layout.join(' '));
    vi.advanceTimersByTime(400);
  }
  if (calls) callRight(game);
  else send(game, 'give-up');
  vi.advanceTimersByTime(8000);
}

/**
 * Every day has the three daily cards, swapped with three friends, and five others. Only cards that
 * can come back keep a record: 600 are more than all the built-in ones, in every variant.
 */
async function playAYear(game) {
  const { NO_PROGRESS, merge } = await import('../../data/progress/progress.js');
  const part = { cards: {}, dailies: {}, timings: [], latest: [] };
  const { joinSwaps, NO_SWAPS } = await import('../../data/progress/swaps.js');
  let swaps = NO_SWAPS;
  for (let day = 0; day < 365; day += 28) {
    const ids = Array.from({ length: 3 * 28 }, (_, i) => (36 ** 5 + 3 * day + i).toString(36));
    const tries = (time) => Object.fromEntries(ids.map((id) => [id, [day, time, 0]]));
    const friend = { at: day, name: 'Grandma', look: null, tries: tries(9e4), won: {}, lost: {} };
    const friends = { aaaaaa: friend, bbbbbb: friend, cccccc: friend };
    swaps = joinSwaps(swaps, { tags: {}, tries: tries(101_234), friends }, day);
  }
  for (let day = 0; day < 365; day++) {
    const at = Date.now() + day * DAY;
    for (const name of [...SETS, 'third']) {
      part.dailies[`${name} ${day}`] = { at, time: 101_234, wrongCalls: 1, hinted: false };
    }
    for (let card = 0; card < 5; card++) {
      const [set, pattern, time] = [pick(SETS), anyPattern(), 100_000 + card];
      if (5 * day + card < 600) part.cards[`${set} ${pattern}`] = { at, time, stars: 2 };
      part.timings.push({ at, set, level: pick(LEVELS), time });
      part.latest.push({ at, set, pattern, time });
    }
  }
  game.changeProgress((own) => ({ ...merge(own, { ...NO_PROGRESS, ...part }), swaps }));
}

test('a year of daily play by six players fits the smallest storage that a browser gives', async () => {
  const { disk } = fakePage();
  const game = await openGame();
  const { LocalGame } = await import('../local/local-game.js');
  const { noteSeen } = await import('../local/seen.js');
  const { cardMode } = await import('../solo/saves.js');
  const { newTry, soloSetup } = await import('../solo/try.js');
  for (const name of ['Mia', 'Leo', 'Ana', 'Ben']) game.add(name);
  const { id } = game.add('Maximilienne-Aurélie');
  game.switchPlayer(id);

  // Saved games are kept by number, so a few more than that are as many as a year's.
  game.chooseBots({ bots: 3, botLevel: 'snail', ownPace: false, level: 'mixed' });
  for (let i = 0; i < 9; i++) {
    await game.startLocalMatch('play', game.planFor(game.botChoices()));
    const match = game.openMatch('play', gone.at(-1).split('/')[1]);
    const leave = match.play();
    // Every other match is left unfinished.
    for (let round = 0; round < (i % 2 ? 3 : 7) && !match.match.ending; round++) {
      fumble(match, round % 2 === 0);
    }
    leave();
  }
  for (const mode of SOLO_MODES) {
    for (let i = 0; i < 9; i++) {
      const save = newTry(soloSetup('two-tone', generateCard('two-tone', 'easy', random)));
      const place = { ...cardMode(mode, `card ${i}`, true), discardOnLeaving: undefined };
      const solo = new LocalGame(place, save);
      const leave = solo.play();
      fumble(solo, true);
      leave();
    }
  }
  for (let i = 0; i < 1000; i++) game.claimRound(Math.floor(random() * 2 ** 32).toString(36));
  for (let i = 0; i < 500; i++) noteSeen({ pattern: anyPattern() });
  await playAYear(game);

  const sizeOf = (items) => items.reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  const own = [...disk.items].filter(([key]) => key.includes(id));
  const total = 5 * sizeOf(own) + sizeOf([...disk.items]);
  console.log(`A year of six players takes ${total} of ${ROOM} characters.`);
  expect(Object.keys(game.readProgress().dailies)).toHaveLength(3 * 365);
  expect(total).toBeLessThan(ROOM);
});
