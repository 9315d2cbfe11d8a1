import { afterEach, expect, test, vi } from 'vitest';
import { builtInDeck } from '../../../../cards/built-in.js';
import { lessonCards } from '../../../../cards/lessons.js';
import { likenessOf } from '../../../../cards/likeness.js';
import { seededRandom } from '../../../../cards/random.js';
import { cardsSet, dealHomework } from './deal.js';
import { dueOn } from './due.js';

const patternsOf = ({ cards }) => cards.map(({ pattern }) => pattern);

afterEach(() => vi.unstubAllEnvs());

test('K4: homework of a level repeats no card, even once the built-in ones have run out', async () => {
  const random = seededRandom('homework');
  const had = [];
  for (const count of [5, 30, 5]) {
    const dealt = await dealHomework(
      { kind: 'level', level: 'easy', set: 'classic' },
      count,
      had,
      random,
    );
    expect(dealt.cards.map(({ level }) => level)).toEqual(Array(count).fill('easy'));
    had.push(...patternsOf(dealt));
  }
  expect(new Set(had.map(likenessOf)).size).toBe(40);
});

test('K4: a lesson’s first homework is the lesson’s own cards', async () => {
  const dealt = await dealHomework({ kind: 'lesson', idea: 'chains' }, 8, [], seededRandom(''));
  expect(patternsOf(dealt).sort()).toEqual(patternsOf(await lessonCards('chains')).sort());
});

test('K2: an own deck goes on where it left off, with nothing that was typed', async () => {
  const cards = (await builtInDeck('classic'))
    .slice(0, 4)
    .map((card) => ({ ...card, name: 'Amara' }));
  const [a, b, c, d] = patternsOf({ cards });
  const source = { kind: 'own', set: 'classic', cards, title: 'Amara’s deck' };
  const dealt = await dealHomework(source, 3, [a, b, c], seededRandom(''));
  expect(patternsOf(dealt)).toEqual([d, a, b]);
  expect(JSON.stringify(dealt)).not.toContain('Amara');
});

test('cards count as had unless they were withdrawn, or went to others', () => {
  const one = (pattern, pupils, withdrawn = false) => ({ cards: [{ pattern }], pupils, withdrawn });
  const homework = [one('A', [1, 2]), one('B', [3]), one('C', [1], true)];
  expect([cardsSet(homework, [2, 3]), cardsSet(homework, [1])]).toEqual([['A', 'B'], ['A']]);
});

test('homework is due at the end of the teacher’s day', () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(dueOn('2027-01-08')).toEqual({ date: '2027-01-08', at: Date.UTC(2027, 0, 8, 15) - 1 });
});
