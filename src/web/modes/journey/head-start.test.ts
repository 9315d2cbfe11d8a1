import { beforeEach, expect, test, vi } from 'vitest';
import { callRight, fakePage, send } from '../../../../test/support/local-game.js';
import { openTab } from '../../../../test/support/storage.js';
import { hint } from '../../../cards/hint.js';
import { sameKumi } from '../../../cards/hint-target.js';
import { chapterCards } from '../../../cards/journey.js';
import { solve } from '../../../cards/solve.js';
import { centred, parseLayout } from '../../../rules/layout.js';

beforeEach(() => void fakePage());

async function open(child) {
  const tab = await openTab(async () => ({
    ...(await import('../../data/progress/store.js')),
    ...(await import('../../play/local/local-game.js')),
    ...(await import('../../play/solo/child.js')),
    ...(await import('../../play/solo/saves.js')),
    ...(await import('../../play/solo/try.js')),
    ...(await import('./head-start.js')),
  }));
  tab.chooseChild(child);
  const deal = (card) =>
    new tab.LocalGame(
      tab.cardMode('journey', card.pattern, false),
      tab.faceUp(tab.practiceTry('classic', card)),
    );
  return { ...tab, deal };
}

test.each([
  ['a Child', true, 'first-steps', [0, 4, 3, 2, 1, 0, 0, 0]],
  ['a Child', true, 'mixing', [0, 0, 0, 0, 0, 0, 0, 0]],
  ['a grown-up', false, 'first-steps', [0, 0, 0, 0, 0, 0, 0, 0]],
])('the Kumi laid for %s (%s) in %s', async (_, child, chapter, counts) => {
  const { deal, headStart } = await open(child);
  const { cards } = await chapterCards(chapter);
  const laid = cards.map((card, stop) => parseLayout(headStart(deal(card).match, chapter, stop)));
  expect(laid.map(({ length }) => length)).toEqual(counts);
});

test.each(['first-steps', 'mixing'])(
  'in %s, the laid Kumi and every hint lead to the outlined solution, in the middle',
  async (chapter) => {
    const { deal, headStart } = await open(true);
    for (const [stop, card] of (await chapterCards(chapter)).cards.entries()) {
      const game = deal(card);
      const outlined = centred(parseLayout(game.tableFor(1).view.value.own.outlines));
      const cloth = [...parseLayout(headStart(game.match, chapter, stop))];
      while (cloth.length < 6) cloth.push(hint(card.pattern, 'classic', cloth).advice.to);
      const strays = cloth.filter((kumi) => !outlined.some((other) => sameKumi(kumi, other)));
      expect(strays, card.pattern).toEqual([]);
    }
  },
);

test('where a card has several solutions, hints follow the first, which is the one outlined', () => {
  const [pattern, cloth] = ['YMMY/V..V/CYYC', []];
  const outlined = centred(solve(pattern, 'two-tone')[0]);
  while (cloth.length < 6) cloth.push(hint(pattern, 'two-tone', cloth).advice.to);
  expect(cloth.filter((kumi) => !outlined.some((other) => sameKumi(kumi, other)))).toEqual([]);
});

test('a Child’s try earns stars at any speed, sets no time, and makes a ghost that had help', async () => {
  const { deal, chooseChild, ghostOf, readProgress } = await open(true);
  const [, first, second] = (await chapterCards('first-steps')).cards;
  const [slow, wrong] = [deal(first), deal(second)];
  const stops = [slow.play(), wrong.play()];
  chooseChild(false);
  vi.advanceTimersByTime(90_000);
  callRight(slow);
  send(wrong, 'call', { layout: 'M:a1-b1 C:a1-b1 Y:d1-e1 M:a3-a4 C:c3-d3 Y:e4-e5' });
  callRight(wrong);
  for (const stop of stops) stop();

  expect(slow.notes.award).toEqual({ stars: 3, best: false });
  expect(ghostOf(slow).hinted).toBe(true);
  const { cards, timings, fastest, latest } = readProgress();
  expect(
    Object.values(cards)
      .map(({ time, stars }) => [time, stars])
      .sort(),
  ).toEqual([
    [null, 2],
    [null, 3],
  ]);
  expect([timings, fastest, latest]).toEqual([[], {}, []]);
});
