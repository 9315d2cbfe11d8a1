import { builtInDeck } from '../../cards/built-in.js';
import type { Card } from '../../cards/card.js';
import { likenessOf } from '../../cards/likeness.js';
import { shuffle, type Random } from '../../cards/random.js';
import type { SetName } from '../../rules/kumi.js';

/**
 * The cards, then built-in ones up to `needed`. None repeats a card of the deck, even turned or
 * mirrored, and those of the deck's own levels come first.
 */
export async function filledUp(
  { set, cards }: { readonly set: SetName; readonly cards: readonly Card[] },
  needed: number,
  random: Random,
): Promise<Card[]> {
  const own = new Set(cards.map(({ pattern }) => likenessOf(pattern)));
  const levels = new Set(cards.map(({ level }) => level));
  const spare = shuffle(await builtInDeck(set), random)
    .filter(({ pattern }) => !own.has(likenessOf(pattern)))
    .sort((a, b) => Number(levels.has(b.level)) - Number(levels.has(a.level)));
  return [...cards, ...spare.slice(0, Math.max(0, needed - cards.length))];
}
