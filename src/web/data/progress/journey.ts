import type { Card } from '../../../cards/card.js';
import { CHAPTER_NAMES, chapterCards, CHAPTERS, type ChapterName } from '../../../cards/journey.js';
import { CARDS_TO_WIN } from '../../../match/setup.js';
import { cardKey, keyOf, type Progress } from './progress.js';
import { addProgress } from './store.js';

export interface Chapter {
  readonly name: ChapterName;
  readonly cards: readonly Card[];
}

/** A chapter, with one player's progress through it. */
export interface ChapterState extends Chapter {
  /**
   * The stars of each card, in whichever mode it was built. 0 for a card that has not been built.
   */
  readonly stars: readonly number[];
  readonly won: boolean;
  /** Its cards can be played. A race always can. */
  readonly open: boolean;
}

/** A stop on the journey. `stop` counts a chapter's cards from 0, and its race comes after them. */
export interface Place {
  readonly chapter: Chapter;
  readonly stop: number;
}

export interface Journey {
  readonly chapters: readonly ChapterState[];
  /** `null` once the last chapter has been passed. */
  readonly here: Place | null;
}

export function loadChapters(): Promise<Chapter[]> {
  return Promise.all(
    CHAPTER_NAMES.map(async (name) => ({ name, cards: (await chapterCards(name)).cards })),
  );
}

/**
 * Winning a race passes its chapter and all before it. So does losing it with every card built,
 * so that no child is held back by a bot.
 */
export function journeyOf(all: readonly Chapter[], { cards, races }: Progress): Journey {
  const states = all.map((chapter, i) => {
    const { set } = CHAPTERS[chapter.name];
    // A variant counts if its pattern was built plainly, which is also how earlier releases kept it.
    const stars = chapter.cards.map((card) =>
      Math.max(
        ...[cardKey(set, card), keyOf(set, card.pattern)].map((key) => cards[key]?.stars ?? 0),
      ),
    );
    // Someone who has built another of the first cards has no need of the tutorial.
    const from = i === 0 && stars.some(Boolean) ? 1 : 0;
    const unbuilt = stars.indexOf(0, from);
    const won = races[chapter.name] === CARDS_TO_WIN;
    return {
      ...chapter,
      stars,
      won,
      unbuilt,
      passed: won || (unbuilt < 0 && chapter.name in races),
    };
  });
  const reached = states.findLastIndex(({ passed }) => passed) + 1;
  const chapter = states[reached];
  return {
    chapters: states.map((state, i) => ({ ...state, open: i <= reached })),
    here: chapter
      ? { chapter, stop: chapter.unbuilt < 0 ? chapter.cards.length : chapter.unbuilt }
      : null,
  };
}

/** For a race that has ended, with the cards that the player took. */
export function recordRace(chapter: ChapterName, cards: number): void {
  addProgress({ races: { [chapter]: cards } });
}
