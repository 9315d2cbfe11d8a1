import { seededRandom } from '../../src/cards/random.js';

/** A room's `Chance` that gives the same cards and tokens for the same seed. */
export function seededChance(seed) {
  let secrets = 0;
  return { random: seededRandom(String(seed)), secret: () => `secret-${seed}-${++secrets}` };
}
