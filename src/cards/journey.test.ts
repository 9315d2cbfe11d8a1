import { describe, expect, test } from 'vitest';
import { completionsOf } from '../../test/support/mystery.js';
import { isConnected, sideOf } from '../../test/support/shapes.js';
import { BOT_LEVELS, CARDS_TO_WIN, cardsNeeded } from '../match/setup.js';
import { builtInDeck } from './built-in.js';
import { grade } from './grade.js';
import { IDEAS, ideasOf } from './ideas.js';
import { CHAPTER_NAMES, chapterCards, CHAPTERS, drillCards } from './journey.js';
import { seededRandom } from './random.js';
import { repeatsIn } from './repeats.js';

const TUTORIAL = '.MYY/.VC./CVM.';
const chapters = await Promise.all(CHAPTER_NAMES.map(chapterCards));

test('the journey has 80 cards, opens with the tutorial, and no card comes twice, races included', () => {
  expect(chapters.flatMap(({ cards }) => cards)).toHaveLength(80);
  expect(chapters[0].cards[0]).toEqual({ name: null, pattern: TUTORIAL, level: 'easy' });
  const all = chapters.flatMap(({ cards, race }) => [...cards, ...race]);
  expect(repeatsIn(all.map((card) => card.pattern))).toEqual([]);
});

test('no race has a slower bot than the one before', () => {
  const speeds = CHAPTER_NAMES.map((name) => BOT_LEVELS.indexOf(CHAPTERS[name].bot));
  expect([speeds[0], speeds]).toEqual([0, speeds.toSorted()]);
});

describe.each(CHAPTER_NAMES)('the chapter %s', (name) => {
  const { set } = CHAPTERS[name];
  const chapter = chapters[CHAPTER_NAMES.indexOf(name)];
  // The tutorial's card shows every gesture, and is coached move by move.
  const cards = chapter.cards.filter(({ pattern }) => pattern !== TUTORIAL);
  const all = [...cards, ...chapter.race];

  test('has cards that need its idea, and enough of them for a race', () => {
    expect(chapter.race.length).toBeGreaterThanOrEqual(cardsNeeded(2, CARDS_TO_WIN));
    for (const card of all) {
      if (name === 'first-steps') expect(ideasOf(card, set), card.pattern).toEqual([]);
      else expect(ideasOf(card, set), card.pattern).toContain(name);
      if (card.face) expect(completionsOf(card.face, set)).toEqual([card.pattern]);
    }
  });

  test('opens with a card that needs nothing from a later chapter, and rises from there', () => {
    const later = CHAPTER_NAMES.slice(CHAPTER_NAMES.indexOf(name) + 1);
    expect(ideasOf(cards[0], set).filter((idea) => later.includes(idea))).toEqual([]);
    const scores = cards.map(({ pattern }) => grade(pattern, set).score);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  });

  test('has compact cards at their graded levels, and leaves Theme cards as they are', async () => {
    const themes = await builtInDeck(set);
    for (const card of all) {
      expect([card.level, isConnected(card.pattern)]).toEqual([
        grade(card.pattern, set).level,
        true,
      ]);
      expect(sideOf(card.pattern)).toBeLessThanOrEqual(5);
      const theme = themes.find(({ pattern }) => pattern === card.pattern);
      // Stars are kept by pattern, and a plain solve must not earn those of a Mystery or Memory card.
      if (theme) expect(card).toEqual(name === 'expert' ? { ...theme, kind: 'expert' } : theme);
    }
  });
});

test.each(IDEAS)(
  'a drill of %s has five cards that need it, and the next has five others',
  async (idea) => {
    const first = await drillCards(idea, [], seededRandom('drill'));
    const second = await drillCards(
      idea,
      first.map((card) => card.pattern),
      seededRandom('drill'),
    );
    expect(new Set([...first, ...second].map((card) => card.pattern)).size).toBe(10);
    for (const card of first) expect(ideasOf(card, CHAPTERS[idea].set)).toContain(idea);
  },
);
