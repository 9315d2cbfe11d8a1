import type { SetName } from '../rules/kumi.js';
import { mirror, parsePattern, turnsOf, type Pattern } from '../rules/pattern.js';
import { EXPERT_SET, type Card } from './card.js';
import { grade } from './grade.js';
import { wordsIn } from './listed.js';
import { pick, shuffle, type Random } from './random.js';

/** The most Expert cards in one generated deck. */
export const MAX_EXPERTS = 500;

/** Whether a card is a hard two-tone one, with one solution and at least two dead ends (V1). */
export function isExpert(pattern: Pattern, set: SetName): boolean {
  const found = set === EXPERT_SET ? grade(pattern, set) : undefined;
  return found?.level === 'hard' && found.solutions === 1 && found.deadEnds >= 2;
}

/**
 * Expert cards, none a turn or mirror image of another. About one hard card in eighty qualifies,
 * which is too few to search for while a player waits, so they come from a committed list.
 */
export async function expertCards(count: number, random: Random): Promise<Card[]> {
  if (!Number.isInteger(count) || count < 0 || count > MAX_EXPERTS) {
    throw new RangeError(`cannot generate ${count} Expert cards: the most is ${MAX_EXPERTS}`);
  }
  const { default: text } = await import('./experts.txt?raw');
  return shuffle(wordsIn(text), random)
    .slice(0, count)
    .map(parsePattern)
    .map((pattern) => pick(turnsOf(random() < 0.5 ? pattern : mirror(pattern)), random))
    .map((pattern) => ({ name: null, pattern, level: 'hard', kind: 'expert' }));
}
