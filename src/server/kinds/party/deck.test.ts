import { expect, test } from 'vitest';
import { builtInDeck } from '../../../cards/built-in.js';
import { IDEAS, ideasOf } from '../../../cards/ideas.js';
import { lessonCards } from '../../../cards/lessons.js';
import { seededRandom } from '../../../cards/random.js';
import { dealLesson, dealParty } from './deck.js';

const random = seededRandom('party');

test.each([
  { set: 'classic', level: 'easy' },
  { set: 'classic', level: 'hard', kind: 'mystery' },
  { set: 'two-tone', level: 'mixed', fresh: true },
  { set: 'classic', level: 'easy', kind: 'expert' },
])('thirty different cards and three spares are dealt from %o', async (source) => {
  for (const rising of [false, true]) {
    const cards = await dealParty(source, 30, rising, random);
    expect(new Set(cards.map(({ pattern }) => pattern)).size).toBe(33);
    expect(cards.every(({ kind }) => kind === source.kind)).toBe(true);
  }
});

test('a party on an idea gets only cards that need it, rising from its lowest level', async () => {
  const cards = await dealParty(
    { set: 'classic', level: 'easy', idea: 'chains' },
    30,
    true,
    random,
  );
  expect(new Set(cards.map(({ pattern }) => pattern)).size).toBe(33);
  for (const card of cards) expect(ideasOf(card, 'classic')).toContain('chains');
  expect([cards[0].level, cards[29].level]).toEqual(['medium', 'hard']);
});

test.each(IDEAS)(
  'a party on the lesson %s plays its cards, and the next party others',
  async (idea) => {
    const { set, cards } = await lessonCards(idea);
    expect((await dealLesson(idea, 8, random)).slice(0, 8)).toEqual(cards);
    const seen = cards.map(({ pattern }) => pattern);
    const next = await dealLesson(idea, 30, random, seen);
    expect(new Set([...seen, ...next.map(({ pattern }) => pattern)]).size).toBe(8 + 33);
    for (const card of next) expect(ideasOf(card, set)).toContain(idea);
  },
);

test('cards rise from easy to hard, or keep to their level', async () => {
  const levels = async (source, rising) =>
    (await dealParty({ set: 'classic', level: 'medium', ...source }, 8, rising, random))
      .slice(0, 8)
      .map(({ level }) => level[0])
      .join('');
  expect(await levels({}, false)).toBe('mmmmmmmm');
  expect(await levels({}, true)).toBe('eeemmhhh');
  expect(await levels({ fresh: true }, true)).toBe('eeemmhhh');
  expect(await levels({ deck: await builtInDeck('classic') }, true)).toMatch(/^e*m*h*$/);
});
