// The processor time that a hint takes: npx vite-node bench/hints.ts
import { generateCard } from '../src/cards/generate.js';
import { hint } from '../src/cards/hint.js';
import { pick, seededRandom, shuffle } from '../src/cards/random.js';
import { solve } from '../src/cards/solve.js';
import { SET_NAMES } from '../src/rules/kumi.js';

const CLOTHS = 2000;
const random = seededRandom('hints');

for (const set of SET_NAMES) {
  const times = Array.from({ length: CLOTHS }, () => {
    const { pattern } = generateCard(set, 'mixed', random);
    // Half of the cloths are part of this card, and half part of another.
    const built = random() < 0.5 ? pattern : generateCard(set, 'mixed', random).pattern;
    const cloth = shuffle(pick(solve(built, set), random), random).slice(random() * 7);
    const start = process.cpuUsage();
    hint(pattern, set, cloth);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  }).sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * CLOTHS)]?.toFixed(2) ?? '';
  console.log(`${set}: median ${at(0.5)} ms, p99 ${at(0.99)} ms`);
}
