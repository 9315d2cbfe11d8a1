import type { SetName } from '../rules/kumi.js';
import { parsePattern } from '../rules/pattern.js';
import { LEVELS, type Card, type Level } from './card.js';

const FILES: Record<SetName, () => Promise<{ default: string }>> = {
  classic: () => import('./decks/classic.txt?raw'),
  'two-tone': () => import('./decks/two-tone.txt?raw'),
};

/**
 * The 50 Theme cards of a set, from easy to hard. The files are tidy, and list their cards under
 * the comments `# easy`, `# medium` and `# hard`, so the page needs neither the deck file reader
 * nor the grading to start a match. A test holds the result to what those two would give.
 */
export async function builtInDeck(set: SetName): Promise<Card[]> {
  const { default: text } = await FILES[set]();
  const cards: Card[] = [];
  let level: Level = 'easy';
  for (const block of text.trim().split(/\r?\n\r?\n/)) {
    level = LEVELS.find((heading) => block === `# ${heading}`) ?? level;
    const [, name, rows] = /^name: (.+)([^]+)/.exec(block) ?? [];
    if (name && rows) cards.push({ name, pattern: parsePattern(rows), level });
  }
  return cards;
}
