// What the generated cards of each level are like: npx vite-node scripts/deck-grades.ts
import { LEVELS } from '../src/cards/card.js';
import { generateCard } from '../src/cards/generate.js';
import { grade, type Grade } from '../src/cards/grade.js';
import { seededRandom } from '../src/cards/random.js';
import { SET_NAMES } from '../src/rules/kumi.js';

const CARDS = 500;

const rows = SET_NAMES.flatMap((set) =>
  LEVELS.map((level) => {
    const random = seededRandom('grades');
    const grades = Array.from({ length: CARDS }).flatMap(
      () => grade(generateCard(set, level, random).pattern, set) ?? [],
    );
    const mean = (key: Exclude<keyof Grade, 'level'>): number =>
      Number((grades.reduce((sum, one) => sum + one[key], 0) / CARDS).toFixed(2));
    const keys = ['score', 'mixed', 'hidden', 'covered', 'deadEnds'] as const;
    return { set, level, ...Object.fromEntries(keys.map((key) => [key, mean(key)])) };
  }),
);
console.table(rows);
