import { beforeEach, expect, test, vi } from 'vitest';
import { ideasOf } from '../../../cards/ideas.js';
import { fakeStorage, openTab } from '../../../../test/support/storage.js';
import { codeOf } from '../../../print/deck-name.js';

const CLASSIC = { set: 'classic', level: 'mixed' };
const CARDS = [
  { name: 'Too small', pattern: 'M', level: null },
  { name: 'Fish', pattern: '.GY./MVGY/..VM', level: 'medium' },
  { name: 'Flag', pattern: 'MMMM/CCCC/YYYY', level: 'easy' },
];

const tab = () =>
  openTab(async () => ({
    ...(await import('./kept-decks.js')),
    ...(await import('./choices.js')),
    ...(await import('../../data/decks/store.js')),
  }));
const deckIn = async (page, choice) => (await page.deckToPrint(choice)).deck;

let disk;
beforeEach(() => {
  disk = fakeStorage();
  vi.stubGlobal('addEventListener', () => undefined);
});

test.each([
  { ...CLASSIC, level: 'easy', fresh: true },
  { ...CLASSIC, level: 'easy', fresh: true, kind: 'mystery' },
  { ...CLASSIC, kind: 'expert' },
])('%j is the same in every tab, until others are asked for', async (choice) => {
  const [first, second] = [await tab(), await tab()];
  const [deck, twin] = await Promise.all([deckIn(first, choice), deckIn(second, choice)]);
  expect(twin).toEqual(deck);
  await deckIn(first, { ...CLASSIC, level: 'medium', fresh: true });
  expect(await deckIn(await tab(), choice)).toEqual(deck);
  first.askForOthers(choice);
  expect(codeOf(await deckIn(second, choice))).not.toBe(codeOf(deck));
});

test.each([
  ['classic', '5A3B-4C27'],
  ['two-tone', '87DC-711D'],
])('a built-in %s card has one number for good, whatever is left out', async (set, code) => {
  const page = await tab();
  const all = await deckIn(page, { set, level: 'mixed' });
  expect(codeOf(all), 'people have these on paper').toBe(code);
  const codes = new Set([code]);
  for (const only of [{ level: 'medium' }, { level: 'hard' }, { level: 'hard', kind: 'mystery' }]) {
    const deck = await deckIn(page, { set, ...only });
    for (const { number, name } of deck.cards) expect(all.cards[number - 1].name).toBe(name);
    codes.add(codeOf(deck));
  }
  expect(codes.size).toBe(4);
});

test('an own deck that was printed keeps its cards through an edit, but takes new names', async () => {
  const page = await tab();
  const { id } = page.addDeck('Pond', 'classic', CARDS);
  const choice = { ...CLASSIC, deckId: id };
  const printed = await deckIn(page, choice);
  expect(printed.cards.map(({ number }) => number)).toEqual([2, 3]);
  page.notePrinted(choice, printed);

  page.changeDeck(id, (deck) => ({ ...deck, title: 'Lake' }));
  expect(await page.deckToPrint(choice)).toMatchObject({ deck: { title: 'Lake' }, others: null });
  page.changeDeck(id, (deck) => ({ ...deck, cards: deck.cards.slice(1) }));
  expect(await page.deckToPrint(choice)).toEqual({ deck: printed, others: 'edited' });
  page.askForOthers(choice);
  const edited = await deckIn(page, choice);
  expect(edited.cards.map(({ number }) => number)).toEqual([1, 2]);

  page.notePrinted(choice, edited);
  page.changeDeck(id, () => null);
  expect(await page.deckToPrint(choice)).toEqual({ deck: edited, others: 'deleted' });
  expect(page.cardChoice(id).deckId).toBe(id);
  const other = { ...CLASSIC, deckId: page.addDeck('Sea', 'classic', CARDS).id };
  page.notePrinted(other, await deckIn(page, other));
  expect(disk.items.get('kumi.printed'), 'a deleted deck’s copy goes').not.toContain('Lake');
});

test('fresh cards are not said to be kept when the storage is full', async () => {
  const page = await tab();
  disk.fault = 'full';
  await deckIn(page, { ...CLASSIC, level: 'easy', fresh: true });
  expect(page.areCardsKept()).toBe(false);
});

test('cards by idea need it, and are kept apart from other fresh ones', async () => {
  const page = await tab();
  const fresh = { set: 'classic', level: 'hard', fresh: true };
  await page.deckToPrint(fresh);
  const { deck } = await page.deckToPrint({ ...fresh, idea: 'rings' });
  for (const card of deck.cards) expect(ideasOf(card, 'classic')).toContain('rings');
  expect((await page.deckToPrint({ ...fresh, idea: 'rings' })).deck).toEqual(deck);
});

test('the choice of cards is kept, and its variant stays out of another deck', async () => {
  vi.stubGlobal('navigator', { language: 'en', languages: ['en'] });
  const choice = {
    set: 'two-tone',
    level: 'hard',
    fresh: true,
    deckId: null,
    kind: 'mystery',
    idea: 'rings',
  };
  (await tab()).choosePrint(choice);
  const page = await tab();
  expect(page.cardChoice()).toEqual(choice);
  const { id } = page.addDeck('Pond', 'classic', CARDS);
  expect(page.cardChoice(id)).toMatchObject({ deckId: id, kind: null });
});
