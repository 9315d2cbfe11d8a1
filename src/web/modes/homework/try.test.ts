import { beforeEach, expect, test, vi } from 'vitest';
import { callRight, fakePage, send, turnOver } from '../../../../test/support/local-game.js';
import {
  assignment,
  fakeServer,
  inboxOf,
  openPupil,
  PASSES,
} from '../../../../test/support/pupil.js';
import { solutionOf } from '../../../match/match.js';

const WRONG = 'M:a1-b1 M:a2-b2 C:a3-b3 C:c1-d1 Y:c2-d2 Y:c3-d3';
let page, server, tab, open;

beforeEach(async () => {
  [page, server, tab] = [fakePage(), fakeServer(), await openPupil()];
  const { LocalGame } = await import('../../play/local/local-game.js');
  const { dealCard, homeworkMode } = await import('./try.js');
  tab.enrol();
  open = (index = 0) => {
    const card = tab.schoolbagOf('first').work[0].cards[index];
    const mode = homeworkMode('first', card);
    const game = new LocalGame(mode, mode.place.read() ?? dealCard('classic', card));
    return { game, leave: game.play() };
  };
});

test('K4: leaving keeps a wrong call and a hint, and the end hands in the whole try', async () => {
  const first = open();
  first.game.note({ helped: true, hints: 2 });
  send(first.game, 'call', { layout: WRONG });
  first.leave();
  const { game, leave } = open();
  vi.advanceTimersByTime(5000);
  const layout = solutionOf(game.match);
  game.tableFor(1).move(layout);
  callRight(game);
  expect(server.heard).toMatchObject([
    { hints: 2, calls: [{ layout: WRONG }, { layout }], trace: [{}, { layout }] },
  ]);
  expect(Object.values(tab.readProgress().tallies)).toMatchObject([{ solves: 1, wrongCalls: 1 }]);
  leave();
  expect([...page.disk.items.keys()].filter((key) => key.includes('.try.'))).toEqual([]);
});

test('K5: a tab that slept through the end of a card gets no second try', () => {
  const [asleep, awake] = [open(), open()];
  send(awake.game, 'give-up');
  awake.leave();
  callRight(asleep.game);
  expect(asleep.game.match.ending).not.toBeNull();
  expect(server.heard).toMatchObject([{ calls: [], hints: 0 }]);
  expect(tab.schoolbagOf('first').unsent).toBe(1);
  expect(tab.readProgress().tallies).toEqual({});
});

test('K7: help shortly before is a hint, however long the card then takes, and a Child has no outlines', async () => {
  const { noteHelp } = await import('../../play/local/help.js');
  noteHelp('classic', assignment().cards[0].pattern);
  tab.chooseHandicap('first', { outlines: true, forgive: true });
  const { game } = open();
  vi.setSystemTime(Date.now() + 86_400_000);
  expect(game.match.seats[0].handicap).toEqual({});
  callRight(game);
  expect(server.heard).toMatchObject([{ hints: 1 }]);
});

test('V3: a Memory card waits face down', () => {
  const cards = assignment().cards.map((card) => ({ ...card, kind: 'memory' }));
  tab.enrol(undefined, PASSES[0], inboxOf(1, [assignment('h1', { cards })]));
  const { game } = open();
  expect(game.match.phase).toBe('turning');
  turnOver(game);
  callRight(game);
  expect(tab.states()[0]).toBe('waiting');
});
