import { beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage, openTab } from '../../../../test/support/storage.js';
import { builtInDeck } from '../../../cards/built-in.js';
import { cardsOf } from '../../../cards/deal.js';
import { lessonCards } from '../../../cards/lessons.js';
import { solve } from '../../../cards/solve.js';
import { nextCard } from '../../../match/dealer.js';
import { hintsAmong } from './hints.js';

const openWindow = () =>
  openTab(async () => ({
    ...(await import('./state.js')),
    ...(await import('./pile.js')),
    ...(await import('../../data/decks/store.js')),
    ...(await import('../../play/local/seen.js')),
  }));

const dealt = ({ state, cardInPlay }, count) =>
  Array.from({ length: count }, (_, index) =>
    cardInPlay({ ...state.value, deal: { ...state.value.deal, index } }),
  );

async function dealOwnDeck(set = 'classic') {
  const page = await openWindow();
  const { id } = page.addDeck('Pond', set, (await builtInDeck(set)).slice(0, 5));
  page.chooseSource({ deck: id });
  await page.makePile();
  return { ...page, id };
}

beforeEach(() => {
  fakeStorage();
  vi.stubGlobal('addEventListener', () => undefined);
});

test('a dealt deck stays in every window when it is edited or deleted, and that is told', async () => {
  const page = await dealOwnDeck();
  const cards = dealt(page, 5);
  expect(page.deckNews(page.state.value)).toBeNull();
  const changes = {
    edited: () => page.changeDeck(page.id, (deck) => ({ ...deck, cards: deck.cards.slice(2) })),
    gone: () => page.changeDeck(page.id, () => null),
  };
  for (const [news, change] of Object.entries(changes)) {
    change();
    const projector = await openWindow();
    await projector.makePile();
    expect(dealt(projector, 5)).toEqual(cards);
    expect(projector.deckNews(projector.state.value)).toBe(news);
  }
  page.chooseSource({ shuffled: false });
  await page.makePile();
  expect(new Set(dealt(page, 5)), 'nor does another order lose it').toEqual(new Set(cards));
});

test('naming the same deck takes up its edits, and keeps the scores', async () => {
  const page = await dealOwnDeck();
  page.changeState(() => ({ points: [1] }));
  page.changeDeck(page.id, (deck) => ({ ...deck, cards: deck.cards.slice(2) }));
  page.chooseSource({ deck: page.id });
  await page.makePile();
  expect(page.state.value).toMatchObject({ points: [1], pile: { cards: { length: 3 } } });
});

test('another deck has no variant and no scores, and a deck always deals something', async () => {
  const before = await openWindow();
  before.chooseSource({ kind: 'expert' });
  before.changeState(() => ({ points: [1, 2] }));
  const page = await dealOwnDeck('two-tone');
  expect(page.state.value).toMatchObject({ kind: null, points: [] });
  page.chooseSource({ kind: 'expert' });
  await page.makePile();
  expect(page.state.value.pile.cards).toHaveLength(5);
});

test('cards seen in any way to play come last, and the order then holds', async () => {
  const page = await openWindow();
  const seen = (await builtInDeck('classic')).slice(0, 10);
  seen.forEach((card) => page.noteSeen(card));
  await page.makePile();
  const cards = dealt(page, page.state.value.pile.cards.length);
  expect(cards.slice(-10)).toEqual(seen);
  page.moveDeal(nextCard);
  const projector = await openWindow();
  for (const window of [page, projector]) window.turnUp();
  expect(page.timesSeen(cards[0]), 'a card that is turned up is seen, once').toBe(1);
  expect(dealt(projector, cards.length)).toEqual(cards);
});

test('V2: no hint lies on a covered cell', async () => {
  for (const card of await cardsOf({ set: 'classic', level: 'mixed', kind: 'mystery' }, () => 0)) {
    const rows = card.face.split('/');
    const hints = hintsAmong(solve(card.pattern)[0], card);
    expect(hints.flatMap(({ cells }) => cells.map(({ x, y }) => rows[y][x]))).not.toContain('?');
  }
});

test('a lesson is dealt in its order from no score, until other cards are chosen', async () => {
  const page = await dealOwnDeck();
  page.changeState(() => ({ points: [1, 2] }));
  expect(page.hasOpenScores(page.state.value)).toBe(true);
  page.startLesson('mystery');
  await page.makePile();
  const { cards } = await lessonCards('mystery');
  expect(dealt(await openWindow(), 8)).toEqual(cards);
  expect(page.state.value).toMatchObject({ points: [], own: null, shuffled: true });

  page.chooseSource({ deck: page.id });
  await page.makePile();
  expect(page.state.value.pile.cards).toHaveLength(5);
});
