// Prints the list of Expert cards: npx vite-node scripts/deck-experts.ts > src/cards/experts.txt
// With a seed and a count after it, it prints other ones.
import { EXPERT_SET } from '../src/cards/card.js';
import { isExpert } from '../src/cards/expert.js';
import { randomPattern } from '../src/cards/generate.js';
import { likenessOf } from '../src/cards/likeness.js';
import { seededRandom } from '../src/cards/random.js';
import { solve } from '../src/cards/solve.js';

const [seed = 'experts', count = '1000'] = process.argv.slice(2);
const random = seededRandom(seed);
const found = new Set<string>();

console.log('# Expert cards of the two-tone set, from scripts/deck-experts.ts.');
while (found.size < Number(count)) {
  const pattern = randomPattern(EXPERT_SET, 'hard', random);
  // Solving is cheaper than grading, and rules most cards out.
  if (!pattern || solve(pattern, EXPERT_SET).length > 1 || !isExpert(pattern, EXPERT_SET)) continue;
  if (!found.has(likenessOf(pattern))) console.log(pattern);
  found.add(likenessOf(pattern));
}
