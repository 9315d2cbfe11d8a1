import { describe, expect, test, vi } from 'vitest';
import { fakeStorage, openTab } from '../../../../test/support/storage.js';
import { formatProgressFile } from '../progress/file.js';
import { NO_PROGRESS } from '../progress/progress.js';

const card = (name) => ({ id: name, name, pattern: '.GY./MVGY/..VM', level: 'medium' });
const tab = () =>
  openTab(async () => ({
    ...(await import('./store.js')),
    ...(await import('./merge.js')),
    ...(await import('../../../../test/support/import.js')),
  }));

describe('an import of 200 decks', () => {
  const decks = Array.from({ length: 200 }, (_, i) => ({
    id: `deck${i}`,
    title: `Deck ${i}`,
    set: 'classic',
    cards: Array.from({ length: i % 2 ? 1 : 100 }, (_, n) => card(`c${n}`)),
  }));

  test.each([0, 1000, 50_000, Infinity])(
    'into room for %d characters costs a few steps for each, and names those not saved',
    async (room) => {
      const { items } = fakeStorage();
      const read = vi.spyOn(localStorage, 'getItem');
      const write = vi.spyOn(localStorage, 'setItem').mockImplementation((key, text) => {
        const others = [...items].filter(([other]) => other !== key && other.includes('deck'));
        const used = others.reduce((sum, [, { length }]) => sum + length, text.length);
        if (key.includes('deck') && used > room) throw new DOMException('', 'QuotaExceededError');
        items.set(key, text);
      });
      const file = new Blob([formatProgressFile(NO_PROGRESS, decks)]);
      const { unsavedDecks = [] } = await (await tab()).importProgress(file);
      expect(write.mock.calls.length).toBeLessThan(2 * decks.length);
      const charactersRead = read.mock.results.reduce(
        (sum, { value }) => sum + (value?.length ?? 0),
        0,
      );
      expect(read.mock.calls.length).toBeLessThan(8 * decks.length);
      expect(charactersRead).toBeLessThan(3 * file.size);

      const saved = (await tab()).listDecks();
      expect(saved).toEqual(decks.filter(({ title }) => !unsavedDecks.includes(title)));
      expect(saved.length > 0).toBe(room > 1000);
    },
  );
});

describe('a deck with a title that is taken', () => {
  const sea = { title: 'Été', set: 'classic', cards: [card('Cod'), card('Eel')] };
  const edited = { ...sea, cards: [card('Ray'), card('Cod'), card('Cod')] };

  test('is kept once, under a title of its own', async () => {
    fakeStorage();
    const { keepDeck, listDecks } = await tab();
    const ids = [sea, edited, sea, edited, { ...sea, set: 'two-tone' }].map(keepDeck);
    expect(ids.slice(2, 4)).toEqual(ids.slice(0, 2));
    expect(listDecks().map(({ title }) => title)).toEqual(['Été (3)', 'Été (2)', 'Été']);
  });

  test('may update the other, whose unchanged cards keep their ids', async () => {
    fakeStorage();
    const { asCardsOf, keepDeck, namesakeOf } = await tab();
    const id = keepDeck({ ...sea, title: sea.title.normalize('NFD') });
    expect([sea, { ...edited, set: 'two-tone' }].map(namesakeOf)).toEqual([undefined, undefined]);
    for (const title of ['été', 'Été (1)']) expect(namesakeOf({ ...edited, title }).id).toBe(id);
    const stranger = { ...edited, cards: [{ name: null, pattern: 'M' }], isUntitled: true };
    expect(namesakeOf(stranger)).toBeUndefined();
    const deck = namesakeOf(edited);
    const ids = asCardsOf(deck, edited.cards).map((own) => own.id);
    expect([deck.id, ids[1], new Set(ids).size]).toEqual([id, deck.cards[0].id, 3]);
  });
});
