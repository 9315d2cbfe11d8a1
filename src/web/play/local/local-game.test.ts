import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fixture } from '../../../../test/release/release.js';
import { callRight, fakePage, send, turnOver } from '../../../../test/support/local-game.js';
import { bot, DECK, person, setupOf } from '../../../../test/support/match.js';
import { cardsBuilt, timeLeft } from '../../../match/sprint.ruleset.js';
import { totalsOf } from '../../data/progress/progress.js';
import { cardRecord, readProgress } from '../../data/progress/store.js';
import { slot } from '../../platform/storage.js';
import { soloPlace } from '../solo/saves.js';
import { faceUp, hearTry, newTry, soloSetup } from '../solo/try.js';
import { HELP_LASTS } from './help.js';
import { LocalGame } from './local-game.js';
import { newSave } from './save.js';
import { saveSlot, unfinishedMatches } from './saves.js';
import { openMatch } from './use-local-match.js';

let page;
beforeEach(() => void (page = fakePage()));

const pass = (ms) => vi.advanceTimersByTime(ms);
const viewOf = (game, seat = 1) => game.tableFor(seat).view.value;

function open(id = 'a') {
  const game = openMatch('play', id);
  return { game, stop: game.play() };
}

function deal(id = 'a', seats = [person(1), bot(2)]) {
  saveSlot(id).write(newSave(setupOf({ seats, allowance: 0 }), { seats }));
  return open(id);
}

test('the clock stops while the page is hidden, and behind the menu, which hides the card', () => {
  const { game } = deal('a', [person(1, { lock: 10 }), bot(2)]);
  turnOver(game);
  pass(2000);
  page.hide(true);
  pass(600_000);
  page.hide(false);
  const release = game.tableFor(1).hold();
  pass(600_000);
  expect(viewOf(game)).toMatchObject({ card: null, stopped: true });
  release();
  expect(viewOf(game)).toMatchObject({ clock: 2000, card: DECK[0], own: { lockWait: 8000 } });
  pass(8000);
  expect(viewOf(game).own.lockWait).toBe(0);
});

test('a race that is left comes back as it was', () => {
  const { game, stop } = deal();
  turnOver(game);
  pass(2500);
  game.tableFor(1).move('M:a1-b1');
  stop();
  pass(60_000);
  const again = open().game;
  expect(viewOf(again)).toMatchObject({ clock: 2500, paused: false });
  expect(again.tableFor(1).savedLayout()).toBe('M:a1-b1');
});

test('an older tab never overwrites a newer one, and can take the game back', () => {
  const old = deal();
  turnOver(old.game);
  const { game: newer } = open();
  newer.tableFor(1).move('M:a1-b1');
  pass(2000);
  expect([viewOf(old.game).paused, viewOf(newer).paused]).toEqual([true, false]);
  old.game.tableFor(1).pause(false);
  pass(2000);
  expect([viewOf(old.game).paused, viewOf(newer).paused]).toEqual([false, true]);
  expect(old.game.tableFor(1).savedLayout()).toBe('M:a1-b1');

  newer.tableFor(1).pause(false);
  callRight(newer);
  old.stop();
  expect(saveSlot('a').read().rounds).toMatchObject([{ winner: 1 }]);
});

test('a save of its own, put back for a moment by another tab, does not pause a game', () => {
  const { game } = deal();
  turnOver(game);
  const earlier = saveSlot('a').read();
  pass(1000);
  saveSlot('a').write(earlier);
  pass(1000);
  expect(viewOf(game).paused).toBe(false);
});

test('a round is counted once, with no screen, and on a shared device for seat 1', () => {
  const { game, stop } = deal('a', [person(1), person(2)]);
  turnOver(game);
  callRight(game);
  stop();
  open();
  expect(totalsOf(readProgress())).toMatchObject({ solves: 1, roundsWon: 1 });
});

test('a match under way outlasts any number that are only dealt', () => {
  const { game, stop } = deal();
  turnOver(game);
  stop();
  for (let i = 0; i < 20; i++) deal(`new${i}`).stop();
  expect(unfinishedMatches()).toEqual([{ id: 'a', link: '#/play/a' }]);
  expect([...page.disk.items.keys()].filter((key) => key.includes('match.'))).toHaveLength(8);
});

test('a solution that was shown bars a record for an hour, and no longer', () => {
  const practise = () => {
    const hear = (event, match, notes) => hearTry(event, match, notes, false);
    const game = new LocalGame({ hear }, faceUp(newTry(soloSetup('classic', DECK[0]))));
    game.play();
    pass(5000);
    return game;
  };
  send(practise(), 'give-up');
  callRight(practise());
  expect(cardRecord('classic', DECK[0].pattern)).toMatchObject({ time: null, stars: 1 });
  vi.setSystemTime(Date.now() + HELP_LASTS);
  callRight(practise());
  expect(cardRecord('classic', DECK[0].pattern)).toMatchObject({ time: 5000, stars: 3 });
});

describe('games saved in format 1', () => {
  const [{ localStorage: saved }, games] = [
    fixture('03361cf/storage.json'),
    fixture('03361cf/games.json'),
  ];
  const oldRuns = (mode) => JSON.parse(saved[`kumi.solo.${mode}`].replace(/^\d+ \d+ /, ''));
  beforeEach(() => void (page.disk.items = new Map(Object.entries(saved))));

  test.each(['bots', 'together', 'turns'])('a match is played on: %s', (mode) => {
    const { link, card, cloth } = games[mode];
    const { game } = open(link.split('/').at(-1));
    const seat = mode === 'turns' ? 2 : 1;
    game.send({ type: 'resume' });
    expect([viewOf(game, seat).card.pattern, game.tableFor(seat).savedLayout()]).toEqual([
      card,
      cloth,
    ]);
    expect([game.match.allowance, game.rounds.length]).toEqual([0, 1]);
    callRight(game, seat);
    expect(game.match.result.winner).toBe(seat);
    if (mode === 'turns')
      expect(game.match.result.calls.map(({ time }) => time)).toEqual([40_000, 5000]);
  });

  test.each(['practice', 'daily', 'ghost', 'sprint'])(
    'each keeps its clock and cloth: %s',
    (mode) => {
      for (const { key, run } of oldRuns(mode)) {
        const game = new LocalGame({}, soloPlace(mode, key).read());
        expect(game.tableFor(1).savedLayout()).toBe(run.trace.at(-1)?.layout ?? '');
        expect(game.match.phase === 'over').toBe(run.ended);
        if (!run.ended) expect(viewOf(game).clock).toBe(run.clock);
      }
    },
  );

  test.each([
    [0, 0],
    [0, 25_000],
    [3, 70_000],
  ])('a sprint keeps its %i cards and the %i ms that it had spent', (cards, spent) => {
    const [{ run }] = oldRuns('sprint');
    const call = { seat: 1, verdict: 'mirrored', cells: [], layout: '', time: 1, forgiven: true };
    const old = { ...run, clock: 4000, wrongCalls: 2, call, notes: { ...run.notes, cards, spent } };
    slot('solo.sprint', 1).write([{ key: 'classic', run: old }]);
    const game = new LocalGame({}, soloPlace('sprint', 'classic').read());
    expect([cardsBuilt(game.match), timeLeft(game.match, game.now())]).toEqual([
      cards,
      156_000 - spent,
    ]);
  });
});
