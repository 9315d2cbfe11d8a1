import type { Solve } from '../../../cards/costly-idea.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';
import type { CardTiming, Progress } from './progress.js';

/**
 * The cards built without hints, oldest first. Progress of format 1 lists none, so the best times
 * from before the first that is listed stand in for them.
 */
export function solvesOf({ latest, cards }: Progress): Solve[] {
  const since = latest[0]?.at ?? Infinity;
  const earlier = Object.entries(cards).flatMap(([key, { at, time }]): CardTiming[] => {
    const [set, pattern] = key.split(' ') as [SetName, Pattern];
    return time !== null && at < since ? [{ at, set, pattern, time }] : [];
  });
  earlier.sort((a, b) => a.at - b.at);
  return [...earlier, ...latest].map(({ set, time, ...card }) => ({ set, time, card }));
}
