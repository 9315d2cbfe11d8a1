import { InvalidArgumentError, Option } from 'commander';
import { randomUUID } from 'node:crypto';
import { EXPERT_SET, type Card, type CardKind } from '../cards/card.js';
import { MAX_EXPERTS } from '../cards/expert.js';
import { MAX_GENERATED } from '../cards/generate.js';
import { freshDeck, type Recipe } from '../cards/kinds.js';
import { seededRandom } from '../cards/random.js';
import type { SetName } from '../rules/kumi.js';
import { showProgress } from './terminal.js';
import { UsageError } from './usage-error.js';

export function seedOption(): Option {
  return new Option(
    '--seed <text>',
    'the same text gives the same cards; without it, they are random',
  );
}

export function parseCount(text: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= MAX_GENERATED) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_GENERATED}.`);
}

/** The set that was asked for, or the one that a kind of card implies. */
export function setFor(kind: CardKind | undefined, set: SetName | undefined): SetName | undefined {
  if (kind !== 'expert') return set;
  if (set === undefined || set === EXPERT_SET) return EXPERT_SET;
  throw new UsageError(`expert cards are ${EXPERT_SET} cards: leave out --set ${set}`);
}

export async function generated(
  recipe: Recipe,
  count: number,
  seed: string = randomUUID(),
): Promise<Card[]> {
  if (recipe.kind === 'expert' && count > MAX_EXPERTS) {
    throw new UsageError(`cannot generate ${count} expert cards: the most is ${MAX_EXPERTS}`);
  }
  return freshDeck(recipe, count, seededRandom(seed), (done) =>
    showProgress('Generating cards', done, count),
  );
}
