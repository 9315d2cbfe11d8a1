import { EXPERT_SET, type Card } from '../../src/cards/card.js';
import { hint } from '../../src/cards/hint.js';
import { freshCard, type Recipe } from '../../src/cards/kinds.js';
import { pick, seededRandom } from '../../src/cards/random.js';
import { solve } from '../../src/cards/solve.js';
import { SET_NAMES } from '../../src/rules/kumi.js';
import { centred } from '../../src/rules/layout.js';

const SAMPLES = 450;

const RECIPES: readonly Recipe[] = [
  ...SET_NAMES.map((set): Recipe => ({ set, level: 'mixed' })),
  ...SET_NAMES.map((set): Recipe => ({ set, level: 'mixed', kind: 'mystery' })),
  { set: EXPERT_SET, level: 'hard', kind: 'expert' },
];

/** Milliseconds for each call, by set and kind, the first and coldest included. */
export type CardTimes = { set: string; cards: number[]; hints: number[] }[];

export async function timeCards(): Promise<CardTimes> {
  const random = seededRandom('bench');
  const timed = async <T>(times: number[], work: () => T | Promise<T>): Promise<T> => {
    const start = performance.now();
    const result = await work();
    times.push(performance.now() - start);
    return result;
  };
  const rows: CardTimes = [];
  for (const recipe of RECIPES) {
    const { set, kind } = recipe;
    const [cards, hints]: [number[], number[]] = [[], []];
    const made: Card[] = [];
    while (made.length < SAMPLES) made.push(await timed(cards, () => freshCard(recipe, random)));
    for (const [i, card] of made.entries()) {
      // From none to all six Kumi down, of this card or, for a player who is lost, of another.
      const built = i % 2 ? card : pick(made, random);
      const layout = centred(pick(solve(built.pattern, set), random)).slice(0, i % 7);
      await timed(hints, () => hint(card.pattern, set, layout, card.face));
    }
    rows.push({ set: kind ? `${set} ${kind}` : set, cards, hints });
  }
  return rows;
}
