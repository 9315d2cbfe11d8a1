import { describe, expect, test } from 'vitest';
import { parsePattern, turnsOf } from '../rules/pattern.js';
import { LEVELS } from './card.js';
import experts from './experts.txt?raw';
import { IDEAS, ideasOf } from './ideas.js';
import { cardsForIdea, lessonCards } from './lessons.js';
import { wordsIn } from './listed.js';
import { seededRandom } from './random.js';
import { repeatsIn } from './repeats.js';

describe.each(IDEAS)('the lesson %s', (idea) => {
  test('has eight cards that need its idea, which are the first to be dealt', async () => {
    const lesson = await lessonCards(idea);
    expect(lesson.cards).toHaveLength(8);
    for (const card of lesson.cards) expect(ideasOf(card, lesson.set)).toContain(idea);
    expect(await cardsForIdea(idea, 8, seededRandom('any'))).toEqual(lesson);
  });

  test('has 30 more for whoever had those, even turned: all different, the easiest first', async () => {
    const had = (await lessonCards(idea)).cards.map(({ pattern }) => turnsOf(pattern)[1]);
    const { set, cards } = await cardsForIdea(idea, 30, seededRandom(idea), had);
    expect(cards).toHaveLength(30);
    expect(repeatsIn([...had, ...cards.map(({ pattern }) => pattern)])).toEqual([]);
    for (const card of cards) expect(ideasOf(card, set), card.pattern).toContain(idea);
    const levels = cards.map(({ level }) => LEVELS.indexOf(level));
    expect(levels).toEqual(levels.toSorted());
  });
});

test('whoever has had every Expert card gets some again', async () => {
  const own = await cardsForIdea('expert', 16, seededRandom('own'));
  const had = [...wordsIn(experts).map(parsePattern), ...own.cards.map(({ pattern }) => pattern)];
  const { cards } = await cardsForIdea('expert', 5, seededRandom('again'), had);
  expect(new Set(cards.map(({ pattern }) => pattern)).size).toBe(5);
});
