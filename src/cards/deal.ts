import type { SetName } from '../rules/kumi.js';
import { builtInDeck } from './built-in.js';
import type { Card, Level } from './card.js';
import { shuffle, type Random } from './random.js';

/** The shuffled cards for one match (R8): the built-in cards of a level, or all 50. */
export async function dealCards(
  set: SetName,
  level: Level | 'mixed',
  random: Random,
): Promise<Card[]> {
  const cards = (await builtInDeck(set)).filter(
    (card) => level === 'mixed' || card.level === level,
  );
  return shuffle(cards, random);
}
