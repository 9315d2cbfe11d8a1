import { COVERED, type Face } from '../rules/face.js';
import { parsePattern } from '../rules/pattern.js';
import type { Card, Level } from './card.js';

/** The words of a committed list of cards, without its comments. */
export function wordsIn(list: string): string[] {
  return list.replace(/^#.*/gm, '').trim().split(/\s+/);
}

/** A card from a committed list, where a Mystery card's covered cells are in lower case. */
export function readListed(word: string, level: Level): Card {
  const card = { name: null, pattern: parsePattern(word), level };
  if (word === card.pattern) return card;
  return { ...card, kind: 'mystery', face: word.replace(/[a-z]/g, COVERED) as Face };
}

export function writeListed({ pattern, face = pattern }: Card): string {
  return pattern.replace(/[A-Z]/g, (letter, i: number) =>
    face[i] === COVERED ? letter.toLowerCase() : letter,
  );
}
