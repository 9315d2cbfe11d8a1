// Measures the generator and the grading: npx vite-node scripts/deck-timing.ts
import { LEVELS } from '../src/cards/card.js';
import { generateCard } from '../src/cards/generate.js';
import { grade, type Grade } from '../src/cards/grade.js';
import { seededRandom } from '../src/cards/random.js';
import { SET_NAMES } from '../src/rules/kumi.js';

const CARDS = 500;

function quantile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? NaN;
  return Number(value.toFixed(2));
}

const rows = SET_NAMES.flatMap((set) =>
  LEVELS.map((level) => {
    const random = seededRandom('timing');
    const times: number[] = [];
    const grades = Array.from({ length: CARDS }).flatMap(() => {
      const start = performance.now();
      const { pattern } = generateCard(set, level, random);
      times.push(performance.now() - start);
      return grade(pattern, set) ?? [];
    });
    const mean = (key: Exclude<keyof Grade, 'level'>): number =>
      Number((grades.reduce((sum, one) => sum + one[key], 0) / CARDS).toFixed(2));
    const keys = ['score', 'mixed', 'hidden', 'covered', 'deadEnds'] as const;
    const means = Object.fromEntries(keys.map((key) => [key, mean(key)]));
    return {
      set,
      level,
      ...means,
      'p50 ms': quantile(times, 0.5),
      'p99 ms': quantile(times, 0.99),
    };
  }),
);
console.table(rows);
