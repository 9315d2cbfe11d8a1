import { expect, test } from 'vitest';
import { builtInDeck } from './built-in.js';
import { seededRandom } from './random.js';
import { repeatsIn } from './repeats.js';
import { SET_NAMES } from '../rules/kumi.js';
import { mirror, turn } from '../rules/pattern.js';
import { CARD_IDEAS, CARD_KINDS, LEVELS, levelWith } from './card.js';
import { cardsOf, dealFrom, filledUp, settled } from './deal.js';
import { isExpert } from './expert.js';
import { grade } from './grade.js';
import { ideasOf } from './ideas.js';

test.each(SET_NAMES)('J10: a small %s deck is filled up without repeats', async (set) => {
  const cards = (await builtInDeck(set))
    .slice(0, 8)
    .map((card) => ({ ...card, pattern: turn(mirror(card.pattern)) }));
  const filled = await filledUp({ set, cards }, 50, seededRandom('fill'));
  expect(filled).toHaveLength(50);
  expect(filled.slice(0, 8)).toEqual(cards);
  expect(repeatsIn(filled.map(({ pattern }) => pattern))).toEqual([]);
});

test('the added cards are as hard as the deck’s own, and a full deck gets none', async () => {
  const cards = (await builtInDeck('classic')).slice(-2);
  const fill = (needed: number) => filledUp({ set: 'classic', cards }, needed, seededRandom('a'));
  expect((await fill(5)).map(({ level }) => level)).toEqual(Array(5).fill('hard'));
  expect(await fill(1)).toEqual(cards);
});

test('a match is dealt fresh cards of its level, the same for the same seed', async () => {
  const deal = (seed) =>
    dealFrom({ set: 'two-tone', level: 'medium', fresh: true }, seededRandom(seed), 9);
  const cards = await deal('a');
  expect(cards.map(({ name, level }) => [name, level])).toEqual(Array(12).fill([null, 'medium']));
  expect(await deal('a')).toEqual(cards);
  expect(await deal('b')).not.toEqual(cards);
});

test('an own deck comes before every other choice, and is filled up when short', async () => {
  const deck = (await builtInDeck('classic')).slice(-2);
  const source = { set: 'classic', level: 'easy', fresh: true, deck } as const;
  const cards = await dealFrom(source, seededRandom('a'), 5);
  expect(cards).toHaveLength(5);
  expect(cards).toEqual(expect.arrayContaining(deck));
});

const own = (await builtInDeck('two-tone')).slice(-2);

test.each(CARD_KINDS.flatMap((kind) => [{ kind }, { kind, fresh: true }, { kind, deck: own }]))(
  'a match gets enough different cards, all of the kind, from source %#',
  async (choice) => {
    const cards = await dealFrom(
      { set: 'two-tone', level: 'easy', ...choice },
      seededRandom('a'),
      9,
    );
    expect(cards.length).toBeGreaterThanOrEqual(9);
    expect(repeatsIn(cards.map(({ pattern }) => pattern))).toEqual([]);
    for (const { kind, face, pattern } of cards) {
      expect(kind).toBe(choice.kind);
      expect(face?.includes('?') ?? false).toBe(kind === 'mystery');
      if (kind === 'expert') expect(isExpert(pattern, 'two-tone')).toBe(true);
    }
  },
);

test('V1: Expert implies two-tone, and leaves a classic deck as it is', async () => {
  const source = { set: 'classic', level: 'easy', kind: 'expert' } as const;
  expect(settled(source)).toMatchObject({ set: 'two-tone', level: 'hard' });
  expect(await dealFrom(source, seededRandom('a'), 5)).toHaveLength(8);
  const deck = await builtInDeck('classic');
  expect(settled({ ...source, deck }).set).toBe('classic');
  expect(await cardsOf({ ...source, deck }, seededRandom('a'))).toEqual(deck);
});

test('a deck’s Mystery cards cover the same cells at every printing', async () => {
  const print = (seed) =>
    cardsOf({ set: 'classic', level: 'easy', kind: 'mystery' }, seededRandom(seed));
  expect((await print('a')).length).toBeGreaterThan(10);
  expect(await print('a')).toEqual(await print('b'));
});

test.each([null, 'mystery', 'memory'] as const)('unseen cards come first (%s)', async (kind) => {
  const patterns = (await builtInDeck('classic')).map(({ pattern }) => pattern);
  const source = { set: 'classic', level: 'mixed', kind } as const;
  const cards = await dealFrom(source, seededRandom('a'), 5, patterns.slice(3));
  const dealt = cards.map(({ pattern }) => pattern);
  expect(dealt.slice(0, 3).sort()).toEqual(patterns.slice(0, 3).sort());
  expect(dealt[3]).toBe(patterns[3]);
});

const IDEA_SOURCES = SET_NAMES.flatMap((set) => CARD_IDEAS.map((idea) => ({ set, idea })));

test.each(IDEA_SOURCES)(
  'every $set card dealt for $idea needs it, at any level',
  async (chosen) => {
    const { set, idea } = chosen;
    for (const level of [...LEVELS, 'mixed'] as const) {
      const cards = await dealFrom({ ...chosen, level }, seededRandom(level), 9);
      expect(cards).toHaveLength(12);
      expect(repeatsIn(cards.map(({ pattern }) => pattern))).toEqual([]);
      for (const card of cards) {
        expect(ideasOf(card, set)).toContain(idea);
        expect(card.level).toBe(grade(card.pattern, set).level);
      }
      const wanted = (level === 'mixed' ? LEVELS : [level]).map((one) => levelWith(idea, one));
      expect(new Set(cards.map((card) => card.level))).toEqual(new Set(wanted));
    }
  },
);

test('the rarest idea fills a whole deck, as a variant too', async () => {
  const source = { set: 'classic', level: 'easy', idea: 'rings', kind: 'mystery' } as const;
  const cards = await cardsOf(source, seededRandom('rare'));
  expect(cards).toHaveLength(50);
  for (const card of cards)
    expect(ideasOf(card, 'classic')).toEqual(expect.arrayContaining(['rings', 'mystery']));
});

test('an own deck and Expert cards take no idea', async () => {
  const deck = (await builtInDeck('classic')).slice(0, 3);
  const source = { set: 'classic', level: 'easy', idea: 'rings' } as const;
  expect(await cardsOf({ ...source, deck }, seededRandom('a'))).toEqual(deck);
  expect(settled({ ...source, kind: 'expert' })).toMatchObject({ set: 'two-tone', idea: null });
});
