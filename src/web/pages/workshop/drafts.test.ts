import { beforeEach, expect, test, vi } from 'vitest';
import { parsePattern } from '../../../rules/pattern.js';

const storage = new Map();
vi.stubGlobal('addEventListener', () => undefined);
vi.stubGlobal('localStorage', {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, value) => storage.set(key, value),
  removeItem: (key) => storage.delete(key),
});
const { addDeck, listDecks, playableDeck, readDeck } = await import('../../data/decks/store.js');
const { CardEditor } = await import('./card-editor.js');
const { deleteCard, deleteDeck, deleteDraft, undoDeletion } = await import('./bin.js');
const { readDraft, saveDraft, startDraft, unfinishedDrafts, writeDraft } =
  await import('./drafts.js');
const { painted } = await import('./painting.js');

const fish = { name: 'Fish', pattern: parsePattern('.GY./MVGY/..VM'), level: 'medium' };
const stripes = parsePattern('MMMM/CCCC/YYYY');
const namesIn = ({ id }) => readDeck(id).cards.map(({ name }) => name);

beforeEach(() => storage.clear());

test('a card that cannot be built is kept, and left out of play', () => {
  const deck = addDeck('Sea', 'classic', [fish]);
  saveDraft({ ...startDraft(deck), name: ' Wave ' }, parsePattern('CCVGC'));
  expect(namesIn(deck)).toEqual(['Fish', 'Wave']);
  expect(playableDeck(deck.id).cards).toEqual([{ ...fish, ownNumber: 1 }]);
});

test('a card keeps its number in play when an earlier one is left out', () => {
  const deck = addDeck('Sea', 'classic', [
    { ...fish, level: null },
    { ...fish, name: null },
  ]);
  expect(playableDeck(deck.id).cards).toMatchObject([{ name: null, ownNumber: 2 }]);
});

test('editing a card twice, or saving a draft twice, leaves one card', () => {
  const deck = addDeck('Sea', 'classic', [fish]);
  const untouched = startDraft(deck, deck.cards[0]);
  const left = { ...startDraft(deck, deck.cards[0]), name: 'Cod', begun: true };
  writeDraft(left);
  expect(startDraft(deck, deck.cards[0])).toEqual(left);
  const added = { ...startDraft(deck), name: 'Flag' };
  for (const draft of [left, left, added, added]) saveDraft(draft, stripes);
  expect(namesIn(deck)).toEqual(['Cod', 'Flag']);
  expect([readDraft(untouched.id), unfinishedDrafts()]).toEqual([undefined, []]);
});

test('a card saved into a deleted deck is kept, and undoing the deletion joins the two', () => {
  const deck = addDeck('Sea', 'classic', [fish]);
  const draft = { ...startDraft(deck), name: 'Flag' };
  deleteDeck(deck.id);
  saveDraft(draft, stripes);
  undoDeletion();
  expect(namesIn(deck)).toEqual(['Fish', 'Flag']);
});

test('deletions are undone in turn, each to its place', () => {
  const [first, second] = ['A', 'B', 'C'].map((title) =>
    addDeck(title, 'classic', [fish, { ...fish, name: 'Eel' }]),
  );
  const draft = { ...startDraft(first), begun: true };
  writeDraft(draft);
  const before = listDecks();
  deleteCard(first.id, first.cards[0]);
  deleteDeck(second.id);
  deleteDraft(draft);
  expect([namesIn(first), listDecks().length, unfinishedDrafts()]).toEqual([['Eel'], 2, []]);
  for (let i = 0; i < 4; i++) undoDeletion();
  expect([listDecks(), unfinishedDrafts()]).toEqual([before, [draft]]);
});

test('drafts with work in them are never pruned, and empty ones are', () => {
  const deck = addDeck('Sea', 'classic', []);
  const [empty, begun] = [startDraft(deck), { ...startDraft(deck), begun: true }];
  writeDraft(begun);
  for (let i = 0; i < 10; i++) startDraft(deck);
  expect([readDraft(empty.id), readDraft(begun.id)]).toEqual([undefined, begun]);
});

test('a look at the Kumi does not undo a painting that cannot be built yet', () => {
  const deck = addDeck('Sea', 'classic', [fish]);
  const editor = new CardEditor(startDraft(deck, deck.cards[0]));
  editor.switchTo('paint');
  expect([editor.pattern.value, editor.draft.value.begun]).toEqual([fish.pattern, false]);
  const painting = painted(editor.painting.value, { x: 0, y: 0 }, 'O');
  editor.paint(painting);
  editor.switchTo('lay');
  const reloaded = new CardEditor(editor.draft.value);
  reloaded.switchTo('paint');
  expect(reloaded.draft.value).toMatchObject({ painting, begun: true });
});
