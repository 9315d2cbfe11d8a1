import { dailyPlan, type DailyName } from '../../../cards/daily.js';
import { dailiesOf, type Progress } from './progress.js';
import { starsOf } from './store.js';

/** A daily card keeps no record of its own: its stars follow from its result and its weekday. */
export function starsIn(progress: Progress): { stars: number; cards: number } {
  const dailies = Object.entries(dailiesOf(progress)).map(([key, result]) => {
    const [name, day] = key.split(' ') as [DailyName, string];
    return starsOf({ ...result, ...dailyPlan(name, Number(day)) });
  });
  const all = [...Object.values(progress.cards).map(({ stars }) => stars), ...dailies];
  return { stars: all.reduce((sum, stars) => sum + stars, 0), cards: all.length };
}
