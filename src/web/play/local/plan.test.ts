import { beforeEach, expect, test, vi } from 'vitest';
import { callRight, fakePage, turnOver } from '../../../../test/support/local-game.js';
import { openTab } from '../../../../test/support/storage.js';

const gone = vi.hoisted(() => []);
vi.mock('../../platform/navigation.js', () => ({ navigate: (path) => gone.push(path) }));

beforeEach(() => void fakePage());

const page = () =>
  openTab(async () => ({
    ...(await import('./plan.js')),
    ...(await import('./use-local-match.js')),
    ...(await import('../../data/progress/store.js')),
    ...(await import('../../platform/storage.js')),
  }));

async function play({ startLocalMatch, openMatch, planFor, botChoices }) {
  await startLocalMatch('play', planFor(botChoices()));
  const game = openMatch('play', gone.at(-1).split('/')[1]);
  game.play();
  return game;
}

/** Takes three cards in a second each, before any bot can, and gives their patterns. */
function win(game) {
  return [1, 2, 3].map(() => {
    turnOver(game);
    vi.advanceTimersByTime(1000);
    callRight(game);
    vi.advanceTimersByTime(3000);
    return game.match.result.card.pattern;
  });
}

test('a first match is against the plain snail, and opens with a mix', async () => {
  const tab = await page();
  for (let deal = 0; deal < 8; deal++) {
    const { seats, deck } = (await play(tab)).match;
    expect([seats[1].bot, seats[1].pace]).toEqual(['snail', undefined]);
    expect(deck[0].pattern).toMatch(/[VGO]/);
  }
});

test('a rematch sets the rival’s pace again, and deals the cards just seen last', async () => {
  const tab = await page();
  const game = await play(tab);
  const seen = win(game);
  await tab.rematch(game, game.notes);
  const { seats, deck } = game.match;
  expect(seats[1].bot).toBe('falcon');
  expect(seats[1].pace).toBeLessThan(10);
  expect(deck.slice(-3).map(({ pattern }) => pattern)).toEqual(seen);
});

test('a bot chosen before there was a rival of your own pace stays', async () => {
  const tab = await page();
  const choices = { bots: 1, botLevel: 'rabbit', set: 'classic', level: 'easy', handicap: {} };
  tab.slot('bot-choices', 1).write(choices);
  win(await play(tab));
  tab.chooseBots({ level: 'hard' });
  const { seats } = (await play(tab)).match;
  expect([seats[1].bot, seats[1].pace]).toEqual(['rabbit', undefined]);
});

test('a variant lasts through a reload and a rematch, and leaves the plain records alone', async () => {
  const first = await page();
  first.chooseBots({ kind: 'mystery' });
  win(await play(first));
  const tab = await page();
  const game = tab.openMatch('play', gone.at(-1).split('/')[1]);
  await tab.rematch(game, game.notes);
  expect(game.match.phase).toBe('turning');
  expect(game.match.deck.every(({ face }) => face.includes('?'))).toBe(true);
  const { cards, fastest } = tab.readProgress();
  const kinds = Object.keys(cards).map((key) => key.split(' ')[2]);
  expect([kinds, fastest]).toEqual([Array(3).fill('mystery'), {}]);
});
