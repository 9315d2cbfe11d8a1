import { beforeEach, expect, test } from 'vitest';
import { importProgress } from '../../../../test/support/import.js';
import { fakeStorage } from '../../../../test/support/storage.js';
import { builtInDeck } from '../../../cards/built-in.js';
import { settled } from '../../../cards/deal.js';
import { formatProgressFile, parseProgressFile } from '../../data/progress/file.js';
import { MOST, NO_PROGRESS } from '../../data/progress/progress.js';
import { addProgress, readProgress, recordSolve } from '../../data/progress/store.js';
import { albumKey } from './keep.js';
import { chosenCards, deckShelves, nextIn, otherShelves } from './shelves.js';

const cards = (await builtInDeck('classic')).filter((_, i) => i % 10 === 0);
const deck = { set: 'classic', cards, path: 'classic' };
const EXPERT = { name: null, pattern: 'GOM/CVY', level: 'hard', kind: 'expert' };

const build = (card, more = {}) =>
  recordSolve({ ...card, set: 'classic', time: 9000, wrongCalls: 0, hinted: false, ...more });
const keepFresh = (card, at = 1) =>
  addProgress({ cards: { [albumKey('two-tone', card)]: { at, time: null, stars: 2 } } });

async function album(choice = {}) {
  const source = settled({ set: 'classic', level: 'mixed', ...choice });
  const chosen = deckShelves(deck, await chosenCards(deck, source), readProgress());
  const entries = chosen.flatMap((shelf) => shelf.entries);
  const shelves = [...chosen, ...otherShelves(deck, source, entries, readProgress())];
  const lit = shelves.flatMap(({ name, entries }) =>
    entries.flatMap(({ record, route }) => (record ? [[name, route, record.stars]] : [])),
  );
  return { entries, lit, next: nextIn(entries)?.route };
}

beforeEach(() => void fakeStorage());

test('a variant has stars of its own, shown with that variant and after the plain cards', async () => {
  build(cards[0], { hinted: true });
  build({ ...cards[0], kind: 'mystery' });
  build({ ...cards[1], kind: 'memory' }, { wrongCalls: 1 });
  keepFresh(EXPERT);
  expect((await album()).lit).toEqual([
    ['easy', 'practice/classic/1', 1],
    ['expert', undefined, 2],
    ['mystery', 'practice/classic/1/mystery', 3],
    ['memory', 'practice/classic/2/memory', 2],
  ]);
  expect((await album({ kind: 'mystery' })).lit).toEqual([
    ['easy', 'practice/classic/1/mystery', 3],
  ]);
  expect((await album({ kind: 'expert' })).lit).toEqual([['expert', undefined, 2]]);
  expect((await album({ deck: cards })).lit.map(([name]) => name)).not.toContain('expert');

  const file = new TextEncoder().encode(formatProgressFile(readProgress()));
  expect(JSON.stringify(parseProgressFile(file))).toContain('GOM/CVY expert fresh');
});

test('the album holds the chosen level, and no card of a deck where fresh ones are chosen', async () => {
  const { entries } = await album({ level: 'hard' });
  expect(entries.map(({ card }) => card)).toEqual(cards.filter(({ level }) => level === 'hard'));
  expect((await album({ fresh: true })).entries).toEqual([]);
  expect((await album({ idea: 'rings' })).entries).toEqual([]);
});

test('it plays on to a dark picture, then to a missing star', async () => {
  build(cards[0], { hinted: true });
  expect((await album()).next).toBe('practice/classic/2');
  for (const card of cards.slice(1)) build(card);
  expect((await album()).next).toBe('practice/classic/1');
  build(cards[0]);
  expect((await album()).next).toBeUndefined();
});

test('only the latest fresh cards are kept, and they crowd out no other', () => {
  const record = (at) => ({ at, time: null, stars: 1 });
  const many = (count, keyOf) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [keyOf(i), record(i)]));
  const old = many(MOST.cards, (i) => `classic ${i}`);
  const fresh = many(MOST.fresh + 1, (i) => albumKey('classic', { name: null, pattern: `${i}` }));
  addProgress({ cards: { ...old, ...fresh } });
  expect(Object.keys(readProgress().cards).sort()).toEqual(
    [...Object.keys(old), ...Object.keys(fresh).slice(1)].sort(),
  );
});

test('a full album takes in the fresh cards of a file', async () => {
  for (let i = 0; i < MOST.fresh; i++) keepFresh({ name: null, pattern: `${i}` });
  const added = { [albumKey('two-tone', EXPERT)]: { at: 2, time: null, stars: 3 } };
  const file = new Blob([formatProgressFile({ ...NO_PROGRESS, cards: added })]);
  expect(await importProgress(file)).toEqual({ done: 'imported' });
  expect(readProgress().cards).toMatchObject(added);
});
