import { race } from './race.way.js';
import type { MatchSetup, WayName } from './setup.js';
import type { Way } from './way.js';

const known: Partial<Record<WayName, Way>> = {};

export function addWays(ways: Readonly<Record<WayName, Way>>): void {
  Object.assign(known, ways);
}

/**
 * A set-up that names no way is the rulebook's race. The other ways come with `ways.ts`, so that a
 * page which only races need not load them.
 */
export function wayOf({ way = 'race' }: Pick<MatchSetup, 'way'>): Way {
  const found = way === 'race' ? race : known[way];
  if (!found) throw new Error(`import match/ways.js before playing the way "${way}"`);
  return found;
}
