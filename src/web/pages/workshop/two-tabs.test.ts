// Two tabs act in the same instant, each on what was stored before. The storage then runs one tab's
// changes again on the other's values, and which tab's go first differs from key to key.
import { expect, test, vi } from 'vitest';

const disk = { values: new Map(), changes: [] };
vi.stubGlobal('addEventListener', () => undefined);
vi.doMock('../../platform/storage.js', () => ({
  watchStorage: () => () => undefined,
  // With no `write` or `remove`, which would not keep another tab's work.
  slot: (key) => ({
    read: () => structuredClone(disk.values.get(key)),
    isSaved: () => true,
    update(change) {
      disk.changes.push([key, change]);
      run([key, change]);
    },
  }),
}));
const run = ([key, change]) => disk.values.set(key, change(structuredClone(disk.values.get(key))));

const { addDeck, listDecks, putDeck, readDeck } = await import('../../data/decks/store.js');
const { addCards, asCardsOf, mergeDecks } = await import('../../data/decks/merge.js');
const bin = await import('./bin.js');
const { saveDraft, startDraft, unfinishedDrafts, writeDraft } = await import('./drafts.js');

const pattern = '.GY./MVGY/..VM';
const card = (name) => ({ id: name, name, pattern, level: 'medium' });
const SEA = { id: 'sea', title: 'Sea', set: 'classic', cards: ['Cod', 'Eel'].map(card) };
const MINE = { id: 'mine', title: 'Mine', set: 'classic' };
const save = (name, deck, original) => saveDraft({ ...startDraft(deck, original), name }, pattern);

/** Each is given a name for what it makes, and gives the names that must outlive the race. */
const ACTIONS = {
  'edits the first card': (name) => [save(name, SEA, SEA.cards[0]).name],
  'edits the second card': (name) => [save(name, SEA, SEA.cards[1]).name],
  'adds a card': (name) => [save(name, SEA).name],
  'makes a first card': (name) => [save(name, MINE).name],
  'copies a card': (name) => void addCards('sea', [card(name)]),
  'makes a deck': (name) => addDeck(name, 'classic', [card(name)]) && [name],
  'imports progress': (name) => mergeDecks([{ ...SEA, cards: [card(name)] }]) && [name],
  'updates the deck': (name) => bin.updateDeck(SEA, asCardsOf(SEA, [card(name)])) ?? [name],
  'begins a card': (name) => writeDraft({ ...startDraft(SEA), name, begun: true }) ?? [name],
  'deletes a card': () => bin.deleteCard('sea', SEA.cards[0]),
  'deletes the deck': () => bin.deleteDeck('sea'),
  'undoes a deletion': () => bin.undoDeletion() ?? ['Old'],
  'empties the bin': () => bin.emptyBin(),
};

function namesHeld() {
  const held = [...listDecks().flatMap(({ cards }) => cards), ...unfinishedDrafts()];
  return held.map(({ name }) => name);
}

/** Calls back in each state that a race between two actions can leave. */
function race(first, second, check) {
  disk.values = new Map();
  putDeck({ ...SEA, cards: [...SEA.cards, card('Old')] });
  bin.deleteCard('sea', card('Old'));
  const before = disk.values;
  const tabs = [first, second].map((action, tab) => {
    Object.assign(disk, { values: new Map(before), changes: [] });
    return { made: ACTIONS[action](`Tab ${tab}`) ?? [], changes: disk.changes };
  });
  const keys = [...new Set(tabs.flatMap(({ changes }) => changes.map(([key]) => key)))];
  for (let order = 0; order < 2 ** keys.length; order++) {
    Object.assign(disk, { values: new Map(before), changes: [] });
    for (const [bit, key] of keys.entries()) {
      const inTurn = order & (1 << bit) ? tabs : [...tabs].reverse();
      inTurn.flatMap(({ changes }) => changes.filter(([of]) => of === key)).forEach(run);
    }
    check(tabs.flatMap(({ made }) => made));
  }
}

test.each(Object.keys(ACTIONS))('nothing is lost while another tab %s', (first) => {
  for (const second of Object.keys(ACTIONS)) {
    race(first, second, (made) => {
      const held = namesHeld();
      expect(held, second).toEqual(expect.arrayContaining(made));
      expect(new Set(held).size, second).toBe(held.length);
      if (`${first} ${second}`.includes('edits')) return;
      for (let i = 0; i < 3; i++) bin.undoDeletion();
      expect(namesHeld(), second).toEqual(expect.arrayContaining(['Cod', 'Eel']));
    });
  }
});

test('a deck that is deleted as a card is saved keeps that card, and Undo brings the rest', () => {
  race('deletes the deck', 'adds a card', () => {
    expect(namesHeld()).toEqual(['Tab 1']);
    bin.undoDeletion();
    expect(namesHeld()).toEqual(['Cod', 'Eel', 'Tab 1']);
  });
});

test('a deck that two tabs delete is gone, and is in the bin once', () => {
  race('deletes the deck', 'deletes the deck', () => {
    expect([readDeck('sea'), listDecks()]).toEqual([undefined, []]);
    bin.undoDeletion();
    expect(bin.lastDeletion().kind).toBe('card');
  });
});
