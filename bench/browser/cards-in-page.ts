import { LEVELS } from '../../src/cards/card.js';
import { generateCard } from '../../src/cards/generate.js';
import { hint } from '../../src/cards/hint.js';
import { pick, seededRandom } from '../../src/cards/random.js';
import { solve } from '../../src/cards/solve.js';
import { SET_NAMES } from '../../src/rules/kumi.js';
import { centred } from '../../src/rules/layout.js';

const SAMPLES = 450;

/** Milliseconds for each call, by set, the first and coldest included. */
export type CardTimes = { set: string; cards: number[]; hints: number[] }[];

export function timeCards(): CardTimes {
  const random = seededRandom('bench');
  const timed = <T>(times: number[], work: () => T): T => {
    const start = performance.now();
    const result = work();
    times.push(performance.now() - start);
    return result;
  };
  return SET_NAMES.map((set) => {
    const [cards, hints]: [number[], number[]] = [[], []];
    const patterns = Array.from({ length: SAMPLES }, () =>
      timed(cards, () => generateCard(set, pick(LEVELS, random), random).pattern),
    );
    for (const [i, pattern] of patterns.entries()) {
      // From none to all six Kumi down, of this card or, for a player who is lost, of another.
      const built = i % 2 ? pattern : pick(patterns, random);
      const layout = centred(pick(solve(built, set), random)).slice(0, i % 7);
      timed(hints, () => hint(pattern, set, layout));
    }
    return { set, cards, hints };
  });
}
