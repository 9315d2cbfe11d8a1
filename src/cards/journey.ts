import type { SetName } from '../rules/kumi.js';
import type { Pattern } from '../rules/pattern.js';
import { builtInDeck } from './built-in.js';
import { EXPERT_SET, LEVELS, type Card, type CardKind, type Level } from './card.js';
import { IDEAS, type Idea } from './ideas.js';
import { readListed } from './listed.js';
import { unseenFirst } from './order.js';
import { shuffle, type Random } from './random.js';

/** After the first steps, each chapter teaches the idea that it is named for. */
export const CHAPTER_NAMES = ['first-steps', ...IDEAS] as const;

export type ChapterName = (typeof CHAPTER_NAMES)[number];

/** What a chapter is played with. `bot` is the rival in its closing race. */
export const CHAPTERS = {
  'first-steps': { set: 'classic', bot: 'snail' },
  mixing: { set: 'classic', bot: 'snail' },
  chains: { set: 'classic', bot: 'snail' },
  hidden: { set: 'classic', bot: 'rabbit' },
  rings: { set: 'classic', bot: 'rabbit' },
  mirrors: { set: 'classic', bot: 'rabbit' },
  mystery: { set: 'classic', bot: 'rabbit' },
  'two-tone': { set: 'two-tone', bot: 'fox' },
  memory: { set: 'classic', bot: 'fox', kind: 'memory' },
  expert: { set: EXPERT_SET, bot: 'fox', kind: 'expert' },
} as const satisfies Record<ChapterName, { set: SetName; bot: string; kind?: CardKind }>;

export interface ChapterCards {
  /** In the order in which they are played. The journey's very first is the tutorial's. */
  readonly cards: readonly Card[];
  /** Other cards that need the chapter's idea, to shuffle for its closing race. */
  readonly race: readonly Card[];
}

const DRILL_LENGTH = 5;

/** A chapter's cards. A Theme card among them keeps its name and pattern, and so its stars. */
export async function chapterCards(name: ChapterName): Promise<ChapterCards> {
  const chapter = CHAPTERS[name];
  const [{ default: list }, themes] = await Promise.all([
    import('./journey.txt?raw'),
    builtInDeck(chapter.set),
  ]);
  const blocks = list.trim().split(/\r?\n\r?\n/);
  const under = (heading: string): Card[] => {
    const block = blocks.find((other) => other.startsWith(`[${heading}]`)) ?? '';
    return Array.from(block.matchAll(/^(\w+) (\S+)/gm), ([, level, word = '']) => {
      const card = readListed(word, level as Level);
      const theme = themes.find(({ pattern }) => pattern === card.pattern);
      return {
        ...card,
        name: theme?.name ?? null,
        ...('kind' in chapter && { kind: chapter.kind }),
      };
    });
  };
  return { cards: under(name), race: under(`${name} race`) };
}

/** Five cards of its chapter's set that need an idea: those seen least lately, the easiest first. */
export async function drillCards(
  idea: Idea,
  seen: readonly Pattern[],
  random: Random,
): Promise<Card[]> {
  const { cards, race } = await chapterCards(idea);
  return unseenFirst(shuffle([...cards, ...race], random), seen)
    .slice(0, DRILL_LENGTH)
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}
